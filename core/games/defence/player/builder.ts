import { elementAt } from '../../../element-at.ts';
import { nextFraction, type Random } from '../../../play/random.ts';
import { towerKindOf, type Board } from '../board.ts';
import type { DefenceCommand } from '../commands.ts';
import type { Seat } from '../seat.ts';
import type { Tower } from '../state.ts';
import { nextLevel, refundFor } from '../upgrades.ts';
import { Appraisal } from './appraisal.ts';
import { FreeSpots } from './free-spots.ts';
import { Layout } from './layout.ts';
import { Survey, type TowerSite } from './survey.ts';
import type { Threat } from './threat.ts';
import { excludes, upgradePlans, type UpgradePlan } from './upgrade-plans.ts';
import { strengthOf, totalsOf, Valuation } from './valuation.ts';

export interface Purchase {
  command: Extract<DefenceCommand, { type: 'build' | 'upgrade' }>;
  cost: number;
  /** What it adds to the defence, in the appraisal's unit. */
  gain: number;
  /** Gain for each coin, with this player's whims. */
  merit: number;
}

export interface Sale {
  tower: Tower;
  refund: number;
  /** What the defence would lose for each coin of the refund. It compares with a purchase's merit. */
  merit: number;
}

/** What a purchase brings, with the upgrades that it leads to. `price` is of them all. */
interface Judgement {
  gain: number;
  price: number;
  /** Money for each wave. */
  earnings: number;
}

interface Option extends Judgement, Pick<Purchase, 'command' | 'cost'> {
  liking: number;
}

interface JudgedPlan extends Judgement {
  plan: UpgradePlan;
}

/** A standing tower, and what it could be upgraded to. */
interface Prospect {
  site: TowerSite;
  plans: (UpgradePlan & { site: TowerSite })[];
}

/** How far opinions stray, so that each seed plays its own game. */
const WHIM = 0.15;
/** It weighs only the best free spots for each kind of tower; a more whimsical player, worse ones too. */
const FEWEST_SPOTS = 4;
const SPOTS_PER_WHIM = 40;
/** It passes over an upgrade that rules out a greater one, unless that gives less than this share as much for a coin. */
const WORTH_WAITING_FOR = 0.4;
/** It builds a tower for what it will become only if its money, and this share of what it has spent, would pay for that. */
const NEAR_MEANS = 0.15;

/** Ranks what could be built, upgraded or sold on a board. It sees only what a person at that board would. */
export class Builder {
  private readonly board: Board;
  private readonly survey: Survey;
  private readonly spots: FreeSpots;
  private readonly prospects = new WeakMap<Tower, Prospect>();
  private readonly laterForms = new WeakMap<TowerSite, Prospect['plans']>();
  /** Asking again with the same list of threats is quick. */
  private readonly appraisals = new WeakMap<readonly Threat[], Appraisal>();
  private lastLayout: Layout;

  constructor(
    private readonly seat: Seat,
    private readonly random: Random,
    private readonly whim = WHIM,
  ) {
    this.board = seat.board;
    this.survey = new Survey(seat.board);
    this.spots = new FreeSpots(seat.board, this.survey);
    this.lastLayout = new Layout(this.survey, []);
  }

  /** What the standing towers are worth against some threats; about 1 when they just hold. */
  strength(threats: readonly Threat[]): number {
    return this.strengths(threats).reduce((sum, each, index) => sum + each * elementAt(threats, index).weight, 0);
  }

  /** The same against each threat by itself. */
  strengths(threats: readonly Threat[]): number[] {
    return totalsOf(this.appraisalOf(threats), this.layout().fighting).map(strengthOf);
  }

  /**
   * The best place for each kind of tower, and every next upgrade, best first. `overhead` counts against each on top of
   * its price. Income and bounties count for `paydays` waves or rounds, at what money would buy now.
   */
  purchases(threats: readonly Threat[], overhead = 0, paydays = 0): Purchase[] {
    const layout = this.layout();
    const valuation = new Valuation(this.appraisalOf(threats), layout.fighting);
    const builds = this.seat.shop.map((kind) => this.newTowers(kind, layout, valuation, overhead));
    const upgrades = this.ownTowers().map((tower) => ({
      tower,
      plans: this.judgedPlans(tower, layout, valuation, overhead),
    }));
    const gainPerCoin = [...builds.flat(), ...upgrades.flatMap(({ plans }) => plans)].reduce(
      (most, { gain, price }) => Math.max(most, gain / price),
      0,
    );
    const worthOf = ({ gain, earnings }: Judgement): number => gain + earnings * paydays * gainPerCoin;
    const asPurchase = (option: Option): Purchase => {
      const { command, cost, price, liking } = option;
      const merit = worthOf(option) / price;
      return { command, cost, gain: merit * Math.max(1, cost), merit: merit * liking };
    };
    return [...builds, ...upgrades.flatMap(({ tower, plans }) => this.upgradesOf(tower, plans, worthOf))]
      .flatMap((options) => options.map(asPurchase).sort(byMerit).slice(0, 1))
      .filter(({ gain }) => gain > 0)
      .sort(byMerit);
  }

