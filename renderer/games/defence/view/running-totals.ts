import type { Point } from '../../../../core/formats/map-file.ts';

/** In theme ticks of the wall clock: a total stands and gathers, and then rises and fades. */
export const GATHER_TICKS = 9;
export const FADE_TICKS = 10;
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
}
