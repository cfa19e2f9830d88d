export const TICK_MS = 50;
export const TICKS_PER_SECOND = 1000 / TICK_MS;

/** The engine counts time in whole microseconds, so that remainders carry from tick to tick without rounding. */
export type Micros = number;
export const SECOND: Micros = 1_000_000;
export const TICK: Micros = TICK_MS * 1000;

export function micros(seconds: number): Micros {
  return Math.round(seconds * SECOND);
}

/** Progress along the path is in thousandths of a step, or of a cell on an even-paced map. */
export const STEP = 1000;

/** From cells (or steps) a second to progress a tick. */
export function progressPerTick(cellsPerSecond: number): number {
  return Math.round((cellsPerSecond * STEP * 1e6) / TICKS_PER_SECOND) / 1e6;
}
