import type { Board } from '../board.ts';
import { areaRule } from '../parts/areas.ts';
import { ATTACKS } from '../parts/attacks.ts';
import { effectRule } from '../parts/effects.ts';
import type { Encounter } from '../parts/part.ts';
import { afterArmour, damageFactorOf } from '../protection.ts';
import { SECOND, STEP } from '../quantities.ts';
import type { TowerSite } from './survey.ts';
import type { Threat } from './threat.ts';

/** In a queue, slowing one creep holds up about this many. */
const QUEUE_EFFECT = 3;

/** A queue that has stopped dead would make every estimate infinite. */
const MOST_SLOWING = 0.75;

/**
 * Estimates what towers are worth against some threats. The unit is the share of a threat's health that they take off
 * it, so a defence worth 1 just about holds.
 */
export class Appraisal {
  constructor(
    private readonly board: Board,
    private readonly threats: readonly Threat[],
  ) {}

  /** What a tower's own damage is worth. */
  firepower(site: TowerSite): number {
    if (site.view.covered === 0) return 0;
    let sum = 0;
    for (const threat of this.threats)
      sum += (threat.weight * this.damageTo(threat, site)) / (threat.count * threat.health);
    return sum;
  }

  /** By what share a tower lengthens the creeps' walk along the whole path. */
  delay(site: TowerSite): number {
    const { stats, view } = site;
    if (stats.effects.length === 0 || view.covered === 0) return 0;
    const { rules, route } = this.board;
    let sum = 0;
    for (const threat of this.threats) {
      const encounter = { rules, stats, view, threat };
      const { spacing, speed, count, weight, kind } = threat;
      const held = rules.queueGap === null || kind.flying ? 1 : QUEUE_EFFECT;
      for (const effect of canHit(encounter) ? stats.effects : []) {
        const { factor, seconds } = effectRule(effect).worth(effect, encounter).slowing ?? { factor: 1, seconds: 0 };
        if (seconds === 0) continue;
        const affected = view.covered + seconds * speed * factor;
        const present = Math.min(count, Math.max(1, affected / spacing));
        const slowedAtOnce = ((seconds * SECOND) / stats.reload) * (held + othersHit(encounter));
        const slowing = Math.min(MOST_SLOWING, Math.min(1, slowedAtOnce / present) * (1 - factor));
        sum += weight * Math.min(1, (affected * STEP) / route.end) * (slowing / (1 - slowing));
      }
    }
    return sum;
  }

  private damageTo(threat: Threat, { stats, view }: TowerSite): number {
    const encounter = { rules: this.board.rules, stats, view, threat };
    if (!canHit(encounter)) return 0;
    let damage = afterArmour(threat.kind, stats.damage) * damageFactorOf(threat.kind, stats.damageType);
    for (const effect of stats.effects) {
      const { damageFactor = 1, extraDamage = 0 } = effectRule(effect).worth(effect, encounter);
      damage = damage * damageFactor + extraDamage;
    }
    // Damage beyond a creep's health is wasted.
    return Math.min(damage, threat.health) * ATTACKS[stats.attack].hits(encounter) * (1 + othersHit(encounter));
  }
}

function canHit({ stats: { hits, attack }, threat }: Encounter): boolean {
  return ATTACKS[attack].launch !== undefined && hits !== (threat.kind.flying ? 'ground' : 'air');
}

/** Besides the one that each hit strikes. */
function othersHit(encounter: Encounter): number {
  const { area, attack } = encounter.stats;
  return ATTACKS[attack].ignoresArea ? 0 : areaRule(area).worth(area, encounter);
}
