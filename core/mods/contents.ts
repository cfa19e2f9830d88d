import { CONFIG_FILES } from '../config.ts';
import type { MapEntry, Variant } from '../content.ts';
import { keysOf } from '../formats/text.ts';
import type { CreepLookName, TowerLookName } from '../formats/theme/sections.ts';
import { flattenAll } from '../games/defence/units/entries.ts';
import { nameFrom, unitsOf } from '../games/defence/units/units.ts';
import { hashOf } from '../play/hash.ts';
import { changedMaps } from './changed-maps.ts';

export interface ListedUnit {
  name: string;
  look: TowerLookName | CreepLookName;
}

/** What a mod adds or changes, by name. */
export interface ModContents {
  author: string | null;
  picture: string | null;
  games: string[];
  missions: string[];
  challenges: string[];
  perks: string[];
  towers: ListedUnit[];
  spells: ListedUnit[];
  creeps: ListedUnit[];
  upgrades: string[];
  statuses: string[];
  maps: MapEntry[];
  configFiles: string[];
}

type Plain = Pick<Variant, 'config' | 'maps' | 'files'>;

function changed<T extends { id: string }>(before: readonly T[], after: readonly T[]): T[] {
  const hashes = new Map(before.map((item) => [item.id, hashOf(item)]));
  return after.filter((item) => hashes.get(item.id) !== hashOf(item));
}

export function ownMaps(plain: Plain, variant: Variant): MapEntry[] {
  // The first mission's comes first, and so stands for the mod.
  const rank = ({ id }: MapEntry): number => Number(id !== variant.mod.missions[0]?.rules.map);
  return changedMaps(plain.maps, variant.maps).sort((a, b) => rank(a) - rank(b));
}

/** `plain` is what the mod was laid over. */
export function contentsOf(plain: Plain, variant: Variant): ModContents {
  const { config, files, games, mod } = variant;
  const [before, after] = [unitsOf(plain.config, 'survivor'), unitsOf(config, 'survivor')];
  const nameOf = ({ id, name }: { id: string; name?: string | null }): string => name ?? nameFrom(id);
  const upgrades = changed(flattenAll(plain.config.units, 'UPGRADE'), flattenAll(config.units, 'UPGRADE'));
  return {
    author: mod.author,
    picture: mod.picture,
    games,
    missions: mod.missions.map(nameOf),
    challenges: mod.missions.flatMap(({ challenge }) => challenge?.name ?? []),
    perks: mod.perks.map(nameOf),
    towers: changed(before.towers, after.towers).map((unit) => ({ name: nameOf(unit), look: unit.looks[0] })),
    spells: changed(before.spells, after.spells).map((unit) => ({ name: nameOf(unit), look: unit.look })),
    creeps: changed(before.creeps, after.creeps).map((unit) => ({ name: nameOf(unit), look: unit.look })),
    upgrades: upgrades.map(({ id, keys }) => nameOf({ id, ...keys })),
    statuses: changed(before.statuses, after.statuses).map(nameOf),
    maps: ownMaps(plain, variant),
    configFiles: keysOf(files)
      .filter((name) => files[name].join() !== plain.files[name].join())
      .map((name) => CONFIG_FILES[name].path),
  };
}
