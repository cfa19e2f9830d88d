import { entry, type Field } from './field.ts';
import type { Stretch } from './route.ts';
import type { Creep, Tower } from './state.ts';

/**
 * Visits each living creep that may be within `radius` of a point, once.
 * With `lead`, also those that are up to that much progress past the circle: they may have just crossed it.
 */
export function forCreepsNear(
  field: Field,
  x: number,
  y: number,
  radius: number,
  visit: (creep: Creep) => void,
  lead = 0,
): void {
  if (field.board.creeps.length > 0) forCreepsOn(field, field.route.stretchesWithin(x, y, radius), visit, lead);
}

/** Visits each living creep that may be in a tower's range. A loaded tower asks every tick, so its road is remembered. */
export function forCreepsInReach(field: Field, tower: Tower, visit: (creep: Creep) => void): void {
  const { range } = tower.stats;
  let known = field.coverage.get(tower);
  if (known?.range !== range) {
    known = { range, stretches: field.route.stretchesWithin(tower.x, tower.y, reachOf(field, range)) };
    field.coverage.set(tower, known);
  }
  forCreepsOn(field, known.stretches, visit, 0);
}

function forCreepsOn(
  { board: { creeps } }: Field,
  stretches: readonly Stretch[],
  visit: (creep: Creep) => void,
  lead: number,
): void {
  let index = 0;
  // Creeps are sorted from the exit back, so the stretches are taken in that order too.
  for (let at = stretches.length - 1; at >= 0 && index < creeps.length; at--) {
    const { from, to } = entry(stretches, at);
    index = firstAtOrBehind(creeps, to + lead, index);
    for (let creep = creeps[index]; creep && creep.progress >= from; creep = creeps[++index]) {
      if (creep.health > 0) visit(creep);
    }
  }
}

function firstAtOrBehind(creeps: readonly Creep[], progress: number, start: number): number {
  let [low, high] = [start, creeps.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((creeps[middle]?.progress ?? 0) > progress) low = middle + 1;
    else high = middle;
  }
  return low;
}

export function squaredDistance(a: { x: number; y: number }, b: { x: number; y: number }): number {
  return (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y);
}

/** How far from a tower a creep's centre can be. */
export function reachOf({ rules }: Pick<Field, 'rules'>, range: number): number {
  return rules.rangeTest === 'touching' ? range + rules.creepRadius : range;
}

export function isInRange(field: Field, tower: Tower, creep: Creep): boolean {
  const reach = reachOf(field, tower.stats.range);
  const squared = squaredDistance(tower, creep);
  return field.rules.rangeTest === 'touching' ? squared <= reach * reach : squared < reach * reach;
}
