/** After a stall the game carries on from where it was; it does not race to catch up. */
const LONGEST_FRAME_MS = 250;

/** Turns frames of any length into whole ticks. Fast-forward is more ticks, never longer ones. */
export class TickClock {
  private owedMs = 0;

  constructor(private readonly tickMs: number) {}

  /** How far the view is between the last tick and the next, from 0 to 1. */
  get fraction(): number {
    return this.owedMs / this.tickMs;
  }

  /** Calls `step` once for each tick that is due. If it returns false, the rest are dropped and the game slows down. */
  advance(elapsedMs: number, speed: number, step: () => boolean): void {
    this.owedMs += Math.min(elapsedMs, LONGEST_FRAME_MS) * speed;
    while (this.owedMs >= this.tickMs) {
      this.owedMs -= this.tickMs;
      if (!step()) this.owedMs %= this.tickMs;
    }
  }
}
