/** Slow frames lower the detail, and quick ones raise it. The frames of a 30 Hz screen fall between the two. */
const [SLOW_FRAME_MS, QUICK_FRAME_MS] = [45, 24];
/** How long it takes to lose all detail, and to regain it. Regaining is slow, so that detail does not flicker on and off. */
const [DROP_MS, REGAIN_MS] = [1500, 10_000];
/** One stall, such as a theme loading, counts for no more than this. */
const LONGEST_COUNTED_MS = 200;

/** How much the machine can afford to draw, judged by the time between frames. It changes the picture, never the game. */
export class LevelOfDetail {
  private level = 1;

  recordFrame(elapsedMs: number): void {
    if (elapsedMs > SLOW_FRAME_MS) this.level -= Math.min(elapsedMs, LONGEST_COUNTED_MS) / DROP_MS;
    else if (elapsedMs < QUICK_FRAME_MS) this.level += elapsedMs / REGAIN_MS;
    this.level = Math.max(0, Math.min(1, this.level));
  }

  /** How many of something to draw. */
  limit({ min, max }: { min: number; max: number }): number {
    return Math.round(min + (max - min) * this.level);
  }
}

export const detail = new LevelOfDetail();
