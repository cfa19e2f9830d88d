import { LIMITS } from '../formats/limits.ts';
import { between, count } from './schema.ts';

/** What the two action games share: their tick, moving things and directions. */

export const ACTION_TICKS_PER_SECOND = 60;
export const ACTION_TICK_MS = 1000 / ACTION_TICKS_PER_SECOND;

export const toTicks = (seconds: number): number => Math.round(seconds * ACTION_TICKS_PER_SECOND);
export const perTick = (perSecond: number): number => perSecond / ACTION_TICKS_PER_SECOND;

export interface Vector {
  x: number;
  y: number;
}

export const ORIGIN: Readonly<Vector> = { x: 0, y: 0 };

/** Something that moves; `dx` and `dy` are its last move, in cells. */
export interface Body extends Vector {
  id: number;
  dx: number;
  dy: number;
}

/** Nothing in either game gets nearly this far from the field. */
const offset = between(-LIMITS.distance, LIMITS.distance);
export const VECTOR = { x: offset, y: offset };
export const BODY = { ...VECTOR, id: count, dx: offset, dy: offset };

const axis = between(-1, 1);
/** A stick, a set of keys, or a direction. */
export const STICK = { x: axis, y: axis };

export function distanceBetween(a: Vector, b: Vector): number {
  return Math.sqrt((a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y));
}

/** The unit vector from one point to another; to the right, if they are the same. */
export function towards(from: Vector, to: Vector): Vector {
  const distance = distanceBetween(from, to);
  return distance === 0 ? { x: 1, y: 0 } : { x: (to.x - from.x) / distance, y: (to.y - from.y) / distance };
}

export function clamp(value: number, min: number, max: number): number {
  return Math.max(min, Math.min(max, value));
}

/** The sine of a share of a full turn, to within a thousandth. It is plain arithmetic, so every engine agrees on it. */
export function wave(turns: number): number {
  const phase = 2 * (turns - Math.round(turns));
  const parabola = 4 * phase * (1 - Math.abs(phase));
  return parabola * (0.776 + 0.224 * Math.abs(parabola));
}

/** A vector turned clockwise by a share of a full turn. Without one, the unit vector at that angle. */
export function turned(turns: number, { x, y }: Vector = { x: 1, y: 0 }): Vector {
  const [sine, cosine] = [wave(turns), wave(turns + 0.25)];
  return { x: x * cosine - y * sine, y: x * sine + y * cosine };
}

export function moveBy(body: Body, dx: number, dy: number): void {
  body.x += body.dx = dx;
  body.y += body.dy = dy;
}

/** Whether a body's last move passed within `reach` of a point, so that nothing fast goes through anything. */
export function sweeps({ x, y, dx, dy }: Body, point: Vector, reach: number): boolean {
  const squared = dx * dx + dy * dy;
  const back = squared === 0 ? 0 : clamp(((x - point.x) * dx + (y - point.y) * dy) / squared, 0, 1);
  return distanceBetween({ x: x - dx * back, y: y - dy * back }, point) <= reach;
}

/** The first of those that measure least. */
export function leastBy<T>(items: readonly T[], measure: (item: T) => number): T | undefined {
  let best: T | undefined;
  let least = Infinity;
  for (const item of items) {
    const value = measure(item);
    if (value < least) [best, least] = [item, value];
  }
  return best;
}

export function nearest<T extends Vector>(items: readonly T[], to: Vector): T | undefined {
  return leastBy(items, (item) => distanceBetween(item, to));
}
