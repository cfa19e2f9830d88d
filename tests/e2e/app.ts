import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import {
  test as base,
  expect,
  type Browser,
  type ElectronApplication,
  type Page,
  type TestInfo,
} from '@playwright/test';
import { PNG } from 'pngjs';
import { startServer } from '../support/cli.ts';
import { startElectron } from '../support/electron.ts';
import { makeFolder, readText, writeFiles, type Files } from '../support/files.ts';
import { Clock, halveFrameRate, installClock } from './clock.ts';

/** The game on a page, driven as a player would. */
export class App {
  readonly clock: Clock;
  quit = async () => {};

  constructor(
    readonly page: Page,
    readonly home: string,
    /** The main process, where the game runs in Electron and no fuse shuts Playwright out. */
    readonly electron?: ElectronApplication,
  ) {
    this.clock = new Clock(page);
  }

  button(name: string | RegExp) {
    return this.page.getByRole('button', { name, exact: true });
  }

  gauge(name: string) {
    return this.page.getByRole('group', { name, exact: true });
  }

  dialog(name?: string | RegExp) {
    return this.page.getByRole('dialog', { name });
  }

  async press(...names: (string | RegExp)[]) {
    for (const name of names) await this.button(name).click();
  }

  async keys(...keys: string[]) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  async hold(key: string, milliseconds: number) {
    await this.page.keyboard.down(key);
    await this.clock.advance(milliseconds);
    await this.page.keyboard.up(key);
  }

  /** From the main menu into a game. */
  async play(game: string, map: string, ...choices: string[]) {
    await this.press(game, ...choices, new RegExp(`^${map}`));
    await expect(this.page.locator('.arena canvas:not(.drawing, [data-packing])')).toBeVisible();
  }

  /** Where a point of the field, in cells, is on the page. */
  async locate(x: number, y: number) {
    const field = this.page.getByRole('application', { name: 'Field' });
    const box = (await field.boundingBox())!;
    const cell =
      box.width / (await field.evaluate((element) => Number(getComputedStyle(element).getPropertyValue('--columns'))));
    return { x: box.x + x * cell, y: box.y + y * cell, cell };
  }

  async point(x: number, y: number) {
    const at = await this.locate(x, y);
    await this.page.mouse.move(at.x, at.y, { steps: 2 });
  }

  async click(x: number, y: number) {
    const at = await this.locate(x, y);
    await this.page.mouse.click(at.x, at.y);
  }

  /** The colours on screen in a square of the field, as a set of "r,g,b", and the one at its centre. */
  async colours(x: number, y: number, side = 1.2) {
    const at = await this.locate(x - side / 2, y - side / 2);
    const { data, width, height } = PNG.sync.read(
      await this.page.screenshot({ clip: { x: at.x, y: at.y, width: at.cell * side, height: at.cell * side } }),
    );
    const colourAt = (index: number) => data.subarray(index * 4, index * 4 + 3).join();
    return {
      all: new Set(Array.from({ length: width * height }, (_, index) => colourAt(index))),
      centre: colourAt((height >> 1) * width + (width >> 1)),
    };
  }

  /** Writes into the player's folder, as an editor would. */
  save(files: Files) {
    writeFiles(this.home, files);
  }

  /** Waits until one of the player's files has some text. A browser, unlike Electron, closes without waiting for it. */
  async storedText(file: string, text: string) {
    // The file is missing for a moment during each write, and `expect.poll` would give up at that.
    await expect(() => expect(readText(this.home, file)).toContain(text)).toPass();
  }

  /** Waits until a whole recording is in one of the player's folders, and gives its path. */
  async storedRecording(kind: 'saves' | 'autosaves' | 'replays') {
    const folder = join(this.home, kind);
    let name: string | undefined;
    const find = () => (existsSync(folder) ? readdirSync(folder).find((each) => each.endsWith('.redoubt')) : undefined);
    await expect.poll(() => (name = find())).toBeDefined();
    return join(folder, name);
  }

  async drop(files: Files) {
    const list = Object.entries(files).map(([name, content]) => ({ name, bytes: [...Buffer.from(content)] }));
    await this.page.evaluate((dropped) => {
      const dataTransfer = new DataTransfer();
      for (const { name, bytes } of dropped) dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
      document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
    }, list);
  }
}

interface LaunchOptions {
  args?: string[];
  /** Runs in the page before the game does. */
  script?: () => void;
  /** Lets the test pause and advance `app.clock`. */
  clock?: boolean;
}

type Launch = (files?: Files, options?: LaunchOptions) => Promise<App>;

/** One player, with a folder of their own. */
async function player(
  { browser }: { browser: Browser },
  use: (launch: Launch) => Promise<void>,
  { project }: TestInfo,
) {
  const home = makeFolder();
  const faults: string[] = [];
  let quit = async () => {};
  const quitOnce = async () => {
    await quit();
    quit = async () => {};
  };

  const inElectron = async (args: string[]) => {
    const { electron, ...window } = await startElectron(project.metadata.electron, home.path, args);
    quit = () => electron.close();
    return { ...window, electron };
  };
  const inChromium = async (args: string[]) => {
    const [server, page] = await Promise.all([startServer(home.path, ['serve', ...args]), browser.newPage()]);
    quit = () => page.close().then(() => server.stop());
    return { page, url: server.url };
  };

  await use(async (files = {}, { args = [], script, clock } = {}) => {
    await quitOnce();
    writeFiles(home.path, files);
    const { page, url, electron } = await (project.metadata.electron ? inElectron(args) : inChromium(args));
    page.on('pageerror', (error) => faults.push(String(error.stack)));
    page.on('console', (message) => /Content Security Policy/.test(message.text()) && faults.push(message.text()));
    await page.context().addInitScript(halveFrameRate);
    if (clock) await installClock(page);
    if (script) await page.addInitScript(script);
    await page.goto(url);
    await expect(page.getByRole('navigation', { name: 'Main menu', includeHidden: true })).toBeAttached();
    await page.locator('html[data-warm]').waitFor({ state: 'attached' });
    const app = new App(page, home.path, electron);
    app.quit = quitOnce;
    return app;
  });
  await quitOnce();
  home.remove();
  expect(faults).toEqual([]);
}

/**
 * `launch` starts the game with some files in the player's folder. Called again, it quits and starts anew with the same
 * folder. `launchGuest` does the same for a second player.
 */
export const test = base.extend<{ launch: Launch; launchGuest: Launch }>({ launch: player, launchGuest: player });

export { expect };

/** A short straight road along y = 2.5, quick to walk. */
export const LANE = { 'config/maps/lane.map': 'NAME:Lane\nSIZE:8x5\nSPEED:even\n0,2\n7,2\n' };

export const TOWERS =
  'd, 300, 3\nGun, 100, 5, 3, 0.2\nu, Damage, 40:d:50\nRing, 150, 2, 2, 1\nEye, 150, 15, 5, 5\nIce, 250, 1, 1.5, 3\nBoom, 400, 3, 3, 1.25\n';

export const classicFiles = (waves: string, towers = TOWERS) => ({
  ...LANE,
  'config/TowerConfiguration.txt': towers,
  'config/WaveConfiguration.txt': waves,
});
