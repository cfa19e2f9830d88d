import { OFF_FIELD_MARGIN, type GameMap, type Point } from '../../../core/formats/map-file.ts';
import { cellCentre, distanceToLeg, lengthOf } from '../../../core/games/defence/route.ts';

/** The editor's changes to a map. Each gives a new map, and takes the pointer in field coordinates. */

const GRAB_RADIUS = 0.35;
/** Corners of an even-paced road snap to half cells. */
const SNAP = 2;

export const BLANK_MAP: GameMap = {
  name: 'My map',
  width: 12,
  height: 9,
  pace: 'even',
  path: [],
  blocked: [],
  background: null,
  tint: 'BLUE',
};

const same = (a: Point | undefined, b: Point): boolean => a?.x === b.x && a.y === b.y;
const within = (value: number, cells: number, margin = 0): number =>
  Math.max(-margin, Math.min(cells - 1 + margin, value)) + 0;

function cellAt({ width, height }: GameMap, { x, y }: Point): Point {
  return { x: within(Math.floor(x), width), y: within(Math.floor(y), height) };
}

function pathPointAt(map: GameMap, pointer: Point): Point {
  if (map.pace === 'steps') return cellAt(map, pointer);
  const snap = (value: number, cells: number): number => within(Math.round((value - 0.5) * SNAP) / SNAP, cells);
  return { x: snap(pointer.x, map.width), y: snap(pointer.y, map.height) };
}

/** The last of the path's points under the pointer, or -1. */
export function pointUnder({ path }: GameMap, { x, y }: Point): number {
  return path.map(cellCentre).findLastIndex((point) => lengthOf(point.x - x, point.y - y) <= GRAB_RADIUS);
}

/** Where in the path a click adds a point: between two if it is on their road, else at the end. */
export function insertionAt({ path, pace }: GameMap, { x, y }: Point): number {
  const centres = path.map(cellCentre);
  const index = centres.findIndex((end, at) => {
    const start = centres[at - 1] ?? end;
    const [dx, dy] = [end.x - start.x, end.y - start.y];
    return at > 0 && distanceToLeg({ ...start, dx, dy, length: lengthOf(dx, dy) }, x, y) <= GRAB_RADIUS;
  });
  return index < 0 || pace === 'steps' ? path.length : index;
}

export function withPoint(map: GameMap, index: number, pointer: Point): GameMap {
  return { ...map, path: map.path.toSpliced(index, 0, pathPointAt(map, pointer)) };
}

export function withPointMoved(map: GameMap, index: number, pointer: Point): GameMap {
  const point = pathPointAt(map, pointer);
  return same(map.path[index], point) ? map : { ...map, path: map.path.with(index, point) };
}

export function withoutPoint(map: GameMap, index: number): GameMap {
  return index < 0 ? map : { ...map, path: map.path.toSpliced(index, 1) };
}

/** The cells after `from` on the way to `to`, one step across or down at a time. */
function cellsBetween(from: Point, to: Point): Point[] {
  const cells: Point[] = [];
  for (let { x, y } = from; x !== to.x || y !== to.y; cells.push({ x, y })) {
    if (Math.abs(to.x - x) >= Math.abs(to.y - y)) x += Math.sign(to.x - x);
    else y += Math.sign(to.y - y);
  }
  return cells;
}

/** Walks a stepped path on to the pointer's cell. */
export function withWalkTo(map: GameMap, pointer: Point): GameMap {
  const [last, cell] = [map.path.at(-1), cellAt(map, pointer)];
  return same(last, cell) ? map : { ...map, path: [...map.path, ...(last ? cellsBetween(last, cell) : [cell])] };
}

export function isBlocked(map: GameMap, pointer: Point): boolean {
  return map.blocked.some((cell) => same(cell, cellAt(map, pointer)));
}

/** Blocks or frees every cell that the pointer crossed. */
export function withBlocked(map: GameMap, from: Point, to: Point, blocked: boolean): GameMap {
  const crossed = [cellAt(map, from), ...cellsBetween(cellAt(map, from), cellAt(map, to))];
  const others = map.blocked.filter((cell) => !crossed.some((other) => same(other, cell)));
  const cells = blocked ? [...others, ...crossed] : others;
  return cells.length === map.blocked.length ? map : { ...map, blocked: cells };
}

export function resized(map: GameMap, width: number, height: number): GameMap {
  const margin = map.pace === 'even' && width >= map.width && height >= map.height ? OFF_FIELD_MARGIN : 0;
  const path = map.path.map(({ x, y }) => ({ x: within(x, width, margin), y: within(y, height, margin) }));
  return { ...map, width, height, path, blocked: map.blocked.filter(({ x, y }) => x < width && y < height) };
}

/** Keeps the road's shape: corners are joined cell by cell, or straight runs of cells become one leg. */
export function withPace(map: GameMap, pace: GameMap['pace']): GameMap {
  if (pace === map.pace) return map;
  if (pace === 'steps')
    return map.path.reduce((walked, point) => withWalkTo(walked, cellCentre(point)), {
      ...map,
      pace,
      path: [],
    } as GameMap);
  const moving = map.path.filter((point, index) => !same(map.path[index - 1], point));
  const corners = moving.filter((point, index) => {
    const [before, after] = [moving[index - 1], moving[index + 1]];
    return (
      !before ||
      !after ||
      !same({ x: point.x - before.x, y: point.y - before.y }, { x: after.x - point.x, y: after.y - point.y })
    );
  });
  return { ...map, pace, path: corners };
}
