import { LIMITS } from './limits.ts';
import { ProblemLog, quote, type Parsed, type Span } from './problems.ts';
import { suggestion } from './suggestion.ts';
import { inPlainAscii, linesOf, matchName, slice, unpadded } from './text.ts';
import { complaint, decimal, label, oneOf, readNumber, whole, type ValueType } from './values.ts';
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
  path: Point[];
  blocked: Point[];
  background: string | null;
  tint: Tint;
}

const MAP_VERSION = 1;
const DEFAULT_SIDE = 16;
/** How far outside the field an even-paced road may start or end, in cells. */
export const OFF_FIELD_MARGIN = 2;
const KEYS = ['VERSION', 'NAME', 'SIZE', 'SPEED', 'SET_ALPHA_BACKGROUND_COLOR'] as const;
type Key = (typeof KEYS)[number];

const size: ValueType<[number, number]> = {
  accepts: `WIDTHxHEIGHT, each from 2 to ${LIMITS.mapSide}`,
  parse(text) {
    const [width, height, ...rest] = text.split(/[x×]/i).map((side) => whole(2, LIMITS.mapSide).parse(side.trim()));
    return width && height && rest.length === 0 ? [width, height] : undefined;
  },
};

interface Lines {
  settings: Map<Key, Span>;
  path: [Span, Span][];
  blocked: [Span, Span][];
  background: string | null;
}

export function parseMapFile(file: string, text: string): Parsed<GameMap> {
  const log = new ProblemLog(file);
  const lines = sortLines(log, text);
  const setting = <T>(key: Key, type: ValueType<T>, severity: 'error' | 'warning'): T | undefined => {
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

  const { path, blocked } = readPoints(log, lines, pace, { x: width, y: height });
  checkPath(log, lines, path);

  const name = setting('NAME', label(), 'warning') ?? null;
  const tint = setting('SET_ALPHA_BACKGROUND_COLOR', oneOf(...TINTS), 'warning') ?? 'OFF';
  return log.result({ name, width, height, pace, path, blocked, background: lines.background, tint });
}

const cell = (cells: number): ValueType<number> => whole(0, cells - 1);
const corner = (cells: number): ValueType<number> => decimal(-OFF_FIELD_MARGIN, cells - 1 + OFF_FIELD_MARGIN);

/** Points that only need a larger field are one error, which gives the size to write. */
function readPoints(
  log: ProblemLog,
  lines: Lines,
  pace: GameMap['pace'],
  field: Point,
): Pick<GameMap, 'path' | 'blocked'> {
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
  const points = (pairs: [Span, Span][], typeOn: typeof cell): Point[] =>
    pairs.map(([x, y]) => ({ x: read('x', x, typeOn), y: read('y', y, typeOn) }));
  const [path, blocked] = [points(lines.path, pace === 'even' ? corner : cell), points(lines.blocked, cell)];
  if (firstOutside) {
    const fix = lines.settings.has('SIZE') ? 'Change its size to' : 'Add the line';
    log.error(
      firstOutside,
      `The map reaches beyond the field of ${field.x}x${field.y} cells, which count from 0. ${fix} SIZE:${needed.x}x${needed.y}.`,
    );
  }
  return { path, blocked };
}

function checkPath(log: ProblemLog, lines: Lines, path: Point[]): void {
  const excess = lines.path[LIMITS.mapPoints];
  if (excess) log.error(excess[0], `The path has ${path.length} points; the limit is ${LIMITS.mapPoints}.`);
  const mayBeMendedAbove = log.errorCount > 0 && (path.length > 0 || lines.blocked.length === 0);
  if (mayBeMendedAbove || path.some(({ x, y }) => x !== path[0]?.x || y !== path[0].y)) return;
  const cause = lines.blocked.length > 0 ? ' Lines with a semicolon (x;y) are blocked cells, not path points.' : '';
  log.error(lines.path[0]?.[0] ?? 1, `The path needs at least two different points, one "x,y" to a line.${cause}`);
}

/** A line's kind comes from its content, not from its position in the file. */
function sortLines(log: ProblemLog, text: string): Lines {
  const lines: Lines = { settings: new Map(), path: [], blocked: [], background: null };
  for (const whole of linesOf(text)) {
    const line = withoutSpreadsheetPadding(whole);
    if (line.text === '' || /^(#|\/\/)/.test(line.text)) continue;
    const colon = line.text.indexOf(':');
    const word = slice(line, 0, colon < 0 ? undefined : colon);
    const key = colon < 0 ? undefined : matchName(word.text, KEYS);
    const picture = /^.*?\.(jpe?g|png|bmp)(?=$|\s+(#|\/\/))/i.exec(line.text)?.[0];
    if (key) {
      if (lines.settings.has(key)) log.warn(word, `${key} is set again here; this line wins.`);
      lines.settings.set(key, slice(key === 'NAME' ? line : withoutComment(line), colon + 1));
    } else if (picture) {
      lines.background = picture.normalize();
    } else if (/^[-+(]?[\d.]|^\w?\s*[,;]\s*[-\d]/.test(inPlainAscii(line.text))) {
      sortPoint(log, withoutComment(line), lines);
    } else {
      const hint = colon < 0 ? 'Start a comment with #.' : suggestion(word.text, KEYS);
      log.warn(word, `${quote(word.text)} is no point, image or setting, and is ignored. ${hint}`);
    }
  }
  return lines;
}

function withoutSpreadsheetPadding(line: Span): Span {
  // Quotes become spaces, which keeps the columns that messages point at.
  const text = line.text.startsWith('"') ? line.text.replaceAll('"', ' ') : line.text;
  return unpadded({ ...line, text });
}

function withoutComment(line: Span): Span {
  const at = line.text.search(/#|\/\//);
  return at < 0 ? line : slice(line, 0, at);
}

function sortPoint(log: ProblemLog, point: Span, lines: Lines): void {
  const separator = [';', ',', '\t'].find((candidate) => point.text.includes(candidate));
  if (!separator || point.text.split(separator).length !== 2) {
    const cause = separator === ',' ? ' Write decimals with a point.' : '';
    return log.error(
      point,
      `Found ${quote(point.text)}; expected x,y for a path point or x;y for a blocked cell.${cause}`,
    );
  }
  const at = point.text.indexOf(separator);
  (separator === ';' ? lines.blocked : lines.path).push([slice(point, 0, at), slice(point, at + 1)]);
}

/** The text that `parseMapFile` reads back as the same map. */
export function formatMapFile(map: GameMap): string {
  const lines = [
    `VERSION:${MAP_VERSION}`,
    map.name === null ? [] : `NAME:${map.name}`,
    `SIZE:${map.width}x${map.height}`,
    `SPEED:${map.pace}`,
    `SET_ALPHA_BACKGROUND_COLOR:${map.tint}`,
    map.background ?? [],
    '',
    '# The path from entry to exit',
    map.path.map(({ x, y }) => `${x},${y}`),
    map.blocked.length > 0 ? ['', '# Cells where nothing can be built'] : [],
    map.blocked.map(({ x, y }) => `${x};${y}`),
  ];
  return `${lines.flat().join('\n')}\n`;
}
