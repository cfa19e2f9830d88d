import type { Board } from '../board.ts';
import { SECOND, STEP, TICKS_PER_SECOND } from '../quantities.ts';
import type { TowerKind } from '../rules/kinds.ts';
import type { TowerSite, View } from './survey.ts';
import type { Threat } from './threat.ts';

/** In a queue, slowing one creep holds up about this many. */
const QUEUE_EFFECT = 3;
/** Bends and queues put more creeps in a blast than a straight, evenly spaced line would. */
const CROWDING = 1.15;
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
    const { slowFactor, slowTime, reload, splashRadius } = site.stats;
    if (slowTime === 0) return 0;
    const { covered } = site.view;
    const held = this.board.rules.queueGap === null ? 1 : QUEUE_EFFECT;
    const pathLength = this.board.route.end / STEP;
    return this.threats.reduce((sum, { slowImmune, spacing, speed, count, weight }) => {
      if (slowImmune || covered === 0) return sum;
      const affected = covered + (slowTime / SECOND) * speed * slowFactor;
      const present = Math.min(count, Math.max(1, affected / spacing));
      const slowedAtOnce = (slowTime / reload) * (held + (2 * splashRadius) / spacing);
      const slowing = Math.min(MOST_SLOWING, Math.min(1, slowedAtOnce / present) * (1 - slowFactor));
      return sum + weight * Math.min(1, affected / pathLength) * (slowing / (1 - slowing));
    }, 0);
  }

  private damageTo(threat: Threat, { kind, stats, view }: TowerSite): number {
    const { count, health, speed, spacing } = threat;
    const shotsPerSecond = SECOND / stats.reload;
    // Damage beyond a creep's health is wasted.
    const damage = Math.min(stats.damage, health);
    if (kind.weapon.kind === 'burst') return (damage * shotsPerSecond * count * view.inLanes) / speed;

    const engagedSeconds = (view.covered + (count - 1) * Math.min(spacing, view.covered)) / speed;
    const blast = stats.splashRadius === 0 ? 0 : stats.splashRadius + this.board.rules.creepRadius;
    const splashed = Math.min(count - 1, (CROWDING * 2 * blast) / spacing) * (1 - stats.splashFalloff / 2);
    return damage * shotsPerSecond * engagedSeconds * (1 + splashed) * this.accuracy(kind, view, speed);
  }

  /** A straight shot flies to where its target was, and a fast creep far away has moved on. */
  private accuracy({ weapon }: TowerKind, { meanDistance }: View, speed: number): number {
    if (weapon.kind !== 'shot') return 1;
    const { creepRadius, shotRadius } = this.board.rules;
    const drift = (speed * meanDistance) / (weapon.speed * TICKS_PER_SECOND);
    return Math.min(1, (creepRadius + shotRadius) / drift);
  }
}
