import type { Point } from '../../formats/map-file.ts';
import { creepKindOf, payloadLook, towerKindOf, type Board } from './board.ts';
import type { Creep } from './creep.ts';
import { rowsOn, stretchesNear } from './nearby.ts';
import { ROUNDING_GUARD } from './quantities.ts';
import type { TowerKind } from './rules/kinds.ts';
import { ownerOf, payReward } from './seat.ts';
import type { Payload } from './state.ts';

/** Delivers a payload: in full to the creep that it struck, and as splash to the others round `at`. */
export function strike(board: Board, payload: Payload, struck: Creep | undefined, { x, y }: Point): void {
  const { damage, splashRadius: radius, splashFalloff } = payload.stats;
  const { splashShape: shape, weapon } = towerKindOf(board, payload);
  const splashed = radius === 0 ? [] : inBlast(board, x, y, radius, shape).filter((creep) => creep !== struck);
  const look = payloadLook(board, payload);
  const hit = struck ? [struck, ...splashed] : splashed;
  board.emit({ type: 'impact', look, weapon: weapon.kind, at: { x, y }, radius, shape, hit });

  if (struck) hurt(board, payload, struck, damage);
  for (const creep of splashed) {
    const distance = Math.sqrt(board.route.squaredDistance(creep.progress, x, y));
    const lost = Math.floor((damage * splashFalloff * distance) / radius + ROUNDING_GUARD);
    hurt(board, payload, creep, Math.max(0, damage - lost));
  }
}

function inBlast(board: Board, x: number, y: number, radius: number, shape: TowerKind['splashShape']): Creep[] {
  const { route, rules } = board;
  const reach = radius + rules.creepRadius;
  const isInside = (progress: number): boolean => {
    if (shape === 'circle') return Math.sqrt(route.squaredDistance(progress, x, y)) <= reach + ROUNDING_GUARD;
    const at = route.pointAt(progress);
    return Math.max(Math.abs(at.x - x), Math.abs(at.y - y)) <= reach + ROUNDING_GUARD;
  };
  const stretches = stretchesNear(board, x, y, shape === 'square' ? reach * Math.SQRT2 : reach);
  return board.creeps.inOrder(rowsOn(board.creeps, stretches, isInside));
}

function hurt(board: Board, payload: Payload, creep: Creep, damage: number): void {
  const seat = ownerOf(board, payload);
  const { tally } = seat;
  const tower = board.towersById.get(payload.tower);
  const dealt = Math.min(damage, creep.health);
  creep.health -= dealt;
  tally.damage[payload.kind] = (tally.damage[payload.kind] ?? 0) + dealt;
  if (tower) tower.damageDealt += dealt;
  if (creep.health > 0) return slow(board, payload, creep);
  board.creeps.remove(creep);
  payReward(seat, creep.reward);
  tally.kills++;
  if (tower) tower.kills++;
  board.emit({
    type: 'killed',
    creep: creep.id,
    kind: creep.kind,
    at: board.route.pointAt(creep.progress),
    reward: creep.reward,
  });
}

function slow(board: Board, { stats }: Payload, creep: Creep): void {
  if (stats.slowTime === 0 || creepKindOf(board, creep).slowImmune) return;
  creep.slowFactor =
    board.rules.slowStacking === 'strongest' ? Math.min(creep.slowFactor, stats.slowFactor) : stats.slowFactor;
  creep.slowLeft = stats.slowTime;
}
