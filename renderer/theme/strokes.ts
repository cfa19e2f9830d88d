import type { Point } from '../../core/formats/map-file.ts';
import type { TowerLook } from '../../core/formats/theme/keys.ts';
import type { Stroke } from '../../core/formats/theme/style-values.ts';
import { memoize } from '../../core/memoize.ts';
import { nextFraction, seededRandom } from '../../core/play/random.ts';
import { paintOf, type Paint } from './palette.ts';

/** A theme gives stroke lengths in twentieths of a cell. */
export const STROKE_UNIT = 1 / 20;
/** A finer pattern than this allows is stretched until it fits. */
export const MAX_SEGMENTS = 160;
/** A wobble with detail 1 turns about this often, in stroke units. */
const WOBBLE_SPACING = 7;
const WOBBLE_SMOOTHING = 3;

/** A line that a stroke follows, in cells. */
export interface Curve {
  length: number;
  /** How far apart points must be to follow it; Infinity for a straight line. */
  grain: number;
  /** The point `along` it, moved `aside` at right angles. */
  at(along: number, aside: number): Point;
}

export function straight(from: Point, to: Point): Curve {
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  const [x, y] = length === 0 ? [1, 0] : [(to.x - from.x) / length, (to.y - from.y) / length];
  return {
    length,
    grain: Infinity,
    at: (along, aside) => ({ x: from.x + x * along - y * aside, y: from.y + y * along + x * aside }),
  };
}

const RING_SIDES = 36;

export function ring(centre: Point, radius: number): Curve {
  const length = 2 * Math.PI * radius;
  return {
    length,
    grain: length / RING_SIDES,
    at: (along, aside) => ({
      x: centre.x + Math.cos(along / radius) * (radius + aside),
      y: centre.y + Math.sin(along / radius) * (radius + aside),
    }),
  };
}

/** A square with rounded corners, `half` from its middle to each side. */
export function roundedSquare(centre: Point, half: number): Curve {
  const { length, grain } = ring(centre, half);
  return {
    length,
    grain: grain / 2,
    at(along, aside) {
      const [x, y] = [Math.cos(along / half), Math.sin(along / half)];
      const reach = (half + aside) / (x ** 4 + y ** 4) ** 0.25;
      return { x: centre.x + x * reach, y: centre.y + y * reach };
    },
  };
}

/** Phaser's Graphics and a canvas's context both fit. */
export interface Path {
  moveTo(x: number, y: number): unknown;
  lineTo(x: number, y: number): unknown;
}

/** Adds a stroke along a curve to a path. One `seed` gives one wobble, so an inner and an outer stroke match. */
export function traceStroke(path: Path, stroke: Stroke, curve: Curve, seed: number): void {
  const { length } = curve;
  if (!(length > 0)) return;
  const pieces = (pitch: number): number => Math.max(1, Math.min(MAX_SEGMENTS, Math.round(length / pitch)));
  const trace = (count: number, aside?: (index: number) => number, from = 0, to = length): void => {
    for (let index = 0; index <= count; index++) {
      const { x, y } = curve.at(from + ((to - from) * index) / count, aside ? aside(index) : 0);
      if (index === 0) path.moveTo(x, y);
      else path.lineTo(x, y);
    }
  };

  switch (stroke.kind) {
    case 'solid':
      return trace(pieces(curve.grain));
    case 'dashed': {
      const wanted = (stroke.dashLength + stroke.spaceLength) * STROKE_UNIT;
      const period = Math.max(wanted, length / MAX_SEGMENTS);
      const dash = (stroke.dashLength * STROKE_UNIT * period) / wanted;
      for (let index = 0; index < length / period; index++) {
        const from = index * period;
        const to = Math.min(length, from + dash);
        trace(Math.max(1, Math.ceil((to - from) / curve.grain)), undefined, from, to);
      }
      return;
    }
    case 'zigzag': {
      const count = Math.max(2, pieces((stroke.wavelength * STROKE_UNIT) / 2));
      return trace(count, (index) =>
        index % count === 0 ? 0 : (index % 2 === 0 ? 1 : -1) * stroke.amplitude * STROKE_UNIT,
      );
    }
    case 'wobble': {
      const turns = Math.max(
        3,
        Math.ceil(pieces((WOBBLE_SPACING * STROKE_UNIT) / stroke.detail / WOBBLE_SMOOTHING) / WOBBLE_SMOOTHING),
      );
      const random = seededRandom(seed);
      const swings = [0];
      while (swings.length < turns) swings.push(2 * nextFraction(random) - 1);
      const steps = Math.max(turns * WOBBLE_SMOOTHING, pieces(curve.grain));
      return trace(steps, (index) => eased(swings, (index * turns) / steps) * stroke.amplitude * STROKE_UNIT);
    }
  }
}

function eased(values: number[], position: number): number {
  const index = Math.floor(position);
  const blend = (1 - Math.cos((position - index) * Math.PI)) / 2;
  return (values[index] ?? 0) * (1 - blend) + (values[index + 1] ?? 0) * blend;
}

export type StrokeUse = 'shot' | 'splash' | 'target';

export interface Pen extends Paint {
  stroke: Stroke;
}

/** Outer first, since inner is drawn over it. A stroke without a colour, or a colour without a stroke, draws nothing. */
function makePens(look: TowerLook, use: StrokeUse): Pen[] {
  return (['Outer', 'Inner'] as const).flatMap((layer) => {
    const [stroke, colour] = [look[`${use}${layer}Stroke`], look[`${use}${layer}Color`]];
    return stroke && colour ? [{ stroke, ...paintOf(colour) }] : [];
  });
}

/** They are made once for each look, since every firing tower asks in every frame. */
const pensByUse = memoize((look: TowerLook): Record<StrokeUse, Pen[]> => ({
  shot: makePens(look, 'shot'),
  splash: makePens(look, 'splash'),
  target: makePens(look, 'target'),
}));

export function pensOf(look: TowerLook, use: StrokeUse): Pen[] {
  return pensByUse(look)[use];
}
