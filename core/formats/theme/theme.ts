import {
  keyTableOf,
  type Animation,
  type BattleLook,
  type CreepLook,
  type HordeLook,
  type InterfaceLook,
  type KeySpec,
  type PilotLook,
  type RunesLook,
  type TowerLook,
} from './keys.ts';
import {
  baseOf,
  isCreepSection,
  withNamedSections,
  type CreepSection,
  type NamedKind,
  type NamedSection,
  type Section,
  type TowerSection,
} from './sections.ts';
import type { TerrainLook } from './terrain-keys.ts';

/** The four parts that a theme can provide, each chosen on its own. */
export const PARTS = ['towers', 'towerSounds', 'creeps', 'creepSounds'] as const;
export type Part = (typeof PARTS)[number];

export const BUILT_IN_THEMES = ['default', 'classicplus'] as const;
export type BuiltInTheme = (typeof BUILT_IN_THEMES)[number];

/** How every section looks and sounds. */
export type ThemeSections = Record<TowerSection, TowerLook> &
  Record<CreepSection, CreepLook> &
  Record<NamedSection<'TOWER'>, TowerLook> &
  Record<NamedSection<'CREEP'>, CreepLook> &
  Record<NamedSection<'TERRAIN'>, TerrainLook> & {
    INTERFACE: InterfaceLook;
    BATTLE: BattleLook;
    RUNES: RunesLook;
    HORDE: HordeLook;
    PILOT: PilotLook;
    PORTRAITS: Record<string, Animation | null>;
  };

export interface Theme {
  name: string;
  author: string | null;
  provides: Record<Part, boolean>;
  /** Complete: the parts that the theme does not provide are the default's. */
  sections: ThemeSections;
}

function partOf(section: Section, holds: KeySpec['holds']): Part {
  if (isCreepSection(section)) return holds === 'sound' ? 'creepSounds' : 'creeps';
  return holds === 'sound' ? 'towerSounds' : 'towers';
}

export interface ThemeKey {
  section: Section;
  key: string;
  spec: KeySpec;
  part: Part;
}

export function themeKeysOf(section: Section): ThemeKey[] {
  return Object.entries(keyTableOf(section)).map(([key, spec]) => ({
    section,
    key,
    spec,
    part: partOf(section, spec.holds),
  }));
}

export function valueAt(sections: ThemeSections, { section, key }: ThemeKey): unknown {
  return (sections[section] as Record<string, unknown> | undefined)?.[key];
}

export function sectionsOf(sections: ThemeSections): Section[] {
  return withNamedSections(Object.keys(sections));
}

/** The names that a theme has of one kind, the default theme's first. */
export function namesOf(sections: ThemeSections, kind: NamedKind): string[] {
  return sectionsOf(sections).flatMap((name) => (name.startsWith(`${kind} `) ? name.slice(kind.length + 1) : []));
}

/** Builds every section key by key, in table order. `earlier` holds the keys of the section built so far. */
export function buildSections(
  names: readonly Section[],
  valueOf: (themeKey: ThemeKey, earlier: Record<string, unknown>) => unknown,
): ThemeSections {
  const sections = names.map((section) => {
    const values: Record<string, unknown> = {};
    for (const themeKey of themeKeysOf(section)) values[themeKey.key] = valueOf(themeKey, values) ?? null;
    return [section, values];
  });
  return Object.fromEntries(sections) as ThemeSections;
}

export function mixThemes(chosen: Record<Part, Theme>): ThemeSections {
  // An added section counts only where its pictures are chosen.
  const added = PARTS.flatMap((part) =>
    sectionsOf(chosen[part].sections).filter((section) => partOf(section, 'animation') === part),
  );
  return buildSections(withNamedSections(added), (themeKey, earlier) => {
    const { sections } = chosen[themeKey.part];
    // The theme chosen for sounds need not know a section that the one chosen for pictures adds.
    const section = themeKey.section in sections ? themeKey.section : baseOf(themeKey.section, earlier.extends);
    return valueAt(sections, { ...themeKey, section });
  });
}

/** The distinct animations or sounds in use. */
export function assetsOf<T extends { asset: string }>(
  sections: ThemeSections,
  holds: 'animation' | 'sound',
  isWanted: (themeKey: ThemeKey) => boolean = () => true,
): T[] {
  const themeKeys = sectionsOf(sections)
    .flatMap(themeKeysOf)
    .filter((themeKey) => themeKey.spec.holds === holds && isWanted(themeKey));
  const values = themeKeys.flatMap((themeKey) => (valueAt(sections, themeKey) as T | null) ?? []);
  return [...new Map(values.map((value) => [value.asset, value])).values()];
}
