import {
  keyTableOf,
  type Animation,
  type CreepLook,
  type HordeLook,
  type InterfaceLook,
  type KeySpec,
  type PilotLook,
  type RunesLook,
  type TowerLook,
} from './keys.ts';
import { isCreepSection, SECTIONS, type CreepSection, type Section, type TowerSection } from './sections.ts';

/** The four parts that a theme can provide, each chosen on its own. */
export const PARTS = ['towers', 'towerSounds', 'creeps', 'creepSounds'] as const;
export type Part = (typeof PARTS)[number];

export const BUILT_IN_THEMES = ['default', 'classicplus'] as const;
export type BuiltInTheme = (typeof BUILT_IN_THEMES)[number];

/** How every section looks and sounds. */
export type Looks = Record<TowerSection, TowerLook> &
  Record<CreepSection, CreepLook> & {
    INTERFACE: InterfaceLook;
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
  looks: Looks;
}

function partOf(section: Section, spec: KeySpec): Part {
  if (isCreepSection(section)) return spec.holds === 'sound' ? 'creepSounds' : 'creeps';
  return spec.holds === 'sound' ? 'towerSounds' : 'towers';
}

export interface KeyPlace {
  section: Section;
  key: string;
  spec: KeySpec;
  part: Part;
}

export function placesIn(section: Section): KeyPlace[] {
  return Object.entries(keyTableOf(section)).map(([key, spec]) => ({
    section,
    key,
    spec,
    part: partOf(section, spec),
  }));
}

export function valueAt(looks: Looks, { section, key }: KeyPlace): unknown {
  return (looks[section] as Record<string, unknown>)[key];
}

/** Builds every section key by key, in table order. `earlier` holds the keys of the section built so far. */
export function buildLooks(valueOf: (place: KeyPlace, earlier: Record<string, unknown>) => unknown): Looks {
  const sections = SECTIONS.map((section) => {
    const values: Record<string, unknown> = {};
    for (const place of placesIn(section)) values[place.key] = valueOf(place, values) ?? null;
    return [section, values];
  });
  return Object.fromEntries(sections) as Looks;
}

export function mixThemes(chosen: Record<Part, Theme>): Looks {
  return buildLooks((place) => valueAt(chosen[place.part].looks, place));
}

/** The distinct animations or sounds in use. */
export function assetsOf<T extends { asset: string }>(looks: Looks, holds: 'animation' | 'sound'): T[] {
  const places = SECTIONS.flatMap(placesIn).filter(({ spec }) => spec.holds === holds);
  const values = places.flatMap((place) => (valueAt(looks, place) as T | null) ?? []);
  return [...new Map(values.map((value) => [value.asset, value])).values()];
}
