import type { CreepKind } from './units/kinds.ts';

/** The share of a hit that gets through any armour. */
const LEAST_THROUGH_ARMOUR = 0.1;

export function afterArmour({ armour }: CreepKind, damage: number): number {
  return armour === 0 ? damage : Math.max(damage - armour, damage * LEAST_THROUGH_ARMOUR);
}

/** What a creep's resistance or weakness multiplies a type of damage by. */
export function damageFactorOf({ resists }: CreepKind, damageType: string): number {
  return resists.length === 0 ? 1 : 1 - (resists.findLast(({ type }) => type === damageType)?.share ?? 0);
}
