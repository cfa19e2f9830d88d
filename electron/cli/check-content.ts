import type { Config } from '../../core/config.ts';
import type { MapEntry, Variant } from '../../core/content.ts';
import { roadsOf } from '../../core/formats/roads.ts';
import {
  CREEP_SECTIONS,
  EXTRA_SECTIONS,
  isNamedSection,
  TOWER_SECTIONS,
  type Section,
} from '../../core/formats/theme/sections.ts';
import { sectionsOf, themeKeysOf, valueAt, type Theme } from '../../core/formats/theme/theme.ts';
import { listUnits } from '../../core/games/defence/units/list.ts';
import { listMissions } from '../../core/mods/list.ts';
import type { Content } from '../content/archive/read-item.ts';

/** The `content` of `check --json`, for each kind of thing. */

export function itemContent(content: Content): object {
  switch (content.is) {
    case 'theme':
      return themeContent(content.theme);
    case 'mod':
      return modContent(content.variant);
    case 'map':
      return mapContent(content.entry);
    case 'replay':
      return { title: content.about.title, game: content.about.record.game };
  }
}

function modContent({ name, description, config, games, mod }: Variant): object {
  const about = { name, description, author: mod.author, games, missions: listMissions(config, mod), perks: mod.perks };
  return { ...configContent(config), ...about };
}

export function mapContent(entry: MapEntry): object {
  const { background, ...map } = entry.map;
  return {
    ...map,
    roads: roadsOf(map),
    drawsRoad: map.drawsRoad ?? false,
    terrain: map.terrain ?? null,
    hasBackground: entry.background !== null,
  };
}

export function configContent(config: Config): object {
  const { towers, waves, ...others } = config;
  return { ...towers, ...waves, ...others, units: listUnits(config) };
}

function themeContent({ name, author, provides, sections }: Theme): object {
  const contentOf = (names: readonly Section[]): object =>
    Object.fromEntries(
      names.map((section) => [
        section,
        Object.fromEntries(
          themeKeysOf(section).map((themeKey) => [themeKey.key, withoutAsset(valueAt(sections, themeKey))]),
        ),
      ]),
    );
  const standard = [...TOWER_SECTIONS, ...CREEP_SECTIONS];
  const extras = [...EXTRA_SECTIONS, ...sectionsOf(sections).filter(isNamedSection)];
  return { name, author, provides, sections: contentOf(standard), extras: contentOf(extras) };
}

function withoutAsset(value: unknown): unknown {
  if (typeof value !== 'object' || value === null || !('asset' in value)) return value;
  const { asset, ...rest } = value;
  return rest;
}
