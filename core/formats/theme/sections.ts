import { entryId } from '../ini-entries.ts';
import { BUILT_IN_TERRAINS } from '../terrains.ts';
import { keysOf, matchName } from '../text.ts';

/** The six towers, each as its levels from first to last. */
export const TOWER_FAMILIES = [
  ['TOWER1', 'TOWER11', 'TOWER12', 'TOWER13'],
  ['TOWER2', 'TOWER21', 'TOWER22', 'TOWER23'],
  ['TOWER3', 'TOWER31', 'TOWER32', 'TOWER33'],
  ['TOWER4', 'TOWER41', 'TOWER42', 'TOWER43'],
  ['TOWER5', 'TOWER51', 'TOWER52', 'TOWER53'],
  ['TOWER6', 'TOWER61'],
] as const;

export type TowerFamily = (typeof TOWER_FAMILIES)[number];
export type TowerSection = TowerFamily[number];
export const TOWER_SECTIONS: readonly TowerSection[] = TOWER_FAMILIES.flat();

// prettier-ignore
export const CREEP_SECTIONS = [
  'CREEP1', 'CREEP2', 'CREEP3', 'CREEP4', 'CREEP5', 'CREEP6', 'CREEP7', 'CREEP8',
  'CREEP9', 'CREEP10', 'CREEP11', 'CREEP12', 'CREEP13', 'CREEP14', 'CREEP15', 'CREEP16',
] as const;
export type CreepSection = (typeof CREEP_SECTIONS)[number];

/** Sections that Redoubt adds to the format. A theme that lacks one gets the default's, with no warning. */
export const EXTRA_SECTIONS = ['INTERFACE', 'BATTLE', 'RUNES', 'PORTRAITS', 'HORDE', 'PILOT'] as const;
export const PORTRAIT_COUNT = 15;
export type ExtraSection = (typeof EXTRA_SECTIONS)[number];

/**
 * The kinds of section that are written `[KIND name]`, each with what its `extends` may name. The first is the default,
 * and gives a section the keys that it leaves out.
 */
export const NAMED_KINDS = { TOWER: TOWER_SECTIONS, CREEP: CREEP_SECTIONS, TERRAIN: BUILT_IN_TERRAINS } as const;
export type NamedKind = keyof typeof NAMED_KINDS;
export type NamedSection<Kind extends NamedKind = NamedKind> = `${Kind} ${string}`;

/** What a unit's `look` may be. The theme need not have a named one. */
export type TowerLookName = TowerSection | NamedSection<'TOWER'>;
export type CreepLookName = CreepSection | NamedSection<'CREEP'>;

export type Section = TowerSection | CreepSection | ExtraSection | NamedSection;
/** The sections that every theme has, once it is read. */
export const SECTIONS: readonly Section[] = [
  ...TOWER_SECTIONS,
  ...CREEP_SECTIONS,
  ...EXTRA_SECTIONS,
  ...BUILT_IN_TERRAINS.map((name) => `TERRAIN ${name}` as const),
];

export function kindOfSection(section: string): NamedKind | undefined {
  return keysOf(NAMED_KINDS).find((kind) => section.startsWith(`${kind} `));
}

export function isNamedSection(section: string): section is NamedSection {
  return kindOfSection(section) !== undefined;
}

/** `spitter`, of `TOWER spitter`. */
export function idOfSection(section: string): string {
  return section.slice(section.indexOf(' ') + 1);
}

/** The built-in section that gives a section the keys that it leaves out. `extended` is its `extends`, if it has one. */
export function baseOf(section: Section, extended: unknown): Section {
  const kind = kindOfSection(section);
  if (!kind || (typeof extended !== 'string' && SECTIONS.includes(section))) return section;
  const name = typeof extended === 'string' ? extended : NAMED_KINDS[kind][0];
  return (kind === 'TERRAIN' ? `${kind} ${name}` : name) as Section;
}

/** The proper name of the section that a header opens. */
export function sectionOfHeader(header: string): Section | undefined {
  const [word = '', rest = '', extra] = header.split(/\s+/);
  const [kind, name] = [matchName(word, keysOf(NAMED_KINDS)), entryId.parse(rest)];
  // [TOWER 4] is a slip for [TOWER4].
  const isSlip = kind !== 'TERRAIN' && /^\d+$/.test(rest);
  return kind && name && extra === undefined && !isSlip ? `${kind} ${name}` : matchName(header, SECTIONS);
}

/** The sections of every theme, and then the named ones that `others` adds. */
export function withNamedSections(others: Iterable<string>): Section[] {
  return [...new Set([...SECTIONS, ...[...others].filter(isNamedSection)])];
}

export function isTowerSection(section: string): section is TowerLookName {
  return section.startsWith('TOWER');
}

export function isCreepSection(section: string): section is CreepLookName {
  return section.startsWith('CREEP');
}

export function isExtraSection(section: string): section is ExtraSection {
  return EXTRA_SECTIONS.some((extra) => extra === section);
}
