/** An overlay plays once, for at most this long. */
export const OVERLAY_TICKS = 50;

/**
 * The frame that shows `elapsed` ticks after playing began at frame `start`.
 * Playing wraps round to the first frame and rests at the next stop frame; without one it loops.
 */
function frameAfter(ticks: readonly number[], start: number, elapsed: number): number {
  let left = ticks.includes(0) ? elapsed : elapsed % duration(ticks);
  for (let frame = start % ticks.length; ; frame = (frame + 1) % ticks.length) {
    const length = ticks[frame] ?? 0;
    if (length === 0 || left < length) return frame;
    left -= length;
  }
}

export function duration(ticks: readonly number[]): number {
  return ticks.reduce((sum, length) => sum + length, 0);
}

/** The frame of something that plays from when it appeared: a creep or a missile. */
export function loopFrame(ticks: readonly number[], age: number): number {
  return frameAfter(ticks, 0, age);
}

/** A tower that starts with a stop frame idles on it, and each shot plays it from frame 2. */
export function towerFrame(ticks: readonly number[], age: number, sinceShot: number | null): number {
  return ticks[0] === 0 && sinceShot !== null ? frameAfter(ticks, 1, sinceShot) : loopFrame(ticks, age);
}

/**
 * The frame of something that plays once, or null when it is over.
 * A leading stop frame is passed over; a still image, or a later stop frame, holds until `holdUntil`.
 */
export function onceFrame(ticks: readonly number[], elapsed: number, holdUntil: number): number | null {
  const start = ticks[0] === 0 && ticks.length > 1 ? 1 : 0;
  const holds = ticks.includes(0, start);
  if (!holds && elapsed >= duration(ticks)) return null;
  const frame = frameAfter(ticks, start, elapsed);
  return ticks[frame] === 0 && elapsed >= holdUntil ? null : frame;
}
