import { pickFrom } from '../../play/random.ts';
import { creepKindOf, type Field } from './field.ts';
import { currentSpeed } from './movement.ts';
import { forCreepsInReach, isInRange, squaredDistance } from './nearby.ts';
import type { Strategy } from './rules/rules.ts';
import type { Creep, Tower } from './state.ts';

/** The creep in range with the highest rank is the target. */
type Rank = (creep: Creep, tower: Tower, field: Field) => number;

const RANKS: Record<Exclude<Strategy, 'random'>, Rank> = {
  farthest: (creep) => creep.progress,
  last: (creep) => -creep.progress,
  closest: (creep, tower) => -squaredDistance(creep, tower),
  strongest: (creep) => creep.health,
  weakest: (creep) => -creep.health,
  // A slowing tower would otherwise fix on the one creep that it can never slow.
  fastest: (creep, tower, field) =>
    tower.stats.slowTime > 0 && creepKindOf(field, creep).slowImmune ? -1 : currentSpeed(field, creep),
};

export function chooseTarget(field: Field, tower: Tower): Creep | undefined {
  const locked = tower.lock && tower.target !== null ? field.creeps.get(tower.target) : undefined;
  if (locked && isInRange(field, tower, locked)) return locked;
  return tower.strategy === 'random' ? anyInRange(field, tower) : bestInRange(field, tower, RANKS[tower.strategy]);
}

function anyInRange(field: Field, tower: Tower): Creep | undefined {
  const inRange: Creep[] = [];
  forCreepsInReach(field, tower, (creep) => {
    if (isInRange(field, tower, creep)) inRange.push(creep);
  });
  return pickFrom(field.state.random, inRange);
}

function bestInRange(field: Field, tower: Tower, rankOf: Rank): Creep | undefined {
  let best: Creep | undefined;
  let bestRank = -Infinity;
  forCreepsInReach(field, tower, (creep) => {
    const rank = rankOf(creep, tower, field);
    // Ties go to the creep that entered the board first.
    const isBetter = rank > bestRank || (rank === bestRank && best !== undefined && creep.id < best.id);
    if (isBetter && isInRange(field, tower, creep)) {
      best = creep;
      bestRank = rank;
    }
  });
  return best;
}
