import type { Board } from '../board.ts';
import { areaRule } from '../parts/areas.ts';
import { ATTACKS } from '../parts/attacks.ts';
import type { Encounter } from '../parts/part.ts';
import { SECOND, STEP } from '../quantities.ts';
import type { Route } from '../route.ts';
import { hitWorth } from './hit-worth.ts';
import type { TowerSite } from './survey.ts';
import type { Threat } from './threat.ts';
import { paceOf, toughnessOf } from './toughness.ts';

/** In a queue, slowing one creep holds up about this many. */
const QUEUE_EFFECT = 3;
/** A queue that has stopped dead would make every estimate infinite. */
const MOST_SLOWING = 0.75;
/** A tower counts for this much against creeps that it cannot see, or nobody would buy the first gun for a detector to help. */
const UNSEEN_SHARE = 0.05;
/** The blow that kills a creep wastes about this share of itself. */
const OVERKILL = 0.5;

/** What one tower does against one threat. */
export interface Estimate {
  /** The share of the threat's health that it takes off. */
  firepower: number;
  /** By what share it lengthens the creeps' walk along the whole path. */
  delay: number;
  /** What each of its kills pays on top of the reward. */
  bounty: number;
}

const NOTHING: Estimate = { firepower: 0, delay: 0, bounty: 0 };

/**
 * Estimates what towers are worth against some threats. The unit is the share of a threat's health that they take off
 * it, so a defence worth 1 just about holds.
 */
export class Appraisal {
  private readonly targets: { threat: Threat; toughness: number }[];
  private readonly known = new Map<TowerSite, Estimate[]>();

  constructor(
    private readonly board: Board,
    readonly threats: readonly Threat[],
  ) {
    this.targets = threats.map((threat) => ({
      threat: threat.kind.every ? { ...threat, speed: paceOf(threat) } : threat,
      toughness: toughnessOf(board, threat),
    }));
  }

  /** What a tower's own damage is worth. */
  firepower(site: TowerSite): number {
    return this.weighted(site, 'firepower');
  }

  /** By what share a tower lengthens the creeps' walk along the whole path. */
  delay(site: TowerSite): number {
    return this.weighted(site, 'delay');
  }

  /** One for each threat. */
  estimates(site: TowerSite): readonly Estimate[] {
    let estimates = this.known.get(site);
    if (!estimates) {
      estimates = this.targets.map(({ threat, toughness }) => this.estimate(site, threat, toughness));
      this.known.set(site, estimates);
    }
    return estimates;
  }

  private weighted(site: TowerSite, figure: keyof Estimate): number {
    return this.estimates(site).reduce(
      (sum, each, index) => sum + each[figure] * (this.threats[index]?.weight ?? 0),
      0,
    );
  }

  private estimate({ stats, views, detected }: TowerSite, threat: Threat, toughness: number): Estimate {
    const view = views.get(this.routeOf(threat));
    if (!view) return NOTHING;
    const encounter = { rules: this.board.rules, stats, view, threat };
    if (!canHit(encounter)) return NOTHING;
    const struck = 1 + othersHit(encounter);
    const { damage, slowings, bounty } = hitWorth(encounter);
    const delay = slowings.reduce((sum, slowing) => sum + this.delayFrom(slowing, encounter, struck), 0);
    const { shield, onDeath } = threat.kind;
    // Nothing heals a creep that dies of its first wound.
    const isFelled = damage >= threat.health + shield && onDeath.length === 0;
    const hitsToKill = Math.max(
      1,
      (isFelled ? threat.health + shield : toughness) / damage + OVERKILL * (onDeath.length + 1),
    );
    const seen = threat.kind.hidden && !stats.detects ? Math.max(UNSEEN_SHARE, detected ?? 0) : 1;
    const hits = ATTACKS[stats.attack].hits(encounter) * struck * seen;
    return { firepower: hits / hitsToKill / threat.count, delay: delay * seen, bounty };
  }

  private routeOf({ kind, road }: Threat): Route {
    return this.board.creeps.crowdOf(kind, road).route;
  }

  private delayFrom(
    { factor, seconds }: { factor: number; seconds: number },
    { rules, stats, view, threat }: Encounter,
    struck: number,
  ): number {
    const { spacing, speed, count, kind } = threat;
    const held = rules.queueGap === null || kind.flying ? 0 : QUEUE_EFFECT - 1;
    const affected = view.covered + seconds * speed * factor;
    const present = Math.min(count, Math.max(1, affected / spacing));
    const perFiring = stats.attack === 'pulse' ? present : struck + held;
    const slowedAtOnce = ((seconds * SECOND) / stats.reload) * perFiring;
    const slowing = Math.min(MOST_SLOWING, Math.min(1, slowedAtOnce / present) * (1 - factor));
    return Math.min(1, (affected * STEP) / this.routeOf(threat).end) * (slowing / (1 - slowing));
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
