import { micros, TICKS_PER_SECOND } from '../quantities.ts';
import { usualValues, type Written } from './keys.ts';
import type { Changes, CreepKind, Stats } from './kinds.ts';

/** From the keys of units.ini, in seconds and cells, to the engine's fields. A key that is not set gives no field. */

/** Of a missile that units.ini defines, in cells and ticks. */
const MISSILE_FLIGHT = { acceleration: 0.02, fuseDistance: 0.25 };

function withoutUnset<T extends object>(fields: T): T {
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined)) as T;
}

function ifSet<T, U>(value: T | undefined, convert: (value: T) => U): U | undefined {
  return value === undefined ? undefined : convert(value);
}

export function statChanges(keys: Written<'TOWER'>): Omit<Changes, 'look' | 'strategy'> {
  const { damage, range, attack, count, spread, area, damageType, effects, detects, aura, income } = keys;
  // prettier-ignore
  return withoutUnset({
    damage, range, attack, count, spread, area, damageType, effects, detects, aura, income,
    reload: ifSet(keys.reload, micros),
    speed: ifSet(keys.speed, (speed) => speed / TICKS_PER_SECOND),
    hits: ifSet(keys.hits, (layers) => (new Set(layers).size === 1 ? layers[0] : 'both')),
  });
}

export function creepChanges(keys: Written<'CREEP'>): Partial<CreepKind> {
  const { extends: _, name, description, shieldDelay, regeneration, every, ...same } = keys;
  return withoutUnset({
    ...same,
    shieldDelay: ifSet(shieldDelay, micros),
    regeneration: ifSet(regeneration, (perSecond) => perSecond / TICKS_PER_SECOND),
    regenerationBasis: ifSet(regeneration, () => null),
    every: ifSet(every, (set) => set && { interval: micros(set.seconds), abilities: set.abilities }),
  });
}

export const USUAL_STATS = { ...statChanges(usualValues('TOWER')), ...MISSILE_FLIGHT, look: null } as Stats;
export const USUAL_CREEP = creepChanges(usualValues('CREEP')) as Omit<
  CreepKind,
  'id' | 'name' | 'description' | 'health'
>;
