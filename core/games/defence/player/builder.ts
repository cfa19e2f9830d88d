import { nextFraction, type Random } from '../../../play/random.ts';
import { towerKindOf, type Board } from '../board.ts';
import type { DefenceCommand } from '../commands.ts';
import { isCrowded } from '../placement.ts';
import type { Seat } from '../seat.ts';
import type { Tower } from '../state.ts';
import type { TowerKind } from '../units/kinds.ts';
import { upgradeRefusal, withChanges } from '../upgrades.ts';
import { Appraisal } from './appraisal.ts';
import { Survey, type TowerSite } from './survey.ts';
import { normalised, type Threat } from './threat.ts';

export interface Purchase {
  command: Extract<DefenceCommand, { type: 'build' | 'upgrade' }>;
  cost: number;
  /** What it adds to the defence, in the appraisal's unit. */
  gain: number;
  /** Gain for each coin, with this player's whims. */
  merit: number;
}

/** A standing tower, and for each upgrade line what it would be after each of the next few levels. */
interface Prospect {
  site: TowerSite;
  lines: { site: TowerSite; cost: number }[][];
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
  private readonly prospects = new WeakMap<Tower, Prospect>();
  /** For each kind of tower, the spots that were free when the board had `count` of `towers`. A sale makes a new list. */
  private readonly free = new Map<TowerKind, { towers: readonly Tower[]; count: number; spots: TowerSite[] }>();

  private readonly board: Board;

  constructor(
    private readonly seat: Seat,
    private readonly random: Random,
    private readonly whim = WHIM,
  ) {
    this.board = seat.board;
    this.survey = new Survey(seat.board);
  }

  /** What the standing towers are worth against some threats; about 1 when they just hold. */
  strength(threats: readonly Threat[]): number {
    const { firepower, delay } = this.totals(new Appraisal(this.board, threats));
    return firepower * (1 + delay / (1 + delay));
  }

  /** The best place for each kind of tower, and every next upgrade, best first. `overhead` counts against each on top of its price. */
  purchases(threats: readonly Threat[], overhead = 0): Purchase[] {
    const appraisal = new Appraisal(this.board, normalised(threats.map((threat) => this.byDanger(threat))));
    const totals = this.totals(appraisal);
    const delayWorth = totals.firepower / (1 + DELAY_SATURATION * totals.delay);
    const worth = (site: TowerSite): number => appraisal.firepower(site) + appraisal.delay(site) * delayWorth;
    const upgrades = this.board.towers.flatMap((tower) =>
      tower.busy || tower.owner !== this.seat.index ? [] : this.upgradesOf(tower, worth, overhead),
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
    let firepower = 0;
    let delay = 0;
    for (const tower of this.board.towers) {
      const { site } = this.prospectOf(tower);
      firepower += appraisal.firepower(site);
      delay += appraisal.delay(site);
    }
    return { firepower, delay };
  }

  /** It is asked for thousands of times between one upgrade and the next. */
  private prospectOf(tower: Tower): Prospect {
    const known = this.prospects.get(tower);
    if (known?.site.stats === tower.stats) return known;
    const kind = towerKindOf(this.board, tower);
    const lines = kind.upgrades.map(({ levels }, line) => {
      const bought = tower.levels[line] ?? 0;
      let { stats } = tower;
      return levels.slice(bought, bought + LOOKAHEAD).map(({ cost, changes }) => {
        stats = withChanges(stats, changes);
        return { site: this.survey.siteAt(tower, kind, stats), cost };
      });
    });
    const prospect = { site: this.survey.siteAt(tower, kind, tower.stats), lines };
    this.prospects.set(tower, prospect);
    return prospect;
  }

  private freeSpots(kind: TowerKind): TowerSite[] {
    const { towers } = this.board;
    let known = this.free.get(kind);
    if (known?.towers !== towers) known = { towers, count: 0, spots: this.survey.spotsFor(kind) };
    const built = towers.slice(known.count);
    const spots = built.length > 0 ? known.spots.filter((spot) => !isCrowded(built, spot)) : known.spots;
    this.free.set(kind, { towers, count: towers.length, spots });
    return spots;
  }

  private newTowers(worth: (site: TowerSite) => number, overhead: number): Purchase[] {
    const considered = FEWEST_SPOTS + this.whim * SPOTS_PER_WHIM;
    return this.seat.shop.flatMap((index) => {
      const kind = towerKindOf(this.board, { kind: index });
      let best: Purchase | undefined;
      const liking = this.opinion();
      for (const spot of this.freeSpots(kind).slice(0, Math.ceil(considered))) {
        const { x, y } = spot;
        const gain = worth(spot);
        const merit = (gain * liking * this.opinion(this.whim / 3)) / Math.max(1, kind.cost + overhead);
        if (!best || merit > best.merit)
          best = { command: { type: 'build', kind: index, x, y }, cost: kind.cost, gain, merit };
      }
      return best ?? [];
    });
  }

  private upgradesOf(tower: Tower, worth: (site: TowerSite) => number, overhead: number): Purchase[] {
    const { site, lines } = this.prospectOf(tower);
    const now = worth(site);
    return lines.flatMap((ahead, line) => {
      let cost = 0;
      let gainPerCoin = 0;
      for (const level of ahead) {
        cost += level.cost + overhead;
        gainPerCoin = Math.max(gainPerCoin, (worth(level.site) - now) / Math.max(1, cost));
      }
      const [next] = ahead;
      if (!next || upgradeRefusal(site.kind, tower.levels, line)) return [];
      const command = { type: 'upgrade', tower: tower.id, line } as const;
      return [
        { command, cost: next.cost, gain: gainPerCoin * Math.max(1, next.cost), merit: gainPerCoin * this.opinion() },
      ];
    });
  }

  private opinion(spread = this.whim): number {
    return 1 + spread * (2 * nextFraction(this.random) - 1);
  }
}
