import type { Board } from '../board.ts';
import { ATTACKS } from '../parts/attacks.ts';
import { isInAura } from '../parts/auras.ts';
import { isCrowded } from '../placement.ts';
import type { Tower } from '../state.ts';
import type { TowerKind } from '../units/kinds.ts';
import { isSupport } from './layout.ts';
import type { Survey, TowerSite } from './survey.ts';

/** Picks the few places for a new tower that are worth appraising. */
export class FreeSpots {
  /** For each kind of tower, the spots that were free when the board had `count` of `towers`. A sale makes a new list. */
  private readonly known = new Map<TowerKind, { towers: readonly Tower[]; count: number; spots: TowerSite[] }>();

  constructor(
    private readonly board: Board,
    private readonly survey: Survey,
  ) {}

  /** The `count` that see the most of each road, and as many again where it would help other towers or be helped. */
  promising(kind: TowerKind, count: number): TowerSite[] {
    const { towers } = this.board;
    const free = this.free(kind);
    const best = free.slice(0, count * this.board.routes.length);
    if (isSupport(kind.stats)) {
      const helped = (spot: TowerSite): number =>
        towers.reduce((sum, tower) => sum + (isInAura(spot, tower) ? tower.paid + 1 : 0), 0);
      const ranked = free.map((spot) => ({ spot, helped: helped(spot) })).sort((a, b) => b.helped - a.helped);
      return [...new Set([...best, ...ranked.slice(0, count).map(({ spot }) => spot)])];
    }
    // One that never fires leaves the good places to those that do.
    if (!ATTACKS[kind.stats.attack].launch && kind.upgrades.length === 0) return free.slice(-1);
    const supports = towers.filter(({ stats }) => isSupport(stats));
    if (supports.length === 0) return best;
    const helped = free.slice(best.length).filter((spot) => supports.some((source) => isInAura(source, spot)));
    return [...best, ...helped.slice(0, count)];
  }

  private free(kind: TowerKind): TowerSite[] {
    const { towers } = this.board;
    let known = this.known.get(kind);
    if (known?.towers !== towers) known = { towers, count: 0, spots: this.survey.spotsFor(kind) };
    const built = towers.slice(known.count);
    const spots = built.length > 0 ? known.spots.filter((spot) => !isCrowded(built, spot)) : known.spots;
    this.known.set(kind, { towers, count: towers.length, spots });
    return spots;
  }
}
