import type { Page } from '@playwright/test';

/** Short enough that the game does not take it for a stall. */
const STEP_MS = 50;

/** Playwright would put frames on its clock too, and a frame could then be drawn just before the tick that it is to show. */
function keepRealFrames() {
  for (const name of ['requestAnimationFrame', 'cancelAnimationFrame']) {
    const real = window[name].bind(window);
    Object.defineProperty(window, name, { get: () => real, set() {} });
  }
}

/** As on a 30 Hz display. Drawing in software is most of what a test costs, and this halves it. */
export function halveFrameRate() {
  const [request, cancel] = [requestAnimationFrame.bind(window), cancelAnimationFrame.bind(window)];
  const wanted = new Set<number>();
  window.requestAnimationFrame = (draw) => {
    const id = request(() => request((time) => wanted.delete(id) && draw(time)));
    wanted.add(id);
    return id;
  };
  window.cancelAnimationFrame = (id) => {
    wanted.delete(id);
    cancel(id);
  };
}

/** Call before the page loads. */
export async function installClock(page: Page) {
  await page.context().addInitScript(keepRealFrames);
  await page.clock.install();
}

/** The page's timers and time, for a game launched with `clock: true`. They run in real time unless paused. */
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

  /** Moves time on, firing the timers that are due, and waits until the result has been drawn. */
  async advance(milliseconds: number) {
    await this.whilePaused(async () => {
      for (let left = milliseconds; left > 0; left -= STEP_MS)
        await this.page.clock.fastForward(Math.min(left, STEP_MS));
      await this.page.evaluate(() => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn))));
    });
  }
}
