import { entryId } from './ini-entries.ts';
import { LIMITS } from './limits.ts';
import { sortLines, type MapLines, type Setting, type WrittenPoint } from './map-lines.ts';
import { ProblemLog, quote, type Parsed, type Span } from './problems.ts';
import { leadsSomewhere, roadsOf, withRoads, type Road } from './roads.ts';
import { unknownTerrain } from './terrains.ts';
import { complaint, decimal, label, oneOf, readNumber, whole, yesNo, type ValueType } from './values.ts';
import { checkVersion } from './version.ts';

export interface Point {
  x: number;
  y: number;
}

export const TINTS = ['OFF', 'GRAY', 'WHITE', 'BLUE', 'RED', 'YELLOW', 'MAGENTA', 'CYAN', 'GREEN'] as const;
export type Tint = (typeof TINTS)[number];

/** Points name cells, from the top left; a creep walks through the middle of each. */
export interface GameMap {
  name: string | null;
  width: number;
  height: number;
  /** `steps`: each step between points takes the same time. `even`: points are corners, and creeps move by distance. */
  pace: 'steps' | 'even';
  /** That of the first road. */
  path: Point[];
  /** Absent for one plain road. `roadsOf` reads them, and `withRoads` sets them. */
  roads?: Road[];
  blocked: Point[];
  background: string | null;
  /** Road and blocked cells are drawn over the background too. */
  drawsRoad?: boolean;
  tint: Tint;
  /** The name of one of the theme's terrains. Without it, the tint chooses one. */
  terrain?: string;
}

const MAP_VERSION = 1;
const DEFAULT_SIDE = 16;
/** How far outside the field an even-paced road may start or end, in cells. */
export const OFF_FIELD_MARGIN = 2;

const size: ValueType<[number, number]> = {
  accepts: `WIDTHxHEIGHT, each from 2 to ${LIMITS.mapSide}`,
  parse(text) {
    const [width, height, ...rest] = text.split(/[x×]/i).map((side) => whole(2, LIMITS.mapSide).parse(side.trim()));
    return width && height && rest.length === 0 ? [width, height] : undefined;
  },
};

/** With `terrains`, any other terrain gets a warning. A player is given none, since a theme may add it. */
export function parseMapFile(file: string, text: string, terrains?: readonly string[]): Parsed<GameMap> {
  const log = new ProblemLog(file);
  const lines = sortLines(log, text);
  const setting = <T>(key: Setting, type: ValueType<T>, severity: 'error' | 'warning'): T | undefined => {
    const span = lines.settings.get(key);
    const value = span && type.parse(span.text);
    if (span && value === undefined) log.report(severity, span, complaint(key, span.text, type));
    return value;
  };
  checkVersion(log, lines.settings.get('VERSION'), MAP_VERSION);
  const stated = setting('SIZE', size, 'error');
  // After a bad SIZE, the largest field keeps every point from being reported as well.
  const side = lines.settings.has('SIZE') ? LIMITS.mapSide : DEFAULT_SIDE;
  const [width, height] = stated ?? [side, side];
  const pace = setting('SPEED', oneOf('steps', 'even'), 'error') ?? 'steps';

  const { roads, blocked } = readPoints(log, lines, pace, { x: width, y: height });
  checkRoads(log, lines, roads);

  const name = setting('NAME', label(), 'warning') ?? null;
  const tint = setting('SET_ALPHA_BACKGROUND_COLOR', oneOf(...TINTS), 'warning') ?? 'OFF';
  const drawsRoad = setting('DRAW_ROAD', yesNo, 'warning');
  const terrain = setting('TERRAIN', entryId, 'warning');
  const map = {
    name,
    width,
    height,
    pace,
    path: [],
    blocked,
    background: lines.background,
    tint,
    ...(terrain && { terrain }),
  };
  const warning = terrains && unknownTerrain(map, terrains);
  if (warning) log.warn(lines.settings.get('TERRAIN') ?? 1, warning);
  return log.result(withRoads({ ...map, ...(drawsRoad && { drawsRoad }) }, roads));
}

const cell = (cells: number): ValueType<number> => whole(0, cells - 1);
const corner = (cells: number): ValueType<number> => decimal(-OFF_FIELD_MARGIN, cells - 1 + OFF_FIELD_MARGIN);

