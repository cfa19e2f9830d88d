import { nextFraction, type Random } from '../../../play/random.ts';
import { towerKindOf, type Field } from '../field.ts';
import type { Order } from '../messages.ts';
import { isCrowded } from '../placement.ts';
import type { Tower } from '../state.ts';
import { Appraisal, type Post } from './appraisal.ts';
import { Survey } from './survey.ts';
import { normalised, type Threat } from './threat.ts';

export interface Purchase {
  order: Extract<Order, { type: 'build' | 'upgrade' }>;
  cost: number;
  /** What it adds to the defence, in the appraisal's unit. */
  gain: number;
  /** Gain for each coin, with this player's whims. */
  merit: number;
}

/** How far opinions stray, so that each seed plays its own game. */
const WHIM = 0.15;
/** It weighs only the best free spots for each kind of tower; a more whimsical player, worse ones too. */
const FEWEST_SPOTS = 4;
const SPOTS_PER_WHIM = 40;
/** Slowing towers get in each other's way: each share of delay already bought halves this much of the next. */
const DELAY_SATURATION = 4;
/** An upgrade is judged together with up to this many levels after it, since a poor level may lead to a good one. */
const LOOKAHEAD = 3;
/** Keeps the danger of a threat finite on an empty board. */
const BARE_MARGIN = 0.5;

/** Ranks what could be built or upgraded on a board. It sees only what a person at that board would. */
export class Builder {
  private readonly survey: Survey;

  constructor(
    private readonly field: Field,
    private readonly random: Random,
    private readonly whim = WHIM,
  ) {
    this.survey = new Survey(field);
  }

  /** What the standing towers are worth against some threats; about 1 when they just hold. */
  strength(threats: readonly Threat[]): number {
    const { firepower, delay } = this.totals(new Appraisal(this.field, this.survey, threats));
    return firepower * (1 + delay / (1 + delay));
  }

  /** The best place for each kind of tower, and every next upgrade, best first. `overhead` counts against each on top of its price. */
  purchases(threats: readonly Threat[], overhead = 0): Purchase[] {
    const appraisal = new Appraisal(
      this.field,
      this.survey,
      normalised(threats.map((threat) => this.byDanger(threat))),
    );
    const totals = this.totals(appraisal);
    const delayWorth = totals.firepower / (1 + DELAY_SATURATION * totals.delay);
    const worth = (post: Post): number => appraisal.firepower(post) + appraisal.delay(post) * delayWorth;
    const upgrades = this.field.board.towers.flatMap((tower) =>
      tower.busy ? [] : this.upgradesOf(tower, worth, overhead),
    );
    return [...this.newTowers(worth, overhead), ...upgrades]
      .filter(({ gain }) => gain > 0)
      .sort((a, b) => b.merit - a.merit);
  }

  /** More damage against what already dies buys nothing, so a threat counts for more the less well it is handled. */
  private byDanger(threat: Threat): Threat {
    const margin = BARE_MARGIN + this.strength([{ ...threat, weight: 1 }]);
    return { ...threat, weight: threat.weight / (margin * margin * margin) };
  }

  private totals(appraisal: Appraisal): { firepower: number; delay: number } {
    const posts = this.field.board.towers.map((tower) => this.postOf(tower));
    const sum = (measure: (post: Post) => number): number => posts.reduce((total, post) => total + measure(post), 0);
    return { firepower: sum((post) => appraisal.firepower(post)), delay: sum((post) => appraisal.delay(post)) };
  }

  private postOf(tower: Tower): Post {
    return { x: tower.x, y: tower.y, kind: towerKindOf(this.field, tower), stats: tower.stats };
  }

  private newTowers(worth: (post: Post) => number, overhead: number): Purchase[] {
    const considered = FEWEST_SPOTS + this.whim * SPOTS_PER_WHIM;
    return this.field.rules.towers.flatMap((kind, index) => {
      let best: Purchase | undefined;
      const liking = this.opinion();
      let seen = 0;
      for (const spot of this.survey.spotsFor(kind)) {
        if (isCrowded(this.field.board.towers, spot)) continue;
        if (seen++ >= considered) break;
        const { x, y } = spot;
        const gain = worth({ x, y, kind, stats: kind.stats });
        const merit = (gain * liking * this.opinion(this.whim / 3)) / Math.max(1, kind.cost + overhead);
        if (!best || merit > best.merit)
          best = { order: { type: 'build', kind: index, x, y }, cost: kind.cost, gain, merit };
      }
      return best ?? [];
    });
  }

  private upgradesOf(tower: Tower, worth: (post: Post) => number, overhead: number): Purchase[] {
    const post = this.postOf(tower);
    const now = worth(post);
    return post.kind.upgrades.flatMap((upgrade, line) => {
      const bought = tower.levels[line] ?? 0;
      const ahead = upgrade.levels.slice(bought, bought + LOOKAHEAD);
      let [stats, cost, gainPerCoin] = [post.stats, 0, 0];
      for (const level of ahead) {
        stats = { ...stats, ...level.changes };
        cost += level.cost + overhead;
        gainPerCoin = Math.max(gainPerCoin, (worth({ ...post, stats }) - now) / Math.max(1, cost));
      }
      const [next] = ahead;
      if (!next) return [];
      const order = { type: 'upgrade', tower: tower.id, line } as const;
      return [
        { order, cost: next.cost, gain: gainPerCoin * Math.max(1, next.cost), merit: gainPerCoin * this.opinion() },
      ];
    });
  }

  private opinion(spread = this.whim): number {
    return 1 + spread * (2 * nextFraction(this.random) - 1);
  }
}
