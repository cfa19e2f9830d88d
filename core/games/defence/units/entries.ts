import { CREEP_SECTIONS, TOWER_FAMILIES } from '../../../formats/theme/sections.ts';
import type { GameName } from '../rules/choices.ts';
import type { UnitKind, Written } from './keys.ts';

/** What units.ini holds, through all its layers: the keys that each section sets, by "KIND id". */
export type UnitEntries = Record<string, object>;

const CLASSIC_TOWER_IDS = ['simple', 'multi', 'sniper', 'slowing', 'bomb'] as const;
const ROSTER_TOWER_IDS = TOWER_FAMILIES.map(([first]) => first.toLowerCase());
const ROSTER_CREEP_IDS = CREEP_SECTIONS.map((section) => section.toLowerCase());

/** The ids that the other config files define. units.ini can change them and extend them. */
export const IMPORTED: Partial<Record<UnitKind, readonly string[]>> = {
  TOWER: [...CLASSIC_TOWER_IDS, ...ROSTER_TOWER_IDS],
  CREEP: ROSTER_CREEP_IDS,
};

/** The imported ones first, then in the order that they were written. */
export function idsOf(entries: UnitEntries, kind: UnitKind): string[] {
  const written = Object.keys(entries).flatMap((name) =>
    name.startsWith(`${kind} `) ? name.slice(kind.length + 1) : [],
  );
  return [...new Set([...(IMPORTED[kind] ?? []), ...written])];
}

export function ownKeys<Kind extends UnitKind>(entries: UnitEntries, kind: Kind, id: string): Written<Kind> {
  return entries[`${kind} ${id}`] ?? {};
}

export interface Flattened<Kind extends UnitKind> {
  id: string;
  /** Its own keys over those that it inherits. */
  keys: Written<Kind>;
  /** The imported entry that those keys change, if its line of `extends` ends in one. */
  root: string | undefined;
}

/** The file was checked for circles of `extends` when it was read. */
export function flatten<Kind extends UnitKind>(entries: UnitEntries, kind: Kind, id: string): Flattened<Kind> {
  const own = ownKeys<UnitKind>(entries, kind, id);
  if (own.extends === undefined)
    return { id, keys: own as Written<Kind>, root: IMPORTED[kind]?.includes(id) ? id : undefined };
  const { keys, root } = flatten<UnitKind>(entries, kind, own.extends);
  const { name, description, ...inherited } = keys;
  return { id, keys: { ...inherited, ...own } as Written<Kind>, root };
}

export function flattenAll<Kind extends UnitKind>(entries: UnitEntries, kind: Kind): Flattened<Kind>[] {
  return idsOf(entries, kind).map((id) => flatten(entries, kind, id));
}

export function gamesOf({ keys, root }: Flattened<'TOWER' | 'SPELL'>): readonly GameName[] {
  return keys.games ?? (ROSTER_TOWER_IDS.includes(root ?? '') ? ['survivor', 'wars'] : ['classic']);
}

/** Every upgrade that a tower's list leads to, each with the upgrade whose own list brings it, if it needs one. */
export function upgradesReached(entries: UnitEntries, listed: readonly string[]): Map<string, string | undefined> {
  const reached = new Map<string, string | undefined>(listed.map((id) => [id, undefined]));
  for (const id of reached.keys())
    for (const next of flatten(entries, 'UPGRADE', id).keys.upgrades ?? [])
      if (!reached.has(next)) reached.set(next, id);
  return reached;
}
