/**
 * Outlines for the large pictures of Pilot and Runes. A curve passes through its points, which are given as
 * "x,y x,y ...". A point that ends in ! is a sharp corner.
 */
import { times } from '../strip.ts';
import { ellipse, path, taper, type Point } from '../vector/shapes.ts';

export interface Outline {
  svg: string;
  /** How thick the part is, which sets the width of its shaded side. */
  girth: number;
}

interface Knot {
  x: number;
  y: number;
  isSharp: boolean;
}

type Bezier = [from: Point, first: Point, second: Point, to: Point];

const TENSION = 0.18;
const STEPS_PER_SPAN = 8;

function knotsOf(points: string): Knot[] {
  return points.split(' ').map((word) => {
    const [x = 0, y = 0] = word.split(',').map(parseFloat);
    return { x, y, isSharp: word.endsWith('!') };
  });
}

function spansOf(knots: Knot[], isClosed: boolean): Bezier[] {
  const at = (index: number): Knot =>
    knots.at(isClosed ? index % knots.length : Math.max(0, Math.min(knots.length - 1, index))) as Knot;
  const handle = (index: number, way: number): Point => {
    const [before, { x, y, isSharp }, after] = [at(index - 1), at(index), at(index + 1)];
    const pull = isSharp ? 0 : way * TENSION;
    return [x + (after.x - before.x) * pull, y + (after.y - before.y) * pull];
  };
  return times(knots.length - (isClosed ? 0 : 1), (index) => [
    handle(index, 0),
    handle(index, 1),
    handle(index + 1, -1),
    handle(index + 1, 0),
  ]);
}

function dataOf(spans: Bezier[]): string {
  return `M${spans[0]?.[0].join()}${spans.map((span) => `C${span.slice(1).join(' ')}`).join('')}`;
}

function closed(knots: Knot[]): Outline {
  const extent = (values: number[]): number => Math.max(...values) - Math.min(...values);
  const girth = Math.min(extent(knots.map(({ x }) => x)), extent(knots.map(({ y }) => y)));
  return { svg: path(`${dataOf(spansOf(knots, true))}Z`), girth };
}

function withReflection(knots: Knot[]): Knot[] {
  const reflection = knots.filter(({ x }) => x !== 0).map((knot) => ({ ...knot, x: -knot.x }));
  return [...knots, ...reflection.reverse()];
}

const sharpened = (knots: Knot[]): Knot[] => knots.map((knot) => ({ ...knot, isSharp: true }));

export const form = (points: string): Outline => closed(knotsOf(points));
/** The right half of a form, completed by its reflection. */
export const twinForm = (points: string): Outline => closed(withReflection(knotsOf(points)));
/** Like `form` and `twinForm`, with every corner sharp. */
export const facet = (points: string): Outline => closed(sharpened(knotsOf(points)));
export const twinFacet = (points: string): Outline => closed(sharpened(withReflection(knotsOf(points))));

export function oval(x: number, y: number, radiusX: number, radiusY = radiusX): Outline {
  return { svg: ellipse(x, y, radiusX, radiusY), girth: 2 * Math.min(radiusX, radiusY) };
}

export function box(x: number, y: number, width: number, height: number, rounding = 2): Outline {
  const svg = `<rect x="${x - width / 2}" y="${y - height / 2}" width="${width}" height="${height}" rx="${rounding}"/>`;
  return { svg, girth: Math.min(width, height) };
}

/** An open curve, for strokes. */
export function curve(points: string): string {
  return path(dataOf(spansOf(knotsOf(points), false)));
}

function pointOn([from, first, second, to]: Bezier, share: number): Point {
  const rest = 1 - share;
  const along = (axis: 0 | 1): number =>
    rest ** 3 * from[axis] + 3 * rest * share * (rest * first[axis] + share * second[axis]) + share ** 3 * to[axis];
  return [along(0), along(1)];
}

/** A leg, horn or tentacle: a band along a curve that narrows to `endWidth`. */
export function limb(points: string, startWidth: number, endWidth = 0.4): Outline {
  const spine = spansOf(knotsOf(points), false).flatMap((span, index) =>
    times(STEPS_PER_SPAN + 1, (step) => pointOn(span, step / STEPS_PER_SPAN)).slice(index === 0 ? 0 : 1),
  );
  return { svg: taper(spine, startWidth, endWidth), girth: Math.max(startWidth, endWidth) };
}
