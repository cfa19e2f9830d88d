import type { Random } from '../../../../play/random.ts';
import { creepKindOf, type Board } from '../../board.ts';
import { coverageOf } from '../../nearby.ts';
import { effectiveStats } from '../../parts/auras.ts';
import { SECOND } from '../../quantities.ts';
import type { Route } from '../../route.ts';
import type { War } from '../../rules/rules.ts';
import type { Seat } from '../../seat.ts';
import type { Tower } from '../../state.ts';
import { healthOfSent } from '../../war/sending.ts';
import { Builder } from '../builder.ts';
import { byRoad, withOffspring, type Threat } from '../threat.ts';

/** In cells. The appraisal divides by the spacing. */
const CLOSEST_SPACING = 0.01;

/** A threat, and what a board's towers are worth against it: about 1 when they just hold. */
export interface Matchup {
  threat: Threat;
  strength: number;
}

/** Judges the towers of one board, its own or an opponent's, against creeps that are sent there. */
export class Scout {
  readonly builder: Builder;
  private readonly board: Board;
  /** Kept only until a tower or the round changes, so that they are what a fresh look would give. */
  private readonly waves = new Map<string, Matchup[]>();
  private seen: { round: number; towers: Pick<Tower, 'id' | 'stats'>[] } = { round: 0, towers: [] };

  constructor(
    private readonly war: War,
    seat: Seat,
    random: Random,
    whim: number,
  ) {
    this.board = seat.board;
    this.builder = new Builder(seat, random, whim);
  }

  /** For a run of creeps with so much health each, and then for each kind that they spawn. Without a road, for its share on each. */
  against(kind: number, count: number, health: number, road?: number): Matchup[] {
    const creep = creepKindOf(this.board, { kind });
    const { speed } = creep;
    const spacing = Math.max(CLOSEST_SPACING, (speed * this.war.gap) / SECOND);
    const whole = { count, health, speed, kind: creep, spacing, weight: 1 };
    const shares = road === undefined ? byRoad(whole, this.board.roads) : [{ ...whole, road }];
    const threats = shares.flatMap((share) => withOffspring(share, this.board.rules));
    const strengths = this.builder.strengths(threats);
    return threats.map((threat, index) => ({ threat, strength: strengths[index] ?? 0 }));
  }

  /** The same for a wave that is sent in this round. */
  againstWave(kind: number, count: number): Matchup[] {
    this.forgetIfChanged();
    const key = `${kind} ${count}`;
    let matchups = this.waves.get(key);
    if (!matchups) {
      const health = healthOfSent(this.war, this.board.state.wave, creepKindOf(this.board, { kind }).health);
      this.waves.set(key, (matchups = this.against(kind, count, health)));
    }
    return matchups;
  }

  /** The share of the towers' fire that a creep at some progress has yet to walk through, going by what they cost. */
  shareAhead(route: Route, progress: number): number {
    let [ahead, whole] = [0, 0];
    for (const tower of this.board.towers) {
      for (const { from, to } of coverageOf(this.board, tower, effectiveStats(this.board, tower).range, route).whole) {
        ahead += tower.paid * Math.max(0, to - Math.max(from, progress));
        whole += tower.paid * (to - from);
      }
    }
    return whole > 0 ? ahead / whole : 1;
  }

  private forgetIfChanged(): void {
    const { towers, state } = this.board;
    const isAsSeen = ({ id, stats }: Tower, index: number): boolean => {
      const seen = this.seen.towers[index];
      return seen?.id === id && seen.stats === stats;
    };
    if (state.wave === this.seen.round && towers.length === this.seen.towers.length && towers.every(isAsSeen)) return;
    this.seen = { round: state.wave, towers: towers.map(({ id, stats }) => ({ id, stats })) };
    this.waves.clear();
  }
}
