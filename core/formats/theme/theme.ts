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
import { isCreepSection, SECTIONS, type CreepSection, type Section, type TowerSection } from './sections.ts';

/** The four parts that a theme can provide, each chosen on its own. */
export const PARTS = ['towers', 'towerSounds', 'creeps', 'creepSounds'] as const;
export type Part = (typeof PARTS)[number];

export const BUILT_IN_THEMES = ['default', 'classicplus'] as const;
export type BuiltInTheme = (typeof BUILT_IN_THEMES)[number];

/** How every section looks and sounds. */
export type ThemeSections = Record<TowerSection, TowerLook> &
  Record<CreepSection, CreepLook> & {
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

function partOf(section: Section, spec: KeySpec): Part {
  if (isCreepSection(section)) return spec.holds === 'sound' ? 'creepSounds' : 'creeps';
  return spec.holds === 'sound' ? 'towerSounds' : 'towers';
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
    part: partOf(section, spec),
  }));
}

export function valueAt(sections: ThemeSections, { section, key }: ThemeKey): unknown {
  return (sections[section] as Record<string, unknown>)[key];
}

/** Builds every section key by key, in table order. `earlier` holds the keys of the section built so far. */
export function buildSections(
  valueOf: (themeKey: ThemeKey, earlier: Record<string, unknown>) => unknown,
): ThemeSections {
  const sections = SECTIONS.map((section) => {
    const values: Record<string, unknown> = {};
    for (const themeKey of themeKeysOf(section)) values[themeKey.key] = valueOf(themeKey, values) ?? null;
    return [section, values];
  });
  return Object.fromEntries(sections) as ThemeSections;
}

export function mixThemes(chosen: Record<Part, Theme>): ThemeSections {
  return buildSections((themeKey) => valueAt(chosen[themeKey.part].sections, themeKey));
}

/** The distinct animations or sounds in use. */
export function assetsOf<T extends { asset: string }>(sections: ThemeSections, holds: 'animation' | 'sound'): T[] {
  const themeKeys = SECTIONS.flatMap(themeKeysOf).filter(({ spec }) => spec.holds === holds);
  const values = themeKeys.flatMap((themeKey) => (valueAt(sections, themeKey) as T | null) ?? []);
  return [...new Map(values.map((value) => [value.asset, value])).values()];
}
