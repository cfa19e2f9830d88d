import type { Point } from '../../formats/map-file.ts';
import type { Board, Coverage } from './board.ts';
import type { Creep } from './creep.ts';
import type { Crowd } from './crowd.ts';
import { ROUNDING_GUARD } from './quantities.ts';
import { compareRows } from './ranking.ts';
import type { Route, Stretch } from './route.ts';
import type { Hits, Stats } from './units/kinds.ts';

const INNER_SHARE = 0.4;
/** In cells. In a crowd the nearest creep is nearly always this close, and the rest need not be measured. */
const CLOSE_BY = 0.1;

/** The rows of the living creeps on some stretches of the path, given from the exit back, that pass a test. */
export function rowsOn(
  crowd: Crowd,
  stretches: readonly Stretch[],
  test: (progress: number) => boolean = () => true,
): number[] {
  const { progress, health } = crowd.columns;
  const found: number[] = [];
  for (const { from, to } of stretches) {
    const end = crowd.firstRowShortOf(from);
    for (let row = crowd.firstRowBehind(to); row < end; row++) {
      const reached = progress[row] ?? 0;
      if (reached >= from && reached <= to && (health[row] ?? 0) > 0 && test(reached)) found.push(row);
    }
  }
  return found;
}

/** The parts of a path within `radius` of a point, from the exit back, which is the order of the creeps. */
export function stretchesNear(route: Route, x: number, y: number, radius: number): Stretch[] {
  return route.stretchesWithin(x, y, radius).reverse();
}

/** The creeps whose centres are within `radius` of a point, crowd by crowd and the furthest along first. */
export function creepsNear(board: Board, { x, y }: Point, radius: number, hits: Hits): Creep[] {
  const byCrowd = board.creeps.reachedBy(hits).map((crowd) => {
    if (crowd.size === 0) return [];
    const { route } = crowd;
    const isInside = (progress: number): boolean =>
      Math.sqrt(route.squaredDistance(progress, x, y)) <= radius + ROUNDING_GUARD;
    const rows = rowsOn(crowd, stretchesNear(route, x, y, radius), isInside);
    board.workLeft -= rows.length;
    return crowd.inOrder(rows);
  });
  // With thousands in a blast, `flatMap` would take a third of the tick.
  return ([] as Creep[]).concat(...byCrowd);
}

/** The nearest of `creepsNear` that passes a test, and of equals the first. It lists and sorts none of them. */
export function nearestCreep(
  board: Board,
  from: Point,
  radius: number,
  hits: Hits,
  test: (creep: Creep) => boolean,
): Creep | undefined {
  const closeBy = radius > CLOSE_BY ? nearestWithin(board, from, CLOSE_BY, hits, test) : undefined;
  return closeBy ?? nearestWithin(board, from, radius, hits, test);
}

function nearestWithin(
  board: Board,
  { x, y }: Point,
  radius: number,
  hits: Hits,
  test: (creep: Creep) => boolean,
): Creep | undefined {
  let nearest: Creep | undefined;
  let least = Infinity;
  for (const crowd of board.creeps.reachedBy(hits)) {
    if (crowd.size === 0) continue;
    const { route, columns } = crowd;
    for (const row of rowsOn(crowd, stretchesNear(route, x, y, radius))) {
      const squared = route.squaredDistance(columns.progress[row] ?? 0, x, y);
      if (Math.sqrt(squared) > radius + ROUNDING_GUARD) continue;
      board.workLeft--;
      const isBetter =
        squared < least ||
        (squared === least && nearest?.crowd === crowd && compareRows(columns, row, nearest.row) < 0);
      if (!isBetter || !test(crowd.at(row))) continue;
      nearest = crowd.at(row);
      least = squared;
    }
  }
  return nearest;
}

export function creepsInRange(board: Board, from: Point, { range, hits }: Stats): Creep[] {
  return creepsNear(board, from, reachOf(board, range), hits).filter((creep) =>
    isInRange(board, range, creep.squaredDistanceTo(from)),
  );
}

/** The parts of a route that a tower reaches. A loaded tower asks every tick, so they are remembered. */
export function coverageOf(board: Board, tower: Point, range: number, route: Route): Coverage {
  let known = board.coverage.get(tower);
  if (known?.range !== range) board.coverage.set(tower, (known = { range, byRoute: new Map() }));
  let coverage = known.byRoute.get(route);
  if (!coverage) {
    const within = (radius: number): Stretch[] => stretchesNear(route, tower.x, tower.y, radius);
    const reach = reachOf(board, range);
    known.byRoute.set(route, (coverage = { whole: within(reach), inner: within(reach * INNER_SHARE) }));
  }
  return coverage;
}

/** How far from a tower a creep's centre can be. */
export function reachOf({ rules }: Pick<Board, 'rules'>, range: number): number {
  return rules.rangeTest === 'touching' ? range + rules.creepRadius : range;
}

export function isInRange(board: Board, range: number, squaredDistance: number): boolean {
  const reach = reachOf(board, range);
  return board.rules.rangeTest === 'touching' ? squaredDistance <= reach * reach : squaredDistance < reach * reach;
}
