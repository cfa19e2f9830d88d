import { creepKindOf, statusKindOf, type Board } from './board.ts';
import type { Creep } from './creep.ts';
import { HEAL_INTERVAL } from './creeps.ts';
import { hurt } from './damage.ts';
import { creepsNear } from './nearby.ts';
import { abilityRule } from './parts/abilities.ts';
import { damageFactorOf } from './protection.ts';
import { SECOND, TICK, type Micros } from './quantities.ts';
import type { Brood } from './state.ts';
import { updateSpeed } from './statuses.ts';
import type { CreepKind } from './units/kinds.ts';
import { hasWorkLeft } from './work-limit.ts';

/** A broken shield takes this long to fill, once it has begun to. */
export const SHIELD_REFILL = 2 * SECOND;

/** With this many creeps on a board or waiting to be spawned, `every` does nothing. */
export const CROWDED = 10_000;

/** One tick of every creep that has a status, a shield or an ability. */
export function tickActiveCreeps(board: Board): void {
  const active = board.creeps.active();
  if (active.length === 0) return;
  let population = board.creeps.size + creepsIn(board.broods);
  for (const creep of active) {
    const kind = creepKindOf(board, creep);
    const canAct = (kind.every !== null || kind.heals !== null) && !isStunned(creep);
    if (creep.statuses.length > 0 && !tickStatuses(board, creep, kind)) continue;
    if (kind.shield > 0) tickShield(creep, kind);
    if (!canAct) continue;
    if (kind.every && isAbilityDue(creep, kind.every.interval) && population < CROWDED) {
      const { length } = board.broods;
      for (const ability of kind.every.abilities) abilityRule(ability).use(ability, board, creep);
      population += creepsIn(board.broods.slice(length));
    }
    if (!kind.heals) continue;
    creep.healWait = Math.max(0, creep.healWait - TICK);
    if (creep.healWait === 0 && hasWorkLeft(board)) heal(board, creep, kind.heals);
  }
}

function isStunned({ speed, statuses }: Creep): boolean {
  return speed === 0 && statuses.length > 0;
}

/** Damage over time ignores armour. Returns whether the creep lives. */
function tickStatuses(board: Board, creep: Creep, kind: CreepKind): boolean {
  let hasEnded = false;
  for (const status of creep.statuses) {
    const { damagePerSecond, damageType } = statusKindOf(board.rules, status.id);
    const time = Math.min(TICK, status.left);
    status.left -= time;
    hasEnded ||= status.left <= 0;
    const damage = ((damagePerSecond * status.stacks * time) / SECOND) * damageFactorOf(kind, damageType);
    if (damage > 0 && !hurt(board, status.source, creep, damage)) return false;
  }
  if (!hasEnded) return true;
  creep.statuses = creep.statuses.filter(({ left }) => left > 0);
  updateSpeed(board, creep);
  return true;
}

function tickShield(creep: Creep, { shield }: CreepKind): void {
  if (creep.shieldWait > 0) creep.shieldWait = Math.max(0, creep.shieldWait - TICK);
  else creep.shield = Math.min(shield, creep.shield + (shield * TICK) / SHIELD_REFILL);
}

function isAbilityDue(creep: Creep, interval: Micros): boolean {
  creep.abilityWait -= TICK;
  if (creep.abilityWait > 0) return false;
  creep.abilityWait += interval;
  return true;
}

function creepsIn(broods: readonly Brood[]): number {
  return broods.reduce((sum, { count }) => sum + count, 0);
}

function heal(board: Board, healer: Creep, { amount, radius }: NonNullable<CreepKind['heals']>): void {
  healer.healWait = HEAL_INTERVAL;
  const at = healer.position;
  const wounded = creepsNear(board, at, radius, 'both').filter(
    (creep) => creep !== healer && creep.health < creep.maxHealth,
  );
  for (const creep of wounded) creep.health = Math.min(creep.maxHealth, creep.health + amount);
  if (wounded.length > 0) board.emit({ type: 'healed', at, radius, creeps: wounded });
}