/** Points that only need a larger field are one error, which gives the size to write. */
function readPoints(
  log: ProblemLog,
  lines: MapLines,
  pace: GameMap['pace'],
  field: Point,
): { roads: Road[]; blocked: Point[] } {
  const needed = { ...field };
  let firstOutside: Span | undefined;
  const read = (axis: keyof Point, span: Span, typeOn: typeof cell): number => {
    const value = typeOn(LIMITS.mapSide).parse(span.text);
    if (value === undefined || typeOn(field[axis]).parse(span.text) !== undefined)
      return readNumber(log, axis, span, typeOn(field[axis]));
    firstOutside ??= span;
    needed[axis] = Math.max(needed[axis], Math.min(Math.ceil(value) + 1, LIMITS.mapSide));
    return value;
  };
  const points = (pairs: WrittenPoint[], typeOn: typeof cell): Point[] =>
    pairs.map(([x, y]) => ({ x: read('x', x, typeOn), y: read('y', y, typeOn) }));
  const roads = lines.roads.map(({ header, ...road }) => ({
    ...road,
    path: points(road.path, pace === 'even' ? corner : cell),
  }));
  const blocked = points(lines.blocked, cell);
  if (firstOutside) {
    const fix = lines.settings.has('SIZE') ? 'Change its size to' : 'Add the line';
    log.error(
      firstOutside,
      `The map reaches beyond the field of ${field.x}x${field.y} cells, which count from 0. ${fix} SIZE:${needed.x}x${needed.y}.`,
    );
  }
  return { roads, blocked };
}

function checkRoads(log: ProblemLog, lines: MapLines, roads: Road[]): void {
  const points = lines.roads.flatMap(({ path }) => path);
  const excess = points[LIMITS.mapPoints];
  if (excess) log.error(excess[0], `The path has ${points.length} points; the limit is ${LIMITS.mapPoints}.`);
  const mayBeMendedAbove = log.errorCount > 0 && (points.length > 0 || lines.blocked.length === 0);
  if (mayBeMendedAbove) return;
  const cause = lines.blocked.length > 0 ? ' Lines with a semicolon (x;y) are blocked cells, not path points.' : '';
  for (const [index, { header, name, path }] of lines.roads.entries()) {
    if (leadsSomewhere(roads[index]?.path ?? [])) continue;
    const subject = header ? `The road ${quote(name)}` : 'The path';
    log.error(
      header ?? path[0]?.[0] ?? 1,
      `${subject} needs at least two different points, one "x,y" to a line.${cause}`,
    );
  }
  if (roads.every(({ weight }) => weight === 0))
    log.error(lines.roads[0].header ?? 1, 'At least one road needs a weight above 0.');
}

function linesOfRoad({ path, tunnels }: Road): string[] {
  const underground = new Set(tunnels);
  return path.flatMap(({ x, y }, index) => [
    ...(underground.has(index) && !underground.has(index - 1) ? ['TUNNEL:on'] : []),
    `${x},${y}`,
    ...(underground.has(index) && !underground.has(index + 1) ? ['TUNNEL:off'] : []),
  ]);
}

/** The text that `parseMapFile` reads back as the same map. */
export function formatMapFile(map: GameMap): string {
  const lines = [
    `VERSION:${MAP_VERSION}`,
    map.name === null ? [] : `NAME:${map.name}`,
    `SIZE:${map.width}x${map.height}`,
    `SPEED:${map.pace}`,
    `SET_ALPHA_BACKGROUND_COLOR:${map.tint}`,
    map.terrain ? `TERRAIN:${map.terrain}` : [],
    map.background ?? [],
    map.drawsRoad ? 'DRAW_ROAD:yes' : [],
    roadsOf(map).flatMap((road) => [
      '',
      map.roads ? `ROAD:${road.name}:${road.weight}` : '# The path from entry to exit',
      ...linesOfRoad(road),
    ]),
    map.blocked.length > 0 ? ['', '# Cells where nothing can be built'] : [],
    map.blocked.map(({ x, y }) => `${x};${y}`),
  ];
  return `${lines.flat().join('\n')}\n`;
}
