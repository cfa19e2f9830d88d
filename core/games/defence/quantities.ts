export const TICK_MS = 50;
export const TICKS_PER_SECOND = 1000 / TICK_MS;

/** The longest time that a config may give in ticks. */
export const MAX_TICKS = 1_000_000;

/** The engine counts time in whole microseconds, so that remainders carry from tick to tick without rounding. */
export type Micros = number;
export const SECOND: Micros = 1_000_000;
export const TICK: Micros = TICK_MS * 1000;

export function micros(seconds: number): Micros {
  return Math.round(seconds * SECOND);
}

/** Progress along the path is in thousandths of a step, or of a cell on an even-paced map. */
export const STEP = 1000;

/** Keeps a product such as 70 x 0.7, which floats put just under 49, from being rounded down a whole unit. */
export const ROUNDING_GUARD = 1e-9;

/** From cells (or steps) a second to progress a tick. */
export function progressPerTick(cellsPerSecond: number): number {
  return Math.round((cellsPerSecond * STEP * 1e6) / TICKS_PER_SECOND) / 1e6;
}