  /** Its towers that earn no income, those that would be missed least for their refund first. */
  sales(threats: readonly Threat[]): Sale[] {
    const layout = this.layout();
    const valuation = new Valuation(this.appraisalOf(threats), layout.fighting);
    return this.ownTowers()
      .flatMap((tower) => {
        const refund = refundFor(this.board.rules, tower);
        const loss = -valuation.gain(layout.change(this.prospectOf(tower).site, undefined));
        return refund > 0 && tower.stats.income === 0 ? { tower, refund, merit: loss / refund } : [];
      })
      .sort((a, b) => a.merit - b.merit);
  }

  private ownTowers(): Tower[] {
    return this.board.towers.filter(({ busy, owner }) => !busy && owner === this.seat.index);
  }

  private appraisalOf(threats: readonly Threat[]): Appraisal {
    let appraisal = this.appraisals.get(threats);
    if (!appraisal) this.appraisals.set(threats, (appraisal = new Appraisal(this.board, threats)));
    return appraisal;
  }

  private layout(): Layout {
    const standing = this.board.towers.map((tower) => this.prospectOf(tower).site);
    const last = this.lastLayout.standing;
    const isSame = last.length === standing.length && last.every((site, index) => site === standing[index]);
    return isSame ? this.lastLayout : (this.lastLayout = new Layout(this.survey, standing));
  }

  /** It is asked for thousands of times between one upgrade and the next. */
  private prospectOf(tower: Tower): Prospect {
    const known = this.prospects.get(tower);
    if (known?.site.stats === tower.stats) return known;
    const kind = towerKindOf(this.board, tower);
    const plans = upgradePlans(kind, tower.levels, tower.stats).map((plan) => ({
      ...plan,
      site: this.survey.siteAt(tower, kind, plan.stats),
    }));
    const prospect = { site: this.survey.siteAt(tower, kind, tower.stats), plans };
    this.prospects.set(tower, prospect);
    return prospect;
  }

  private newTowers(index: number, layout: Layout, valuation: Valuation, overhead: number): Option[] {
    const kind = towerKindOf(this.board, { kind: index });
    const liking = this.opinion();
    const spots = this.spots.promising(kind, Math.ceil(FEWEST_SPOTS + this.whim * SPOTS_PER_WHIM));
    const options = spots.map((spot): Option => {
      const change = layout.change(undefined, spot);
      return {
        command: { type: 'build', kind: index, x: spot.x, y: spot.y },
        cost: kind.cost,
        price: Math.max(1, kind.cost + overhead),
        gain: valuation.gain(change),
        earnings: valuation.earnings(change),
        liking: liking * this.opinion(this.whim / 3),
      };
    });
    const best = options.reduce((top, { gain }, at) => (gain > elementAt(options, top).gain ? at : top), 0);
    const [option, spot] = [options[best], spots[best]];
    if (!option || !spot) return options;
    const means = this.seat.money + this.seat.tally.spent * NEAR_MEANS;
    const grown = this.laterFormsOf(spot)
      .filter(({ cost }) => kind.cost + cost <= means)
      .map(({ site, cost, lines }): Option => {
        const change = layout.change(undefined, site);
        const price = option.price + cost + overhead * lines.length;
        return { ...option, price, gain: valuation.gain(change), earnings: valuation.earnings(change) };
      });
    return [...options, ...grown];
  }

  /** Upgrades that others lead up to may make a new tower into something that its own figures give no hint of. */
  private laterFormsOf(spot: TowerSite): Prospect['plans'] {
    let forms = this.laterForms.get(spot);
    if (!forms) {
      const { kind } = spot;
      const unbought = kind.upgrades.map(() => 0);
      forms = upgradePlans(kind, unbought, kind.stats)
        .filter(({ lines }) => new Set(lines).size > 1)
        .map((plan) => ({ ...plan, site: this.survey.siteAt(spot, kind, plan.stats) }));
      this.laterForms.set(spot, forms);
    }
    return forms;
  }

  private judgedPlans(tower: Tower, layout: Layout, valuation: Valuation, overhead: number): JudgedPlan[] {
    const { site, plans } = this.prospectOf(tower);
    return plans.map((plan) => {
      const change = layout.change(site, plan.site);
      const price = Math.max(1, plan.cost + overhead * plan.lines.length);
      return { plan, price, gain: valuation.gain(change), earnings: valuation.earnings(change) };
    });
  }

  /** For each line, the plans that begin with it. */
  private upgradesOf(tower: Tower, judged: JudgedPlan[], worthOf: (plan: Judgement) => number): Option[][] {
    const { site } = this.prospectOf(tower);
    const isOutdone = (one: JudgedPlan, other: JudgedPlan): boolean =>
      worthOf(other) > worthOf(one) &&
      worthOf(other) / other.price > (WORTH_WAITING_FOR * worthOf(one)) / one.price &&
      excludes(site.kind, one.plan, other.plan);
    const kept = judged.filter((one) => !judged.some((other) => isOutdone(one, other)));
    return site.kind.upgrades.map((_, line) => {
      const command = { type: 'upgrade', tower: tower.id, line } as const;
      const [cost, liking] = [nextLevel(site.kind, tower.levels, line)?.cost ?? 0, this.opinion()];
      return kept
        .filter(({ plan }) => plan.lines[0] === line)
        .map(({ price, gain, earnings }) => ({ command, cost, price, gain, earnings, liking }));
    });
  }

  private opinion(spread = this.whim): number {
    return 1 + spread * (2 * nextFraction(this.random) - 1);
  }
}

function byMerit(a: Purchase, b: Purchase): number {
  return b.merit - a.merit;
}
