import type { Browser } from '@playwright/test';
import { startServer } from '../support/cli.ts';
import { makeFolder, type Files } from '../support/files.ts';

export const VIEWPORT = { width: 1024, height: 640 };

/** The built game in a page of its own, from a new player's folder. `script` runs before the game does. */
export async function openGame(browser: Browser, { files = {} as Files, script = () => {}, density = 1 } = {}) {
  const home = makeFolder(files);
  const page = await browser.newPage({ viewport: VIEWPORT, deviceScaleFactor: density });
  const faults: Error[] = [];
  page.on('pageerror', (error) => faults.push(error));
  await page.addInitScript(script);
  const launched = performance.now();
  const server = await startServer(home.path);
  const close = async () => {
    await page.close();
    await server.stop();
    home.remove();
    if (faults.length > 0) throw faults[0];
  };
  try {
    await page.goto(server.url);
    await page.waitForFunction(() => document.querySelector('nav[aria-label="Main menu"]'), null, { polling: 10 });
  } catch (error) {
    await close();
    throw error;
  }
  const msToMenu = performance.now() - launched;
  return { page, msToMenu, close };
}
