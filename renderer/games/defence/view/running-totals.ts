import type { Point } from '../../../../core/formats/map-file.ts';
import { easeOut } from '../../../stage/effects.ts';
import { clamp } from '../../../../core/play/bodies.ts';
import { compact } from '../../../ui/format.ts';
import type { BoardContext } from './context.ts';

/** In theme ticks of the wall clock: a total stands and gathers, and then rises and fades. */
const GATHER_TICKS = 9;
const FADE_TICKS = 10;
/** A steady stream of amounts starts a new total this often. */
const LONGEST_GATHER_TICKS = 40;
/** In cells. */
const MERGE_RADIUS = 1.6;
const MOST_TOTALS = 40;

interface Total {
  at: Point;
  amount: number;
  age: number;
  /** Since the last amount was added. */
  quiet: number;
}

/** Floating numbers that take in the amounts which follow close by, where separate ones would pile up. */
export class RunningTotals {
  totals: Total[] = [];

  add(amount: number, at: Point): void {
    const near = this.totals.find(
      ({ at: { x, y }, quiet, age }) =>
        quiet < GATHER_TICKS && age < LONGEST_GATHER_TICKS && Math.hypot(x - at.x, y - at.y) <= MERGE_RADIUS,
    );
    if (near) Object.assign(near, { amount: near.amount + amount, quiet: 0 });
    else if (this.totals.length < MOST_TOTALS) this.totals.push({ at, amount, age: 0, quiet: 0 });
  }

  /** Call it after drawing, so that even a slow machine shows each total once. */
  advance(ticks: number): void {
    for (const total of this.totals) {
      total.age += ticks;
      total.quiet += ticks;
    }
    this.totals = this.totals.filter(({ quiet }) => quiet < GATHER_TICKS + FADE_TICKS);
  }

  draw({ painter, board: { map }, reducedMotion }: BoardContext, sign: string, tint: number, size: number): void {
    for (const { at, amount, age, quiet } of this.totals) {
      const fading = Math.max(0, quiet - GATHER_TICKS) / FADE_TICKS;
      const rise = reducedMotion ? 1 : 0.4 + 0.6 * easeOut(Math.min(1, age / GATHER_TICKS)) + 1.2 * fading;
      // An exit may lie beyond the edge.
      const place = {
        x: clamp(at.x, size, map.width - size),
        y: clamp(at.y - size * rise, size / 2, map.height - size / 2),
      };
      painter.text(`${sign}${compact(amount)}`, place, size, tint, Math.min(1, 1.5 * (1 - fading)));
    }
  }
}
