import type { Page } from '@playwright/test';

/** Long enough to spare a slow machine most frames, and short enough that the game does not take it for a stall. */
const STEP_MS = 50;

/** The page's timers, frames and time, for a game launched with `clock: true`. They run in real time unless paused. */
export class Clock {
  private isPaused = false;

  constructor(private readonly page: Page) {}

  /** Runs `work` while time passes only through `advance`, however slow the machine is. */
  async whilePaused(work: () => Promise<void>) {
    if (this.isPaused) return work();
    const { clock } = this.page;
    // `pauseAt` refuses a time that has passed, so the date is held still until it has been heard.
    const now = Date.now();
    await clock.setFixedTime(now);
    await clock.pauseAt(now);
    await clock.setSystemTime(now);
    this.isPaused = true;
    await work();
    this.isPaused = false;
    await clock.resume();
  }

  /** Moves time on in steps. Each step fires the timers that are due, and draws one frame. */
  async advance(milliseconds: number) {
    await this.whilePaused(async () => {
      for (let left = milliseconds; left > 0; left -= STEP_MS)
        await this.page.clock.fastForward(Math.min(left, STEP_MS));
    });
  }
}
