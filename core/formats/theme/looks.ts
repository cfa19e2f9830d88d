import { listOf, matchName } from '../text.ts';
import type { ValueType } from '../values.ts';
import type { CreepLook, TowerLook } from './keys.ts';
import {
  CREEP_SECTIONS,
  sectionOfHeader,
  TOWER_SECTIONS,
  type CreepLookName,
  type NamedSection,
  type TowerLookName,
  type TowerSection,
} from './sections.ts';
import type { ThemeSections } from './theme.ts';

/** TOWER7 and CREEP17 are slips for a built-in section, not names. */
const NEAR_MISS = /^(tower|creep)[-_]?\d*$/i;

function lookName<Kind extends 'TOWER' | 'CREEP', BuiltIn extends string>(
  kind: Kind,
  builtIn: readonly BuiltIn[],
): ValueType<BuiltIn | NamedSection<Kind>> {
  const isOfKind = (section?: string): section is NamedSection<Kind> => section?.startsWith(`${kind} `) ?? false;
  return {
    accepts: `${listOf(builtIn)}, or the name of a theme's [${kind} name]`,
    parse(text) {
      const known = matchName(text, builtIn);
      if (known || NEAR_MISS.test(text)) return known;
      return [sectionOfHeader(text), sectionOfHeader(`${kind} ${text}`)].find(isOfKind);
    },
  };
}

/** The value of `look` in units.ini. */
export const towerLookName: ValueType<TowerLookName> = lookName('TOWER', TOWER_SECTIONS);
export const creepLookName: ValueType<CreepLookName> = lookName('CREEP', CREEP_SECTIONS);

/** Always the same for one name, and seldom the same for two. */
function standIn<T>(name: string, builtIn: readonly T[]): T {
  let hash = 0;
  for (let index = 0; index < name.length; index++) hash = (Math.imul(hash, 31) + name.charCodeAt(index)) >>> 0;
  return builtIn[hash % builtIn.length] as T;
}

/** A recording outlives the mod or theme that had its looks, so a built-in one stands in for one that is missing. */
export function towerLook(sections: ThemeSections, name: TowerLookName): TowerLook {
  return sections[name] ?? sections[standIn(name, TOWER_SECTIONS)];
}

export function creepLook(sections: ThemeSections, name: CreepLookName): CreepLook {
  return sections[name] ?? sections[standIn(name, CREEP_SECTIONS)];
}

/** The built-in section that a look is, that it extends, or that stands in for it. */
export function builtInTowerOf(sections: ThemeSections, name: TowerLookName): TowerSection {
  const look = sections[name];
  if (!look) return standIn(name, TOWER_SECTIONS);
  return 'extends' in look ? ((look.extends as TowerSection | null) ?? 'TOWER1') : (name as TowerSection);
}
