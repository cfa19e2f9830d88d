import { creepKindOf, type Field } from './field.ts';
import type { Creep } from './state.ts';
import { STEP, TICK } from './units.ts';

/** Keeps a product such as 70 x 0.7, which floats put just under 49, from being rounded down a whole unit. */
export const ROUNDING_GUARD = 1e-9;

export function currentSpeed(field: Field, creep: Creep): number {
  if (creep.slowLeft <= 0) return creep.speed;
  const slowed = creep.speed * creep.slowFactor;
  return field.rules.wholeSpeeds ? Math.floor(slowed + ROUNDING_GUARD) : slowed;
}

export function placeAt({ route }: Field, creep: Creep, progress: number): void {
  creep.progress = Math.min(progress, route.end);
  creep.leg = route.legAt(creep.progress, creep.leg);
  const leg = route.leg(creep.leg);
  const share = (creep.progress - leg.from) / (leg.to - leg.from);
  creep.x = leg.x + leg.dx * share;
  creep.y = leg.y + leg.dy * share;
}

/** Moves every creep one tick, front first, so that a queue closes up without a ripple. Returns the longest move. */
export function moveCreeps(field: Field): number {
  const { creeps } = field.board;
  const { queueGap } = field.rules;
  let longest = 0;
  // Creeps at exactly the same progress do not wait for each other, only for the rearmost of those ahead of them.
  let level = Infinity;
  let rearmost = Infinity;
  let limit = Infinity;

  for (const creep of creeps) {
    if (queueGap !== null && creep.progress < level) {
      level = creep.progress;
      limit = rearmost - queueGap * STEP;
    }
    creep.previous = creep.progress;
    const reached = Math.max(creep.progress, Math.min(creep.progress + stride(field, creep), limit));
    placeAt(field, creep, reached);
    // One that leaves the field holds nobody up.
    if (reached < field.route.end) rearmost = Math.min(rearmost, reached);
    longest = Math.max(longest, creep.progress - creep.previous);
    if (creep.health < creep.maxHealth) regenerate(field, creep);
  }
  restoreOrder(creeps);
  return longest;
}

/** A slow that ends within the tick counts for just that part of it. */
function stride(field: Field, creep: Creep): number {
  if (creep.slowLeft <= 0) return creep.speed;
  const slowedShare = Math.min(1, creep.slowLeft / TICK);
  const distance = currentSpeed(field, creep) * slowedShare + creep.speed * (1 - slowedShare);
  creep.slowLeft = Math.max(0, creep.slowLeft - TICK);
  if (creep.slowLeft === 0) creep.slowFactor = 1;
  return distance;
}

function regenerate(field: Field, creep: Creep): void {
  const { regeneration, health } = creepKindOf(field, creep);
  if (regeneration > 0)
    creep.health = Math.min(creep.maxHealth, creep.health + (regeneration * creep.maxHealth) / health);
}

/** Few creeps change places in a tick, and the built-in sort is quick on a list that is nearly in order. */
export function restoreOrder(creeps: Creep[]): void {
  let ahead = Infinity;
  for (const { progress } of creeps) {
    if (progress > ahead) return void creeps.sort((a, b) => b.progress - a.progress);
    ahead = progress;
  }
}
