/** Tiles that repeat without a seam, and the flat patches that lie on them. */
import { times } from '../strip.ts';
import { faded, flat, line } from '../vector/paint.ts';
import { circle, each, ellipse, group, path, polar, polygon, type Point } from '../vector/shapes.ts';
import { at, haze, mix, oneFrom, ragged, rounded, strewn, type Roll, type Tones } from './brush.ts';

export const GROUND_SPAN = 400;
export const SMALL_SPAN = 200;

/** resvg crashes on a translucent group that lies outside the picture, so each shape is made translucent instead. */
function ungrouped(content: string): string {
  return content.replaceAll(/<g opacity=("[^"]*")/g, '<g fill-opacity=$1 stroke-opacity=$1');
}

/** Repeats whatever reaches over one edge at the other. */
export function tile(span: number, colour: string, ...layers: string[]): string {
  const shifts = [-span, 0, span];
  const repeated = (layer: string): string => each(shifts, (y) => each(shifts, (x) => at(x, y, 1, layer)));
  return flat(colour, circle(0, 0, span)) + each(layers, (layer) => repeated(ungrouped(layer)));
}

/** One thing somewhere in each square of a grid, which spreads them more evenly than chance does. */
export function spread(roll: Roll, span: number, across: number, draw: () => string): string {
  return each(gridPoints(roll, span, across, 0.5), ([x, y]) => at(x, y, 1, draw()));
}

function gridPoints(roll: Roll, span: number, across: number, jitter: number): Point[] {
  const place = (index: number): number => ((index + 0.5 + roll(-jitter, jitter)) / across - 0.5) * span;
  return times(across * across, (index) => {
    const row = Math.floor(index / across);
    return [place((index % across) + (row % 2) / 2), place(row)];
  });
}

export function blotch(roll: Roll, colour: string, opacity: number, radius: number): string {
  return faded(opacity, flat(colour, rounded(ragged(roll, 9, radius, radius * 0.62, 0.5))));
}

export function mottling(roll: Roll, span: number, across: number, colours: string[], opacity: number): string {
  return spread(roll, span, across, () =>
    blotch(roll, oneFrom(roll, colours), opacity, (roll(0.4, 0.9) * span) / across),
  );
}

export function specks(roll: Roll, span: number, across: number, colours: string[], radius: number): string {
  return spread(roll, span, across, () => {
    const size = roll(0.5, 1) * radius;
    return flat(oneFrom(roll, colours), ellipse(0, 0, size, size * 0.72));
  });
}

/** The part of a polygon that is nearer to `own` than to `other`. */
function nearerPart(corners: Point[], own: Point, other: Point): Point[] {
  const lead = ([x, y]: Point): number =>
    (x - other[0]) ** 2 + (y - other[1]) ** 2 - (x - own[0]) ** 2 - (y - own[1]) ** 2;
  return corners.flatMap((from, index): Point[] => {
    const to = corners[(index + 1) % corners.length] ?? from;
    const share = lead(from) / (lead(from) - lead(to));
    const crossing: Point = [from[0] + (to[0] - from[0]) * share, from[1] + (to[1] - from[1]) * share];
    return [...(lead(from) >= 0 ? [from] : []), ...(lead(from) * lead(to) < 0 ? [crossing] : [])];
  });
}

export interface Plate {
  centre: Point;
  corners: Point[];
}

/** Polygons that fill a tile, as paving or dried mud does. */
export function plates(roll: Roll, span: number, across: number, jitter = 0.36): Plate[] {
  const centres = gridPoints(roll, span, across, jitter);
  const shifts = [-span, 0, span];
  const all = centres.flatMap(([x, y]) => shifts.flatMap((dx) => shifts.map((dy): Point => [x + dx, y + dy])));
  return centres.map((centre) => {
    const square = times(4, (corner) => polar(span, corner * 90, centre));
    const others = all.filter(([x, y]) => x !== centre[0] || y !== centre[1]);
    return { centre, corners: others.reduce((corners, other) => nearerPart(corners, centre, other), square) };
  });
}

/** A plate with its corners worn off, at a share of its size. */
export function worn({ centre: [x, y], corners }: Plate, share: number): string {
  const points = corners.flatMap(([fromX, fromY], index): Point[] => {
    const [toX, toY] = corners[(index + 1) % corners.length] ?? [x, y];
    return [
      [fromX, fromY],
      [(fromX + toX) / 2, (fromY + toY) / 2],
    ];
  });
  return rounded(points.map(([cornerX, cornerY]) => [x + (cornerX - x) * share, y + (cornerY - y) * share]));
}

export function paving(roll: Roll, stones: Plate[], [light, body, shade]: Tones, share = 0.88): string {
  return each(stones, (stone) => {
    const [shape, colour] = [worn(stone, share), mix(body, oneFrom(roll, [light, shade]), roll(0, 0.42))];
    const face = flat(mix(colour, light, 0.7), shape) + at(0.5, 1.3, 1, flat(colour, worn(stone, share - 0.04)));
    return at(0.4, 1.6, 1, flat(shade, shape)) + face;
  });
}

export function blades(roll: Roll, colour: string, height: number): string {
  const blade = (x: number): string =>
    path(
      `M${x - 1.5},0Q${x - 1},${-height / 2} ${x * 1.9 + roll(-1, 1)},${-height * roll(0.6, 1.1)}Q${x + 1.5},-2 ${x + 1.5},0Z`,
    );
  return flat(colour, each([-3, 0, 3], blade));
}

/** A patch of grass, whose edge is made of blades. */
export function turf(roll: Roll, colour: string, opacity: number, ...details: string[]): string {
  const clumps = strewn(roll, 9, 92, 62, () => {
    const radius = roll(26, 52);
    const fringe = each(ragged(roll, 20, radius, radius * 0.62, 0.16), ([x, y]) =>
      at(x, y + 2, 1.25, blades(roll, colour, 9)),
    );
    return flat(colour, ellipse(0, 0, radius, radius * 0.62)) + fringe;
  });
  return faded(opacity, clumps) + details.join('');
}

/** Crests of sand or snow, lit on one side. */
export function drifts(roll: Roll, light: string, shade: string): string {
  const crest = (): string => {
    const [half, bend] = [roll(48, 84), roll(16, 30)];
    const ridge = `M${-half},8C${-half * 0.4},${-bend} ${half * 0.2},${bend * 0.5} ${half},-10`;
    const side = (depth: number): string =>
      path(`${ridge}C${half * 0.3},${bend * 0.5 + depth} ${-half * 0.4},${depth - bend * 0.6} ${-half},8Z`);
    const slopes = (colour: string, depths: number[]): string =>
      each(depths, (depth) => faded(0.36, flat(colour, side(depth))));
    return slopes(light, [-34, -18, -8]) + slopes(shade, [30, 15]);
  };
  return each([-62, 0, 62], (y) => at(roll(-55, 55), y, 1, crest()));
}

/** Branching cracks, as path data. */
export function cracks(roll: Roll, reach: number): [data: string, width: number][] {
  const grow = (from: Point, heading: number, left: number): [string, number][] => {
    if (left <= 0) return [];
    const to = polar((reach / 6) * roll(0.7, 1.2), heading + roll(-42, 42), from);
    const fork = roll(0, 1) < 0.4 ? grow(to, heading + oneFrom(roll, [-62, 62]), left - 2) : [];
    return [[`M${from.join()}L${to.join()}`, left / 6], ...grow(to, heading, left - 1), ...fork];
  };
  const turn = roll(0, 360);
  return [0, 130, 220].flatMap((heading) => grow([0, 0], turn + heading, heading ? 5 : 6));
}

export function crackLines(found: [string, number][], colour: string, width: number): string {
  return each(found, ([data, share]) => line(colour, width * (0.25 + 0.75 * share), path(data)));
}

/** What is left of a paved floor. */
export function oldFloor(roll: Roll, tones: Tones, opacity: number): string {
  const stones = plates(roll, 260, 10).filter(({ centre: [x, y] }) => Math.hypot(x, y * 1.2) < roll(25, 105));
  return faded(opacity, group('transform="scale(1 .8)"', paving(roll, stones, tones, 0.82)));
}

export function water(roll: Roll, [light, body, shade]: Tones): string {
  const net = each(plates(roll, SMALL_SPAN, 4), (plate) => line(light, 1.6, worn(plate, 0.97)));
  const glints = spread(roll, SMALL_SPAN, 3, () =>
    faded(0.75, line(mix(light, '#ffffff', 0.6), 1.8, path('M-8,0q4,-3 8,0t8,0'))),
  );
  return tile(
    SMALL_SPAN,
    body,
    spread(roll, SMALL_SPAN, 2, () => haze(shade, 0.7, 0, 0, 70, 50)),
    faded(0.25, net),
    glints,
  );
}

export function outlinesOf(found: Plate[]): string {
  return each(found, ({ corners }) => polygon(corners));
}
