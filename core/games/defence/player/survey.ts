import { LIMITS } from '../../../formats/limits.ts';
import type { Point } from '../../../formats/map-file.ts';
import type { Board } from '../board.ts';
import { reachOf } from '../nearby.ts';
import { BURST_DIRECTIONS } from '../parts/attacks.ts';
import { groundRefusal } from '../placement.ts';
import { STEP } from '../quantities.ts';
import { lengthOf, type Stretch } from '../route.ts';
import type { Stats, TowerKind } from '../units/kinds.ts';

/** What a tower of some range sees from a spot. Lengths are in cells of walking, so a pause counts and a dash does not. */
export interface View {
  covered: number;
  /** The part of `covered` that a burst's eight shots cross. */
  inLanes: number;
  meanDistance: number;
  stretches: readonly Stretch[];
}

/** A tower that stands, or might. */
export interface TowerSite extends Point {
  kind: TowerKind;
  stats: Stats;
  view: View;
  /** The share of its view in which other towers show it hidden creeps. */
  detected?: number;
}

const SAMPLE_STEP = STEP / 4;
const MOST_SAMPLES = 400;
const MOST_SPOTS = 400;
/** Folds a point into one number. It is far from any round figure, so that no two points in use share one. */
const KEY_ROW = 1000 * Math.SQRT2 * LIMITS.mapSide;
/** Free placement is tried on a lattice this fine, in cells. */
const LATTICE = 1 / 3;

/** What the computer player knows of a map: where it could build, and what each spot overlooks. */
export class Survey {
  private spots: Point[] | undefined;
  private readonly views = new Map<number, Map<number, View>>();
  private readonly rankings = new Map<TowerKind, TowerSite[]>();

  constructor(private readonly board: Board) {}

  /** A new tower of a kind on every buildable point, with the best placed first. */
  spotsFor(kind: TowerKind): TowerSite[] {
    let ranking = this.rankings.get(kind);
    if (!ranking) {
      const road = kind.stats.attack === 'burst' ? 'inLanes' : 'covered';
      ranking = (this.spots ??= spotsOn(this.board)).map((at) => this.siteAt(at, kind, kind.stats));
      this.rankings.set(
        kind,
        ranking.sort((a, b) => b.view[road] - a.view[road]),
      );
    }
    return ranking;
  }

  siteAt({ x, y }: Point, kind: TowerKind, stats: Stats): TowerSite {
    return { x, y, kind, stats, view: this.viewFrom({ x, y }, stats.range) };
  }

  private viewFrom(at: Point, range: number): View {
    let views = this.views.get(range);
    if (!views) this.views.set(range, (views = new Map()));

    const key = at.x * KEY_ROW + at.y;
    let view = views.get(key);
    if (!view) views.set(key, (view = this.measure(at, reachOf(this.board, range))));
    return view;
  }

  private measure(at: Point, reach: number): View {
    const { route, rules } = this.board;
    const stretches = route.stretchesWithin(at.x, at.y, reach);
    const covered = stretches.reduce((sum, { from, to }) => sum + to - from, 0);
    const step = Math.max(SAMPLE_STEP, covered / MOST_SAMPLES);
    const laneWidth = rules.creepRadius + rules.shotRadius;
    let [samples, inLanes, distances] = [0, 0, 0];
    for (const { from, to } of stretches) {
      for (let progress = from + step / 2; progress < to; progress += step) {
        const point = route.pointAt(progress);
        const [dx, dy] = [point.x - at.x, point.y - at.y];
        samples++;
        distances += lengthOf(dx, dy);
        if (BURST_DIRECTIONS.some(([x, y]) => dx * x + dy * y > 0 && Math.abs(dx * y - dy * x) <= laneWidth)) inLanes++;
      }
    }
    return {
      covered: covered / STEP,
      inLanes: (inLanes * step) / STEP,
      meanDistance: distances / Math.max(1, samples),
      stretches,
    };
  }
}

/** Buildable points; on a large map, those with the most road close by. */
function spotsOn(board: Board): Point[] {
  const { map, rules, route } = board;
  const fine = rules.placement === 'free' && (map.width * map.height) / (LATTICE * LATTICE) < 10 * MOST_SPOTS;
  const pitch = fine ? LATTICE : 1;
  const usualRange = Math.min(...rules.towers.map((kind) => kind.stats.range)) + 1;
  const spots: { at: Point; road: number }[] = [];
  for (let row = 0; 0.5 + row * pitch < map.height; row++) {
    for (let column = 0; 0.5 + column * pitch < map.width; column++) {
      const at = { x: 0.5 + column * pitch, y: 0.5 + row * pitch };
      if (groundRefusal(board, at) !== null) continue;
      const road = route.stretchesWithin(at.x, at.y, usualRange).reduce((sum, { from, to }) => sum + to - from, 0);
      spots.push({ at, road });
    }
  }
  return spots
    .toSorted((a, b) => b.road - a.road)
    .slice(0, MOST_SPOTS)
    .map(({ at }) => at);
}
