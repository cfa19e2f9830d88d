import { effectRule, type EffectWorth } from '../parts/effects.ts';
import type { Encounter } from '../parts/part.ts';
import { afterArmour, damageFactorOf } from '../protection.ts';

/** What one hit does to a creep on average, with its effects. */
export interface HitWorth {
  damage: number;
  slowings: NonNullable<EffectWorth['slowing']>[];
  /** What a kill pays on top of the reward. */
  bounty: number;
}

export function hitWorth(encounter: Encounter): HitWorth {
  const { stats, threat } = encounter;
  const worths = stats.effects.map((effect) => effectRule(effect).worth(effect, encounter));
  const hit = worths.reduce((damage, { hitFactor = 1 }) => damage * hitFactor, stats.damage);
  const through = afterArmour(threat.kind, hit) * damageFactorOf(threat.kind, stats.damageType);
  return {
    damage: worths.reduce((sum, { damageFactor = 1, extraDamage = 0 }) => sum * damageFactor + extraDamage, through),
    slowings: worths.flatMap(({ slowing }) => slowing ?? []),
    bounty: worths.reduce((sum, { money = 0 }) => sum + money, 0),
  };
}
