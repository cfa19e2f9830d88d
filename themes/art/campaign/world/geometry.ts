/** Lines and areas on the map, as lists of points. */
import { times } from '../../strip.ts';
import type { Roll } from '../../terrain/brush.ts';
import { path, type Point } from '../../vector/shapes.ts';

/** Reads "x,y x,y ...". */
export function points(text: string): Point[] {
  return text.split(/\s+/).map((pair) => [parseFloat(pair), Number(pair.split(',')[1])]);
}

export const open = (line: readonly Point[]): string => path(`M${line.join(' ')}`);

/** Each point with the one after it. */
export function edges(line: readonly Point[], isClosed = true): [Point, Point][] {
  const all = line.map((point, index): [Point, Point] => [point, line[(index + 1) % line.length] ?? point]);
  return isClosed ? all : all.slice(0, -1);
}

export function between([x, y]: Point, [toX, toY]: Point, share: number): Point {
  return [x + (toX - x) * share, y + (toY - y) * share];
}

const distance = ([x, y]: Point, [toX, toY]: Point): number => Math.hypot(toX - x, toY - y);

/** Cuts the corners off, `rounds` times over. An open line keeps its ends. */
export function smoothed(line: Point[], rounds: number, isClosed = true): Point[] {
  if (rounds === 0) return line;
  const cut = edges(line, isClosed).flatMap(([from, to]) => [between(from, to, 0.25), between(from, to, 0.75)]);
  return smoothed(isClosed ? cut : [...line.slice(0, 1), ...cut, ...line.slice(-1)], rounds - 1, isClosed);
}

/** Adds a point about every `step`, up to `reach` astray. It strays less up and down, as the land is seen at a slant. */
export function roughened(roll: Roll, outline: Point[], step: number, reach: number): Point[] {
  return edges(outline).flatMap(([from, to]) => {
    const count = Math.ceil(distance(from, to) / step);
    return times(count, (index): Point => {
      const [x, y] = between(from, to, index / count);
      return [x + roll(-reach, reach), y + roll(-reach, reach) * 0.55];
    });
  });
}

export function contains(outline: readonly Point[], [x, y]: Point): boolean {
  const crossed = edges(outline).filter(
    ([[fromX, fromY], [toX, toY]]) =>
      fromY > y !== toY > y && x < fromX + ((toX - fromX) * (y - fromY)) / (toY - fromY),
  );
  return crossed.length % 2 === 1;
}

export function isNear(line: readonly Point[], point: Point, reach: number): boolean {
  return line.some((other) => distance(other, point) < reach);
}

/** An ellipse on the ground. */
export type Area = readonly [x: number, y: number, radiusX: number, radiusY: number];

export function covers([x, y, radiusX, radiusY]: Area, point: Point): boolean {
  return Math.hypot((point[0] - x) / radiusX, (point[1] - y) / radiusY) < 1;
}
