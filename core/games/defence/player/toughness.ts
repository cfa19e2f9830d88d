import { elementAt } from '../../../element-at.ts';
import { LIMITS } from '../../../formats/limits.ts';
import { creepIndexOf, type Board } from '../board.ts';
import type { Ability } from '../parts/abilities.ts';
import { SECOND, STEP, TICKS_PER_SECOND } from '../quantities.ts';
import type { Rules } from '../rules/rules.ts';
import type { CreepKind } from '../units/kinds.ts';
import type { Threat } from './threat.ts';

/** A creep that a defence only just stops is wounded for about this share of its walk. */
const WOUNDED_SHARE = 0.6;
/** A shield returns between towers, so it has to be broken about this many times. */
const SHIELD_BREAKS = 1.5;
/** How long a creep that spawns others at intervals is taken to live, in seconds. */
const USUAL_LIFE = 20;

/** The damage that it takes to be rid of one creep of a threat, and of all that it spawns. */
export function toughnessOf({ rules, creeps }: Board, threat: Threat): number {
  const { kind, health, count, spacing, speed, healing = 0 } = threat;
  const { regeneration, regenerationBasis, heals, shield } = kind;
  const regained = regeneration * TICKS_PER_SECOND * (regenerationBasis === null ? 1 : health / regenerationBasis);
  const healed = heals ? heals.amount * Math.min(count - 1, (2 * heals.radius) / spacing) : 0;
  const woundedFor = (WOUNDED_SHARE * creeps.crowdOf(kind, threat.road).route.end) / STEP / speed;
  return health + shield * SHIELD_BREAKS + (regained + healed + healing) * woundedFor + offspringHealth(kind, rules);
}

/** In cells a second, with its dashes. */
export function paceOf({ kind: { every }, speed }: Threat): number {
  if (!every) return speed;
  const dashed = every.abilities.reduce((sum, ability) => sum + (ability.kind === 'dash' ? ability.cells : 0), 0);
  return speed + (dashed * SECOND) / every.interval;
}

/** What one creep spawns, in its life and at its death. */
export function offspringOf({ onDeath, every }: CreepKind, rules: Rules): { kind: CreepKind; count: number }[] {
  const spawned = (abilities: readonly Ability[], times: number): { kind: CreepKind; count: number }[] =>
    abilities.flatMap((ability) =>
      ability.kind === 'spawn'
        ? { kind: elementAt(rules.creeps, creepIndexOf(rules, ability.id)), count: ability.count * times }
        : [],
    );
  return [...spawned(onDeath, 1), ...(every ? spawned(every.abilities, (USUAL_LIFE * SECOND) / every.interval) : [])];
}

/** Many kinds may lead to one, so following every line of descent afresh could take for ever. */
const knownOffspring = new WeakMap<Rules, Map<CreepKind, number>>();

function offspringHealth(parent: CreepKind, rules: Rules): number {
  if (parent.onDeath.length === 0 && !parent.every) return 0;
  let known = knownOffspring.get(rules);
  if (!known) knownOffspring.set(rules, (known = new Map()));
  let total = known.get(parent);
  if (total === undefined) {
    total = offspringOf(parent, rules).reduce(
      (sum, { kind, count }) =>
        sum + count * (kind.health * rules.healthFactor + kind.shield + offspringHealth(kind, rules)),
      0,
    );
    known.set(parent, (total = Math.min(LIMITS.amount, total)));
  }
  return total;
}
