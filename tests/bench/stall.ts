import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Browser, Page } from '@playwright/test';
import type { Files } from '../support/files.ts';
import { openGame } from './game-page.ts';
import { crowdedSave, manyMaps, shotsReplay, splashReplay } from './heavy-files.ts';
import { median } from './timing.ts';

const ROUNDS = 3;
const MAPS = 500;
/** The browser reports no task that is shorter. */
const SHORTEST_TASK_MS = 50;
const PING_MS = 10;
/** For what an act draws last. */
const SETTLE_MS = 700;
const SLOW = { timeout: 120_000 };

/** Runs in the page before the game does. */
function meterTasks() {
  const tasks: number[] = [];
  new PerformanceObserver((list) => tasks.push(...list.getEntries().map(({ duration }) => duration))).observe({
    type: 'longtask',
  });
  window.takeTasks = () => tasks.splice(0);

  const realNow = performance.now.bind(performance);
  window.skippedMs = 0;
  performance.now = () => realNow() + window.skippedMs;

  // oxlint-disable-next-line typescript/unbound-method -- it is called on its own context below
  const { drawElements } = WebGLRenderingContext.prototype;
  // As in the frame's benchmark, the call is made but fills no pixels.
  WebGLRenderingContext.prototype.drawElements = function (mode, _count, ...rest) {
    drawElements.call(this, mode, 0, ...rest);
  };
}

const press = (page: Page, name: string) => page.getByRole('button', { name }).first().dispatchEvent('click', {}, SLOW);

/** The page's longest task during an act, and the longest that the main process took to answer a trivial request. */
async function stallsDuring(page: Page, act: () => Promise<unknown>) {
  let [isActing, main] = [true, 0];
  const ping = async () => {
    while (isActing) {
      const asked = performance.now();
      await fetch(new URL('no-such-file', page.url())).then((reply) => reply.arrayBuffer());
      main = Math.max(main, performance.now() - asked);
      await sleep(PING_MS);
    }
  };
  await page.locator('html[data-warm]').waitFor({ state: 'attached' });
  await page.locator('[data-packing]').waitFor({ state: 'detached' });
  await sleep(SETTLE_MS);
  await page.evaluate(() => window.takeTasks());
  await Promise.all([
    ping(),
    act()
      .then(() => sleep(SETTLE_MS))
      .finally(() => (isActing = false)),
  ]);
  return { page: Math.max(SHORTEST_TASK_MS, ...(await page.evaluate(() => window.takeTasks()))), main };
}

interface Scene {
  files: Files;
  prepare?: (page: Page) => Promise<unknown>;
  act: (page: Page) => Promise<unknown>;
  undo?: (page: Page) => Promise<unknown>;
}

async function measure(browser: Browser, { files, prepare, act, undo }: Scene) {
  const { page, close } = await openGame(browser, { files, script: meterTasks });
  try {
    await prepare?.(page);
    const rounds = [];
    while (rounds.length < ROUNDS) {
      rounds.push(await stallsDuring(page, () => act(page)));
      await undo?.(page);
    }
    return { page: median(rounds.map((round) => round.page)), main: median(rounds.map((round) => round.main)) };
  } finally {
    await close();
  }
}

/** The game plays on while its timed autosave is made. */
const autosave = (): Scene => ({
  files: { 'autosaves/Crowd.redoubt': crowdedSave() },
  async prepare(page) {
    await press(page, 'Continue');
    await page.getByRole('button', { name: 'Pause', pressed: true }).dispatchEvent('click', {}, SLOW);
  },
  async act(page) {
    const stored = page.waitForResponse('**/storeRun', SLOW);
    await page.evaluate(() => (window.skippedMs += 3_600_000));
    assert.ok((await stored).ok());
  },
});

/** Each round jumps to the end, back to near the start, and then plays its way forwards. */
const seeking = (replay: Uint8Array): Scene => ({
  files: { 'replays/Long.redoubt': replay },
  async prepare(page) {
    await press(page, 'Saves and replays');
    await press(page, 'Replays');
    await press(page, 'Watch');
    await press(page, 'Pause');
  },
  async act(page) {
    for (const share of [1, 0.05, 0.3]) {
      const slider = page.locator('.replay-bar input');
      await slider.evaluate((input, to) => {
        input.value = String(Math.round(input.max * to));
        input.dispatchEvent(new Event('input', { bubbles: true }));
      }, share);
      await page.waitForFunction(() => !document.querySelector('.replay-bar').textContent.includes('Seeking'), null, {
        ...SLOW,
        polling: 100,
      });
      await sleep(SETTLE_MS);
    }
  },
});

const mapChoice = (): Scene => ({
  files: manyMaps(MAPS),
  async act(page) {
    await press(page, 'Classic');
    await page.waitForFunction((count) => document.querySelectorAll('.cards .card').length > count, MAPS, {
      polling: 100,
    });
  },
  undo: (page) => page.reload(),
});

export async function benchStall(browser: Browser, frameMs: number) {
  const ms = {
    autosave: await measure(browser, autosave()),
    seekUnderSplash: await measure(browser, seeking(splashReplay())),
    seekAmongShots: await measure(browser, seeking(shotsReplay())),
    mapChoice: await measure(browser, mapChoice()),
  };
  return { vsFrame: Math.max(...Object.values(ms).map(({ page }) => page)) / frameMs, ms };
}
