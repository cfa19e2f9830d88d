import { LIMITS } from '../../formats/limits.ts';
import { creepKindOf, statusKindOf, type Board } from './board.ts';
import type { Creep } from './creep.ts';
import { figure, percent } from './parts/part.ts';
import { progressPerTick, SECOND } from './quantities.ts';
import type { Source } from './state.ts';
import type { StatusKind } from './units/kinds.ts';

const FASTEST = progressPerTick(LIMITS.maxSpeed);
/** On one creep. A further one does not take hold. */
export const MOST_STATUSES = 8;
/** However statuses multiply up. */
const MOST_DAMAGE_TAKEN = 1000;

/** Each hit renews a status and adds a stack. Returns whether the creep did not have it before. */
export function addStatus(board: Board, creep: Creep, id: string, { owner, tower, kind }: Source): boolean {
  if (creepKindOf(board, creep).immune.includes(id)) return false;
  const { duration, stacks: most } = statusKindOf(board.rules, id);
  const old = creep.statuses.find((status) => status.id === id);
  const stacks = old?.stacks ?? 0;
  if (!old && creep.statuses.length >= MOST_STATUSES) return false;
  const renewed = { id, left: duration, stacks: Math.min(most, stacks + 1), source: { owner, tower, kind } };
  if (old) Object.assign(old, renewed);
  else creep.statuses = [...creep.statuses, renewed];
  board.creeps.activate(creep);
  if (renewed.stacks !== stacks) updateSpeed(board, creep);
  return !old;
}

/** To be called when a creep's statuses have changed. */
export function updateSpeed(board: Board, creep: Creep): void {
  const least = creepKindOf(board, creep).slowImmune ? 1 : 0;
  const factor = productOf(board, creep, ({ speedFactor }) => Math.max(least, speedFactor));
  creep.speed = Math.min(FASTEST, creep.baseSpeed * factor);
}

export function damageTakenFactor(board: Board, creep: Creep): number {
  if (!board.hasWeakeningStatuses || creep.statuses.length === 0) return 1;
  return Math.min(
    MOST_DAMAGE_TAKEN,
    productOf(board, creep, (status) => status.damageTakenFactor),
  );
}

/** Each stack multiplies once. */
function productOf({ rules }: Board, { statuses }: Creep, factorOf: (status: StatusKind) => number): number {
  let product = 1;
  for (const { id, stacks } of statuses) {
    const factor = factorOf(statusKindOf(rules, id));
    if (factor === 0) return 0;
    // By squaring, since engines round their own powers differently.
    for (let square = factor, left = stacks; left > 0; square *= square, left >>= 1)
      if (left & 1) product = Math.min(Number.MAX_VALUE, product * square);
  }
  return product;
}

export function describeStatus(status: StatusKind): string {
  const { name, duration, stacks, speedFactor, damagePerSecond, damageTakenFactor: taken } = status;
  const change = (factor: number): string => `${factor < 1 ? '-' : '+'}${percent(Math.abs(factor - 1))}`;
  const parts = [
    damagePerSecond > 0 && `${figure(damagePerSecond)} damage a second`,
    speedFactor !== 1 && (speedFactor === 0 ? 'stunned' : `${change(speedFactor)} speed`),
    taken !== 1 && `${change(taken)} damage taken`,
  ].filter(Boolean);
  return `${name}: ${parts.join(', ') || 'marked'} for ${figure(duration / SECOND)} s${stacks > 1 ? `, stacking ${stacks} times` : ''}`;
}
