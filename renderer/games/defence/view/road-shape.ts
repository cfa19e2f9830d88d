import type { Point } from '../../../../core/formats/map-file.ts';
import type { Leg, Route } from '../../../../core/games/defence/route.ts';
import { waver } from '../../../theme/scatter.ts';

/** How far before a corner the inside of the bend begins, in cells. */
const BEND = 0.85;
const BEND_PIECES = 6;
const PIECE = 0.2;
const WAVER = 0.042;

export type Line = Point[];

/** The corners of each unbroken stretch of open road. A dash leaves only a point at each end, since the cells between can be built on. */
export function linesOf({ legs }: Route): Line[] {
  const lines: Line[] = [];
  let last: Leg | undefined;
  for (const leg of legs) {
    const [start, end] = [
      { x: leg.x, y: leg.y },
      { x: leg.x + leg.dx, y: leg.y + leg.dy },
    ];
    if (leg.underground || leg.dash) {
      if (!leg.underground) lines.push([start, start], [end, end]);
      last = undefined;
    } else if (leg.length > 0) {
      const line = last ? (lines.at(-1) ?? []) : [start];
      if (!last) lines.push(line);
      else if (last.dx * leg.dx + last.dy * leg.dy > last.length * leg.length * (1 - 1e-9)) line.pop();
      line.push(end);
      last = leg;
    }
  }
  return lines;
}

function between(from: Point, to: Point, share: number): Point {
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

export function distance(from: Point, to: Point): number {
  return Math.hypot(to.x - from.x, to.y - from.y);
}

/** The same line with its corners cut by curves. */
export function bent(line: Line): Line {
  return line.flatMap((corner, index) => {
    const [before, after] = [line[index - 1], line[index + 1]];
    if (!before || !after) return corner;
    const towards = (other: Point): Point => between(corner, other, Math.min(0.5, BEND / distance(corner, other)));
    const [start, end] = [towards(before), towards(after)];
    return Array.from({ length: BEND_PIECES + 1 }, (_, piece) => {
      const share = piece / BEND_PIECES;
      return between(between(start, corner, share), between(corner, end, share), share);
    });
  });
}

/** Points at even distances along a line, each with the line's direction there. */
export function stepsAlong(line: Line, spacing: number): (Point & { dx: number; dy: number })[] {
  let ahead = spacing / 2;
  return line.slice(1).flatMap((to, index) => {
    const from = line[index] ?? to;
    const length = distance(from, to);
    const steps = [];
    for (; ahead < length; ahead += spacing)
      steps.push({ ...between(from, to, ahead / length), dx: (to.x - from.x) / length, dy: (to.y - from.y) / length });
    ahead -= length;
    return steps;
  });
}

/** The wavering goes by place, so roads that share a stretch waver as one. */
export function wavering(line: Line, seed: number): Line {
  return [...line.slice(0, 1), ...stepsAlong(line, PIECE), ...line.slice(-1)].map(({ x, y }) => ({
    x: x + WAVER * waver(x, y, seed),
    y: y + WAVER * waver(x, y, seed + 1),
  }));
}

export function pathOf(lines: readonly Line[]): Path2D {
  const path = new Path2D();
  for (const line of lines)
    // A line of no length would not be drawn.
    line.forEach(({ x, y }, index) => (index === 0 ? path.moveTo(x - 1e-3, y) : path.lineTo(x, y)));
  return path;
}
