import { elementAt } from '../../../core/element-at.ts';
import { OFF_FIELD_MARGIN, type GameMap, type Point } from '../../../core/formats/map-file.ts';
import { roadsOf, withRoads, type Road } from '../../../core/formats/roads.ts';
import { cellCentre, distanceToLeg, lengthOf } from '../../../core/games/defence/route.ts';

/** The editor's changes to a map. Each gives a new map, and takes the pointer in field coordinates.
 * Those to a path work on the map as `editRoad` hands it over: with one road, whose points say which are underground. */

type PathPoint = Point & { underground?: boolean };
export type RoadMap = Omit<GameMap, 'path'> & { path: PathPoint[] };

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
  drawsRoad: true,
  tint: 'OFF',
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

export function roadMapOf(map: GameMap, index: number): RoadMap {
  const { path, tunnels } = elementAt(roadsOf(map), index);
  const underground = new Set(tunnels);
  return { ...map, path: path.map((point, at) => ({ ...point, underground: underground.has(at) })) };
}

export function editRoad(map: GameMap, index: number, edit: (road: RoadMap) => RoadMap): GameMap {
  const before = roadMapOf(map, index);
  const { path } = edit(before);
  if (path === before.path) return map;
  const tunnels = path.flatMap(({ underground }, at) => (underground && at > 0 ? at : []));
  return withRoadChanged(map, index, { path: path.map(({ x, y }) => ({ x, y })), tunnels });
}

function editRoads(map: GameMap, edit: (road: RoadMap) => RoadMap): GameMap {
  return roadsOf(map).reduce((edited, _, index) => editRoad(edited, index, edit), map);
}

export function withRoadChanged(map: GameMap, index: number, change: Partial<Road>): GameMap {
  return withRoads(
    map,
    roadsOf(map).map((road, at) => (at === index ? { ...road, ...change } : road)),
  );
}

export function withNewRoad(map: GameMap): GameMap {
  const roads = roadsOf(map);
  let number = roads.length + 1;
  while (roads.some(({ name }) => name === `road-${number}`)) number++;
  return withRoads(map, [...roads, { name: `road-${number}`, weight: 1, path: [], tunnels: [] }]);
}

export function withoutRoad(map: GameMap, index: number): GameMap {
  return withRoads(map, roadsOf(map).toSpliced(index, 1));
}

/** The last of the path's points under the pointer, or -1. */
export function pointUnder({ path }: GameMap, { x, y }: Point): number {
  return path.map(cellCentre).findLastIndex((point) => lengthOf(point.x - x, point.y - y) <= GRAB_RADIUS);
}

/** The index of the point that ends the step under the pointer, or -1. */
export function stepUnder({ path }: GameMap, { x, y }: Point): number {
  const centres = path.map(cellCentre);
  const distances = centres.map((end, at) => {
    const start = centres[at - 1];
    const [dx, dy] = [end.x - (start?.x ?? 0), end.y - (start?.y ?? 0)];
    return start ? distanceToLeg({ ...start, dx, dy, length: lengthOf(dx, dy) }, x, y) : Infinity;
  });
  return distances.indexOf(distances.reduce((least, distance) => Math.min(least, distance), GRAB_RADIUS));
}

/** Where in the path a click adds a point: between two if it is on their road, else at the end. */
export function insertionAt(map: GameMap, pointer: Point): number {
  const index = stepUnder(map, pointer);
  return index < 0 || map.pace === 'steps' ? map.path.length : index;
}

export function withPoint(map: RoadMap, index: number, pointer: Point): RoadMap {
  const point = { ...pathPointAt(map, pointer), underground: map.path[index]?.underground };
  return { ...map, path: map.path.toSpliced(index, 0, point) };
}

export function withPointMoved(map: RoadMap, index: number, pointer: Point): RoadMap {
  const [old, point] = [map.path[index], pathPointAt(map, pointer)];
  return !old || same(old, point) ? map : { ...map, path: map.path.with(index, { ...old, ...point }) };
}

export function withTunnel(map: RoadMap, pointer: Point, underground: boolean): RoadMap {
  const index = stepUnder(map, pointer);
  const point = map.path[index];
  return !point || point.underground === underground
    ? map
    : { ...map, path: map.path.with(index, { ...point, underground }) };
}

export function withoutPoint(map: RoadMap, index: number): RoadMap {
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
export function withWalkTo(map: RoadMap, pointer: Point, underground = false): RoadMap {
  const [last, cell] = [map.path.at(-1), cellAt(map, pointer)];
  const steps = (last ? cellsBetween(last, cell) : [cell]).map((step) => ({ ...step, underground }));
  return steps.length === 0 ? map : { ...map, path: [...map.path, ...steps] };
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
  const fit = (point: PathPoint): PathPoint => ({
    ...point,
    x: within(point.x, width, margin),
    y: within(point.y, height, margin),
  });
  const fitted = editRoads(map, (road) => ({ ...road, path: road.path.map(fit) }));
  return { ...fitted, width, height, blocked: map.blocked.filter(({ x, y }) => x < width && y < height) };
}

/** Keeps the road's shape: corners are joined cell by cell, or straight runs of cells become one leg. */
export function withPace(map: GameMap, pace: GameMap['pace']): GameMap {
  return pace === map.pace ? map : { ...editRoads(map, pace === 'steps' ? asSteps : asCorners), pace };
}

function asSteps(map: RoadMap): RoadMap {
  return map.path.reduce<RoadMap>((walked, point) => withWalkTo(walked, cellCentre(point), point.underground), {
    ...map,
    path: [],
  });
}

function asCorners(map: RoadMap): RoadMap {
  const moving = map.path.filter((point, index) => !same(map.path[index - 1], point));
  const corners = moving.filter((point, index) => {
    const [before, after] = [moving[index - 1], moving[index + 1]];
    return (
      !before ||
      !after ||
      after.underground !== point.underground ||
      !same({ x: point.x - before.x, y: point.y - before.y }, { x: after.x - point.x, y: after.y - point.y })
    );
  });
  return { ...map, path: corners };
}
