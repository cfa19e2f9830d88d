/** Flat colours with a lit rim, a shaded side and an outline. A cell is 100 units, and light falls from the top left. */
import { nextFraction, seededRandom } from '../../../core/play/random.ts';
import { times } from '../strip.ts';
import { faded, flat, line } from '../vector/paint.ts';
import { each, ellipse, group, path, polar, type Point } from '../vector/shapes.ts';

export type Tones = readonly [light: string, body: string, shade: string];
/** A number from `least` up to `most`. */
export type Roll = (least: number, most: number) => number;

const INK = '#140f22';
const OUTLINE = 3.6;
let ids = 0;

export function dice(seed: number): Roll {
  const random = seededRandom(seed);
  return (least, most) => least + nextFraction(random) * (most - least);
}

export function oneFrom<T>(roll: Roll, items: readonly T[]): T {
  return items[Math.floor(roll(0, items.length))] as T;
}

export function mix(from: string, to: string, share: number): string {
  const channel = (at: number): string =>
    Math.round(parseInt(from.slice(at, at + 2), 16) * (1 - share) + parseInt(to.slice(at, at + 2), 16) * share)
      .toString(16)
      .padStart(2, '0');
  return `#${channel(1)}${channel(3)}${channel(5)}`;
}

export function inkOf(tones: Tones): string {
  return mix(tones[2], INK, 0.62);
}

export function at(x: number, y: number, scale: number, ...content: string[]): string {
  return group(`transform="translate(${x} ${y}) scale(${scale})"`, ...content);
}

export function inside(shape: string, ...content: string[]): string {
  const id = `clip${ids++}`;
  return `<clipPath id="${id}">${shape}</clipPath>${group(`clip-path="url(#${id})"`, ...content)}`;
}

/** Without an outline. `depth` is the width of the shaded side. */
export function shaded([light, body, shade]: Tones, shape: string, depth: number, ...details: string[]): string {
  const rim = Math.min(2.6, depth / 2);
  const lit = inside(shape, flat(light, shape), at(depth * 0.8 + rim * 0.7, depth * 0.7 + rim, 1, flat(body, shape)));
  return flat(shade, shape) + inside(shape, at(-depth * 0.8, -depth * 0.7, 1, lit), ...details);
}

/** `details` are cut to the shape. */
export function solid(tones: Tones, shape: string, depth = 5, ...details: string[]): string {
  return line(inkOf(tones), OUTLINE, shape) + shaded(tones, shape, depth, ...details);
}

/** A branch, stem or bone. */
export function limb(tones: Tones, width: number, data: string): string {
  const shape = path(data);
  const lit = at(-width * 0.14, -width * 0.12, 1, line(tones[1], width * 0.66, shape));
  const glint = at(-width * 0.26, -width * 0.22, 1, line(tones[0], width * 0.2, shape));
  return line(inkOf(tones), width + OUTLINE * 0.85, shape) + line(tones[2], width, shape) + lit + glint;
}

export function shadow(x: number, y: number, radiusX: number, radiusY = radiusX * 0.45): string {
  return faded(0.3, flat('#101038', ellipse(x, y, radiusX, radiusY)));
}

/** A soft light, or a soft stain. */
export function haze(
  colour: string,
  opacity: number,
  x: number,
  y: number,
  radiusX: number,
  radiusY = radiusX,
): string {
  const id = `haze${ids++}`;
  const stop = (offset: number, share: number): string =>
    `<stop offset="${offset}" stop-color="${colour}" stop-opacity="${opacity * share}"/>`;
  const gradient = `<radialGradient id="${id}">${stop(0, 1)}${stop(0.5, 0.45)}${stop(1, 0)}</radialGradient>`;
  return gradient + flat(`url(#${id})`, ellipse(x, y, radiusX, radiusY));
}

/** Points round an ellipse, each up to the share `rough` nearer the middle. */
export function ragged(roll: Roll, count: number, radiusX: number, radiusY: number, rough: number): Point[] {
  const turn = roll(0, 360);
  return times(count, (index) => {
    const [x, y] = polar(1 - roll(0, rough), turn + ((index + roll(-0.25, 0.25)) * 360) / count);
    return [x * radiusX, y * radiusY];
  });
}

const around = <T>(items: readonly T[], index: number): T => items[index % items.length] as T;

/** A closed curve inside the points. */
export function rounded(points: readonly Point[]): string {
  const middle = (index: number): string => {
    const [[x, y], [nextX, nextY]] = [around(points, index), around(points, index + 1)];
    return `${(x + nextX) / 2},${(y + nextY) / 2}`;
  };
  return path(`M${middle(points.length - 1)}${each(points, (point, index) => `Q${point.join()} ${middle(index)}`)}Z`);
}

/** A closed curve that bulges between the points, as foliage does. */
export function scalloped(points: readonly Point[]): string {
  const bulges = each(points, ([x, y], index) => {
    const next = around(points, index + 1);
    const radius = Math.hypot(next[0] - x, next[1] - y) * 0.6;
    return `A${radius},${radius} 0 0 1 ${next.join()}`;
  });
  return path(`M${around(points, 0).join()}${bulges}Z`);
}

/** Things strewn over an ellipse, the nearer in front. */
export function strewn(roll: Roll, count: number, radiusX: number, radiusY: number, draw: () => string): string {
  const points = times(count, () => polar(Math.sqrt(roll(0, 1)), roll(0, 360))).sort((a, b) => a[1] - b[1]);
  return each(points, ([x, y]) => at(x * radiusX, y * radiusY, 1, draw()));
}
