import { entryId } from './ini-entries.ts';
import { quote, type ProblemLog, type Span } from './problems.ts';
import { FIRST_ROAD_NAME, MOST_ROADS, MOST_WEIGHT } from './roads.ts';
import { suggestion } from './suggestion.ts';
import { inPlainAscii, linesOf, matchName, slice, unpadded } from './text.ts';
import { complaint, oneOf, readNumber, whole, yesNo } from './values.ts';

/** Sorts the lines of a map file by what they are for. map-file.ts reads their values. */

const SETTINGS = ['VERSION', 'NAME', 'SIZE', 'SPEED', 'SET_ALPHA_BACKGROUND_COLOR', 'DRAW_ROAD', 'TERRAIN'] as const;
const KEYS = [...SETTINGS, 'ROAD', 'TUNNEL'] as const;
export type Setting = (typeof SETTINGS)[number];

export type WrittenPoint = [x: Span, y: Span];

export interface WrittenRoad {
  /** Its ROAD line, if it has one. */
  header: Span | null;
  name: string;
  weight: number;
  path: WrittenPoint[];
  tunnels: number[];
}

export interface MapLines {
  settings: Map<Setting, Span>;
  roads: [WrittenRoad, ...WrittenRoad[]];
  blocked: WrittenPoint[];
  background: string | null;
}

/** A line's kind comes from its content. Only points, ROAD and TUNNEL depend on their order. */
export function sortLines(log: ProblemLog, text: string): MapLines {
  let road: WrittenRoad = { header: null, name: FIRST_ROAD_NAME, weight: 1, path: [], tunnels: [] };
  const lines: MapLines = { settings: new Map(), roads: [road], blocked: [], background: null };
  let openTunnel: Span | undefined;
  const endRoad = (): void => {
    if (openTunnel) log.warn(openTunnel, 'No TUNNEL:off follows, so the road stays underground to its exit.');
    openTunnel = undefined;
  };

  for (const written of linesOf(text)) {
    const line = withoutSpreadsheetPadding(written);
    if (line.text === '' || /^(#|\/\/)/.test(line.text)) continue;
    const colon = line.text.indexOf(':');
    const word = slice(line, 0, colon < 0 ? undefined : colon);
    const key = colon < 0 ? undefined : matchName(word.text, KEYS);
    const value = slice(key === 'NAME' ? line : withoutComment(line), colon + 1);
    const picture = /^.*?\.(jpe?g|png|bmp)(?=$|\s+(#|\/\/))/i.exec(line.text)?.[0];
    if (key === 'ROAD') {
      endRoad();
      road = openRoad(log, value, lines);
    } else if (key === 'TUNNEL') {
      openTunnel = isOn(log, value) ? line : undefined;
    } else if (key) {
      if (lines.settings.has(key)) log.warn(word, `${key} is set again here; this line wins.`);
      lines.settings.set(key, value);
    } else if (picture) {
      lines.background = picture.normalize();
    } else if (/^[-+(]?[\d.]|^\w?\s*[,;]\s*[-\d]/.test(inPlainAscii(line.text))) {
      const [separator, point] = splitPoint(log, withoutComment(line)) ?? [];
      if (point && separator === ';') lines.blocked.push(point);
      else if (point && road.path.push(point) > 1 && openTunnel) road.tunnels.push(road.path.length - 1);
    } else {
      const hint = colon < 0 ? 'Start a comment with #.' : suggestion(word.text, KEYS);
      log.warn(word, `${quote(word.text)} is no point, image or setting, and is ignored. ${hint}`);
    }
  }
  endRoad();
  return lines;
}

function isOn(log: ProblemLog, value: Span): boolean {
  const onOrOff = oneOf('on', 'off');
  const state = onOrOff.parse(value.text) ?? yesNo.parse(value.text);
  if (state === undefined) log.error(value, complaint('TUNNEL', value.text, onOrOff));
  return state === 'on' || state === true;
}

function openRoad(log: ProblemLog, header: Span, { roads }: MapLines): WrittenRoad {
  const colon = header.text.indexOf(':');
  const title = slice(header, 0, colon < 0 ? undefined : colon);
  // A wave file tells a road from a number by its first letter.
  const name = /^\p{L}/u.test(title.text) ? entryId.parse(title.text) : undefined;
  if (name === undefined)
    log.error(
      title,
      complaint("The road's name", title.text, {
        ...entryId,
        accepts: 'a letter, and then letters, digits and hyphens',
      }),
    );
  const weight = colon < 0 ? 1 : readNumber(log, "The road's weight", slice(header, colon + 1), whole(0, MOST_WEIGHT));
  const road = { header, name: name ?? title.text, weight, path: [], tunnels: [] };

  if (roads[0].header === null && roads[0].path.length === 0) return (roads[0] = road);
  if (roads.length > MOST_ROADS) return road;
  if (roads.length === MOST_ROADS) log.error(header, `This is road ${MOST_ROADS + 1}; the limit is ${MOST_ROADS}.`);
  const twin = roads.find((other) => other.name === name);
  if (twin)
    log.error(
      title,
      `${twin.header ? `The road on line ${twin.header.line}` : 'The road above any ROAD line'} has this name already.`,
    );
  roads.push(road);
  return road;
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

function splitPoint(log: ProblemLog, point: Span): [separator: string, point: WrittenPoint] | undefined {
  const separator = [';', ',', '\t'].find((candidate) => point.text.includes(candidate));
  if (!separator || point.text.split(separator).length !== 2) {
    const cause = separator === ',' ? ' Write decimals with a point.' : '';
    log.error(point, `Found ${quote(point.text)}; expected x,y for a path point or x;y for a blocked cell.${cause}`);
    return undefined;
  }
  const at = point.text.indexOf(separator);
  return [separator, [slice(point, 0, at), slice(point, at + 1)]];
}
