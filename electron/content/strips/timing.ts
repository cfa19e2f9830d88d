import { TICK_MS } from '../../../core/games/defence/quantities.ts';

/**
 * The ticks of frames that last so many milliseconds. Each frame's end is rounded, not its length, so errors never
 * add up. A frame gets null, to be left out, only when the frames come faster than ticks.
 */
export function ticksFor(delays: readonly number[]): (number | null)[] {
  let elapsed = 0;
  const ends = delays.map((ms) => Math.round((elapsed += ms) / TICK_MS));
  const total = ends.at(-1) ?? 0;

  // A short frame may borrow its tick from a neighbour, as long as nothing shows more than a tick early or late.
  let previous = 0;
  const spread = ends.map((end, frame) => {
    const framesLeft = ends.length - 1 - frame;
    return (previous = Math.max(previous + 1, Math.min(end, total - framesLeft)));
  });
  const keepsAll = previous === total && spread.every((end, frame) => Math.abs(end - (ends[frame] ?? 0)) <= 1);
  const ticks = (keepsAll ? spread : ends).map((end, frame, all) => end - (all[frame - 1] ?? 0) || null);
  // An animation that is over within a tick is slowed down, so that it still moves.
  return total > 1 ? ticks : delays.map(() => 1);
}

/** As `ticksFor`, where 0 ms is a stop frame and stays one. */
export function ticksAroundStops(delays: readonly number[]): (number | null)[] {
  const timed = ticksFor(delays.filter((ms) => ms > 0));
  let next = 0;
  return delays.map((ms) => (ms === 0 ? 0 : (timed[next++] ?? null)));
}
