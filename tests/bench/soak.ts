import type { Browser, CDPSession } from '@playwright/test';
import { themeFiles, zip } from '../support/media.ts';
import { openGame } from './game-page.ts';
import { pageTools } from './page-tools.ts';

const [EARLY, LATE] = [5, 50];
/** Both counts are taken at the end of this cycle. Its first new game is by way of the choice of maps; the rest are restarts. */
const THEMES = ['classicplus', 'themes/own.zip', 'classicplus', 'themes/own.zip', 'default'];

/** Runs in the page: a new game and a change of theme, by the game's own buttons. */
async function playRound({ theme, viaMaps }) {
  const { until, button, press, changeTheme } = window.tools;
  const field = await until(() => document.querySelector('.board-input'));
  // A tower, whose building is heard, and creeps, whose coming is.
  document.querySelector('.shop .tile').click();
  await until(() => document.querySelector('.shop [aria-pressed=true]'));
  field.dispatchEvent(new KeyboardEvent('keydown', { code: 'Enter', bubbles: true }));
  (await until(() => document.querySelector('.creep-bar .tile'))).click();
  // The first press puts down what is in hand.
  await until(() => document.querySelector('dialog') ?? button('Menu').click());
  await press('Options');
  const select = await until(() => document.querySelector('dialog select'));
  const row = [...select.options].findIndex(({ value }) => value === theme);
  await changeTheme(() => button('Use all', document.querySelectorAll('dialog .listing li')[row]).click());
  await press('Back');
  for (const name of viaMaps ? ['Leave', 'Bastion'] : ['Restart']) await press(name);
  // A restart asks for confirmation.
  await until(() => !field.isConnected || button('Start again')?.click());
}

async function instancesOf(devTools: CDPSession, type: string) {
  const objectGroup = 'census';
  const { result } = await devTools.send('Runtime.evaluate', { expression: `${type}.prototype`, objectGroup });
  const { objects } = await devTools.send('Runtime.queryObjects', { prototypeObjectId: result.objectId!, objectGroup });
  await devTools.send('Runtime.releaseObjectGroup', { objectGroup });
  return Number(/\d+/.exec(objects.description!)![0]);
}

export async function benchSoak(browser: Browser) {
  // Few pixels, since drawing them in software would take most of the time.
  const { page, close } = await openGame(browser, {
    files: { 'themes/own.zip': zip(themeFiles()) },
    script: pageTools,
    density: 0.25,
  });
  try {
    const devTools = await page.context().newCDPSession(page);
    // No sound plays until the page has had a real click.
    for (const name of ['Sandbox', 'Bastion']) await page.getByRole('button', { name }).click();
    let switches = 0;
    const censusAfter = async (rounds: number) => {
      for (; switches < rounds; switches++) {
        const turn = switches % THEMES.length;
        await page.evaluate(playRound, { theme: THEMES[turn], viaMaps: turn === 0 });
      }
      // oxlint-disable-next-line no-restricted-properties -- The benchmark runs in real time.
      await page.waitForTimeout(1000);
      await devTools.send('HeapProfiler.collectGarbage');
      return {
        rounds: switches,
        heapMb: (await devTools.send('Runtime.getHeapUsage')).usedSize / 2 ** 20,
        textures: await page.evaluate(() => window.tools.textures.size),
        audioNodes: await instancesOf(devTools, 'AudioNode'),
        audioBuffers: await instancesOf(devTools, 'AudioBuffer'),
        imageBitmaps: await instancesOf(devTools, 'ImageBitmap'),
        elements: await instancesOf(devTools, 'Element'),
      };
    };
    const [early, late] = [await censusAfter(EARLY), await censusAfter(LATE)];
    return { heapGrowth: late.heapMb / early.heapMb, early, late };
  } finally {
    await close();
  }
}
