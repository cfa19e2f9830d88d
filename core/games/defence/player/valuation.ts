import { elementAt } from '../../../element-at.ts';
import type { Appraisal } from './appraisal.ts';
import type { Change } from './layout.ts';
import type { TowerSite } from './survey.ts';

/** Slowing towers get in each other's way: each share of delay already bought halves this much of the next. */
const DELAY_SATURATION = 2.5;
/** Keeps the danger of a threat finite on an empty board. */
const BARE_MARGIN = 0.5;

/** What some towers come to against one threat. */
interface Total {
  firepower: number;
  delay: number;
}

export function totalsOf(appraisal: Appraisal, towers: readonly TowerSite[]): Total[] {
  const totals = appraisal.threats.map(() => ({ firepower: 0, delay: 0 }));
  for (const site of towers)
    appraisal.estimates(site).forEach(({ firepower, delay }, index) => {
      const total = elementAt(totals, index);
      total.firepower += firepower;
      total.delay += delay;
    });
  return totals;
}

/** About 1 when the towers just hold. */
export function strengthOf({ firepower, delay }: Total): number {
  return firepower * (1 + delay / (1 + delay));
}

/** What a change would add to a defence as it stands. A threat counts for more the less well it is handled. */
export class Valuation {
  /** For each threat: what a unit of firepower and of delay is worth, and the kills a wave that a unit of firepower makes. */
  private readonly prices: (Total & { kills: number })[];

  constructor(
    private readonly appraisal: Appraisal,
    towers: readonly TowerSite[],
  ) {
    const totals = totalsOf(appraisal, towers);
    const dangers = appraisal.threats.map(({ weight, growth = 1 }, index) => {
      const margin = BARE_MARGIN + strengthOf(elementAt(totals, index)) * growth;
      return weight / (margin * margin * margin);
    });
    const allDanger = dangers.reduce((sum, danger) => sum + danger, Number.MIN_VALUE);
    this.prices = totals.map(({ firepower, delay }, index) => {
      const share = elementAt(dangers, index) / allDanger;
      const { weight, count } = elementAt(appraisal.threats, index);
      return {
        firepower: share,
        delay: (share * firepower) / (1 + DELAY_SATURATION * delay),
        kills: (weight * count) / Math.max(1, firepower),
      };
    });
  }

  /** In the appraisal's unit. */
  gain({ added, removed }: Change): number {
    let gain = 0;
    for (const site of added) gain += this.worth(site);
    for (const site of removed) gain -= this.worth(site);
    return gain;
  }

  /** Money for each wave, from income and bounties. */
  earnings({ added, removed }: Change): number {
    let money = 0;
    for (const site of added) money += this.earned(site);
    for (const site of removed) money -= this.earned(site);
    return money;
  }

  private worth(site: TowerSite): number {
    return this.appraisal.estimates(site).reduce((sum, { firepower, delay }, index) => {
      const price = elementAt(this.prices, index);
      return sum + firepower * price.firepower + delay * price.delay;
    }, 0);
  }

  private earned(site: TowerSite): number {
    if (site.stats.effects.length === 0) return site.stats.income;
    return this.appraisal
      .estimates(site)
      .reduce(
        (sum, { firepower, bounty }, index) =>
          sum + bounty * Math.min(1, firepower) * elementAt(this.prices, index).kills,
        site.stats.income,
      );
  }
}
