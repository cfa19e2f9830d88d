import { LIMITS } from '../../formats/limits.ts';
import type { Point } from '../../formats/map-file.ts';
import type { Creep } from './creep.ts';
import { creepKindOf, payloadLook, towerKindOf, type Field } from './field.ts';
import { rowsOn, stretchesNear } from './nearby.ts';
import { ROUNDING_GUARD } from './quantities.ts';
import type { TowerKind } from './rules/rules.ts';
import type { Board, Payload } from './state.ts';

export function earn(board: Board, amount: number): void {
  board.money = Math.min(LIMITS.amount, board.money + amount);
}

/** Delivers a payload: in full to the creep that it struck, and as splash to the others round `at`. */
export function strike(field: Field, payload: Payload, struck: Creep | undefined, { x, y }: Point): void {
  const { damage, splashRadius: radius, splashFalloff } = payload.stats;
  const { splashShape: shape, weapon } = towerKindOf(field, payload);
  const splashed = radius === 0 ? [] : inBlast(field, x, y, radius, shape).filter((creep) => creep !== struck);
  const look = payloadLook(field, payload);
  const hit = struck ? [struck, ...splashed] : splashed;
  field.emit({ type: 'impact', look, weapon: weapon.kind, at: { x, y }, radius, shape, hit });

  if (struck) hurt(field, payload, struck, damage);
  for (const creep of splashed) {
    const distance = Math.sqrt(field.route.squaredDistance(creep.progress, x, y));
    const lost = Math.floor((damage * splashFalloff * distance) / radius + ROUNDING_GUARD);
    hurt(field, payload, creep, Math.max(0, damage - lost));
  }
}

function inBlast(field: Field, x: number, y: number, radius: number, shape: TowerKind['splashShape']): Creep[] {
  const { board, route, rules } = field;
  const reach = radius + rules.creepRadius;
  const isInside = (progress: number): boolean => {
    if (shape === 'circle') return Math.sqrt(route.squaredDistance(progress, x, y)) <= reach + ROUNDING_GUARD;
    const at = route.pointAt(progress);
    return Math.max(Math.abs(at.x - x), Math.abs(at.y - y)) <= reach + ROUNDING_GUARD;
  };
  const stretches = stretchesNear(field, x, y, shape === 'square' ? reach * Math.SQRT2 : reach);
  return board.creeps.inOrder(rowsOn(board.creeps, stretches, isInside));
}

function hurt(field: Field, payload: Payload, creep: Creep, damage: number): void {
  const { tally } = field.board;
  const tower = field.towers.get(payload.tower);
  const dealt = Math.min(damage, creep.health);
  creep.health -= dealt;
  tally.damage[payload.kind] = (tally.damage[payload.kind] ?? 0) + dealt;
  if (tower) tower.damageDealt += dealt;
  if (creep.health > 0) return slow(field, payload, creep);
  field.board.creeps.remove(creep);
  earn(field.board, creep.reward);
  tally.earned += creep.reward;
  tally.kills++;
  if (tower) tower.kills++;
  field.emit({
    type: 'killed',
    creep: creep.id,
    kind: creep.kind,
    at: field.route.pointAt(creep.progress),
    reward: creep.reward,
  });
}

function slow(field: Field, { stats }: Payload, creep: Creep): void {
  if (stats.slowTime === 0 || creepKindOf(field, creep).slowImmune) return;
  creep.slowFactor =
    field.rules.slowStacking === 'strongest' ? Math.min(creep.slowFactor, stats.slowFactor) : stats.slowFactor;
  creep.slowLeft = stats.slowTime;
}
