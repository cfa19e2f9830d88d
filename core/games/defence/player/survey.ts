import { elementAt } from '../../../element-at.ts';
import { LIMITS } from '../../../formats/limits.ts';
import type { Point } from '../../../formats/map-file.ts';
import type { Board } from '../board.ts';
import { reachOf } from '../nearby.ts';
import { BURST_DIRECTIONS } from '../parts/attacks.ts';
import { groundRefusal } from '../placement.ts';
import { STEP } from '../quantities.ts';
import { lengthOf, type Route, type Stretch } from '../route.ts';
import type { Stats, TowerKind } from '../units/kinds.ts';

/** What a tower of some range sees of one route from a spot. Lengths are in cells of walking, so a pause counts and a dash does not. */
export interface View {
  covered: number;
  /** The part of `covered` that a burst's eight shots cross. */
  inLanes: number;
  meanDistance: number;
  stretches: readonly Stretch[];
}

/** Of each route that is in sight. */
type Views = ReadonlyMap<Route, View>;

/** A tower that stands, or might. */
export interface TowerSite extends Point {
  kind: TowerKind;
  stats: Stats;
  views: Views;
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
  private readonly views = new Map<number, Map<number, Views>>();
  private readonly rankings = new Map<TowerKind, TowerSite[]>();

  constructor(private readonly board: Board) {}

  /** A new tower of a kind on every buildable point, with the best placed first. */
  spotsFor(kind: TowerKind): TowerSite[] {
    let ranking = this.rankings.get(kind);
    if (!ranking) {
      const road = kind.stats.attack === 'burst' ? 'inLanes' : 'covered';
      const sites = (this.spots ??= spotsOn(this.board)).map((at) => this.siteAt(at, kind, kind.stats));
      ranking = bestForEachRoad(this.board, sites, ({ views }, route) => views.get(route)?.[road] ?? 0);
      this.rankings.set(kind, ranking);
    }
    return ranking;
  }

  siteAt({ x, y }: Point, kind: TowerKind, stats: Stats): TowerSite {
    return { x, y, kind, stats, views: this.viewsFrom({ x, y }, stats.range) };
  }

  private viewsFrom(at: Point, range: number): Views {
    let byPoint = this.views.get(range);
    if (!byPoint) this.views.set(range, (byPoint = new Map()));

    const key = at.x * KEY_ROW + at.y;
    let views = byPoint.get(key);
    if (!views) {
      const routes = new Set(this.board.creeps.crowds.map(({ route }) => route));
      const all = [...routes].map((route) => [route, this.measure(route, at, reachOf(this.board, range))] as const);
      byPoint.set(key, (views = new Map(all.filter(([, { covered }]) => covered > 0))));
    }
    return views;
  }

  private measure(route: Route, at: Point, reach: number): View {
    const { rules } = this.board;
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

/** The best for each road in turn, then the second best, and so on, so that no road goes without. */
function bestForEachRoad<T>({ routes }: Board, spots: readonly T[], seen: (spot: T, route: Route) => number): T[] {
  const rankings = routes.map((route) =>
    spots.map((spot) => ({ spot, seen: seen(spot, route) })).sort((a, b) => b.seen - a.seen),
  );
  return [...new Set(spots.flatMap((_, rank) => rankings.map((ranking) => elementAt(ranking, rank).spot)))];
}

/** Buildable points; on a large map, those with the most road close by. */
function spotsOn(board: Board): Point[] {
  const { map, rules } = board;
  const fine = rules.placement === 'free' && (map.width * map.height) / (LATTICE * LATTICE) < 10 * MOST_SPOTS;
  const pitch = fine ? LATTICE : 1;
  const usualRange = Math.min(...rules.towers.map((kind) => kind.stats.range)) + 1;
  const spots: Point[] = [];
  for (let row = 0; 0.5 + row * pitch < map.height; row++) {
    for (let column = 0; 0.5 + column * pitch < map.width; column++) {
      const at = { x: 0.5 + column * pitch, y: 0.5 + row * pitch };
      if (groundRefusal(board, at) === null) spots.push(at);
    }
  }
  const roadNear = ({ x, y }: Point, route: Route): number =>
    route.stretchesWithin(x, y, usualRange).reduce((sum, { from, to }) => sum + to - from, 0);
  return bestForEachRoad(board, spots, roadNear).slice(0, MOST_SPOTS);
}
