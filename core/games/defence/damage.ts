import { LIMITS } from '../../formats/limits.ts';
import type { Point } from '../../formats/map-file.ts';
import { creepKindOf, payloadLook, towerKindOf, type Field } from './field.ts';
import { ROUNDING_GUARD } from './movement.ts';
import { forCreepsNear, squaredDistance } from './nearby.ts';
import type { Board, Creep, Payload } from './state.ts';

export function earn(board: Board, amount: number): void {
  board.money = Math.min(LIMITS.amount, board.money + amount);
}

/** Delivers a payload: in full to the creep that it struck, and as splash to the others round `at`. */
export function strike(field: Field, payload: Payload, struck: Creep | undefined, at: Point): void {
  const { damage, splashRadius, splashFalloff } = payload.stats;
  const { splashShape, weapon } = towerKindOf(field, payload);
  const { x, y } = at;
  const look = payloadLook(field, payload);
  field.emit({ type: 'impact', look, weapon: weapon.kind, at: { x, y }, radius: splashRadius, shape: splashShape });
  if (struck) hurt(field, payload, struck, damage);
  if (splashRadius === 0) return;

  const reach = splashRadius + field.rules.creepRadius;
  forCreepsNear(field, x, y, splashShape === 'square' ? reach * Math.SQRT2 : reach, (creep) => {
    const distance = Math.sqrt(squaredDistance(creep, at));
    const extent = splashShape === 'square' ? Math.max(Math.abs(creep.x - x), Math.abs(creep.y - y)) : distance;
    if (creep === struck || extent > reach + ROUNDING_GUARD) return;
    const lost = Math.floor((damage * splashFalloff * distance) / splashRadius + ROUNDING_GUARD);
    hurt(field, payload, creep, Math.max(0, damage - lost));
  });
}

function hurt(field: Field, payload: Payload, creep: Creep, damage: number): void {
  const { tally } = field.board;
  const tower = field.towers.get(payload.tower);
  const dealt = Math.min(damage, creep.health);
  creep.health -= dealt;
  tally.damage[payload.kind] = (tally.damage[payload.kind] ?? 0) + dealt;
  if (tower) tower.damageDealt += dealt;
  if (creep.health > 0) {
    slow(field, payload, creep);
    return field.emit({ type: 'hit', creep: creep.id });
  }
  // From here no query finds it, so however many shots land this tick, the kill pays once.
  field.creeps.delete(creep.id);
  earn(field.board, creep.reward);
  tally.earned += creep.reward;
  tally.kills++;
  if (tower) tower.kills++;
  field.emit({
    type: 'killed',
    creep: creep.id,
    kind: creep.kind,
    at: { x: creep.x, y: creep.y },
    reward: creep.reward,
  });
}

function slow(field: Field, { stats }: Payload, creep: Creep): void {
  if (stats.slowTime === 0 || creepKindOf(field, creep).slowImmune) return;
  creep.slowFactor =
    field.rules.slowStacking === 'strongest' ? Math.min(creep.slowFactor, stats.slowFactor) : stats.slowFactor;
  creep.slowLeft = stats.slowTime;
}
