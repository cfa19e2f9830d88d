import type { Browser } from '@playwright/test';
import { CREEP_SECTIONS, TOWER_SECTIONS } from '../../core/formats/theme/sections.ts';
import { nextFraction, seededRandom } from '../../core/play/random.ts';
import { png, themeFiles, wav, zip } from '../support/media.ts';
import { openGame } from './game-page.ts';
import { pageTools } from './page-tools.ts';
import { median } from './timing.ts';

/** A slow machine makes fewer launches. */
const [LAUNCHES, LAST_LAUNCH_BY_MS] = [3, 15_000];
/** What each of a theme's 38 towers and creeps has. */
const USUAL = { frames: 8, frameSize: 40, soundSeconds: 0.4 };

/** Every picture and sound is different, so nothing is spared by a cache. */
function themeOfSize(times: number) {
  const { frames, frameSize, soundSeconds } = USUAL;
  const random = seededRandom(times);
  const [keys, files] = [{}, {}];
  for (const [index, section] of [...TOWER_SECTIONS, ...CREEP_SECTIONS].entries()) {
    keys[section] = { ani: `${section}.png`, [section.startsWith('TOWER') ? 'sound' : 'dieSound']: `${section}.wav` };
    const pixelAt = (x: number, y: number) => [x, y, y < frameSize ? 32 * nextFraction(random) : 2, 255];
    files[`${section}.png`] = png(frames * times * frameSize, frameSize + 1, pixelAt, { filterType: 1 });
    files[`${section}.wav`] = wav({ seconds: soundSeconds * times + index / 1000, rate: 22_050 });
  }
  return zip({ 'theme.ini': themeFiles(keys, `name=Times ${times}`)['theme.ini'], ...files });
}

/** Runs in the page: from dropping a ZIP, through its check and Install, to the field drawn with it. */
async function install(base64: string) {
  const { until, press, changeTheme } = window.tools;
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0))], 'theme.zip'));
  const started = performance.now();
  await changeTheme(() => {
    document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
    return press('Install');
  });
  const ms = performance.now() - started;
  await until(() => !document.querySelector('dialog'));
  return ms;
}

/** Each launch is a new process with a new player's folder. */
export async function benchLoading(browser: Browser) {
  const [usual, tenTimes] = [1, 10].map((times) => themeOfSize(times).toString('base64'));
  const launches = [];
  const started = performance.now();
  while (launches.length < LAUNCHES && performance.now() - started < LAST_LAUNCH_BY_MS) {
    const { page, msToMenu, close } = await openGame(browser, { script: pageTools, density: 0.25 });
    const atMenu = performance.now();
    try {
      await page.evaluate(() => window.tools.press('Sandbox').then(() => window.tools.press('Outpost')));
      await page.waitForFunction(
        () => window.tools.textures.size > 0 && document.querySelector('.arena canvas:not(.drawing, [data-packing])'),
      );
      const launchToField = msToMenu + performance.now() - atMenu;
      const theme = await page.evaluate(install, usual);
      const themeTenTimes = await page.evaluate(install, tenTimes);
      launches.push({ launchToMenu: msToMenu, launchToField, theme, themeTenTimes });
    } finally {
      await close();
    }
  }
  const names = Object.keys(launches[0]);
  return {
    launches: launches.length,
    ms: Object.fromEntries(names.map((name) => [name, median(launches.map((each) => each[name]))])),
  };
}
