// Tests that need access to the main process: native dialogs, the window itself, and events that only a system sends.
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { AS_ROOT, HOOKED_GAME } from '../../support/electron.ts';
import { makeFolder, readText } from '../../support/files.ts';
import { App, expect, LANE, test } from '../app.ts';
import { ENDLESS_WAVE, expectToContinue, playIntoWave } from './mid-wave.ts';

const boundsOf = (app: App) =>
  app.electron.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].getBounds());

test('the page is shown, and has no Node, no permissions and no way to another page', async ({ launch }) => {
  const { page, electron } = await launch();
  expect(
    await electron.evaluate(({ BrowserWindow }) => {
      const [window] = BrowserWindow.getAllWindows();
      return { visible: window.isVisible(), ...window.webContents.getLastWebPreferences() };
    }),
  ).toMatchObject({ visible: true, sandbox: true, contextIsolation: true, nodeIntegration: false });
  expect(
    await page.evaluate(async () => [typeof process, await Notification.requestPermission(), open('redoubt://other/')]),
  ).toEqual(['undefined', 'denied', null]);

  const isPrevented = await electron.evaluate(({ webContents }) => {
    const [contents] = webContents.getAllWebContents();
    return new Promise((resolve) => {
      contents.once('will-navigate', (event) => resolve(event.defaultPrevented));
      void contents.executeJavaScript('location.href = "redoubt://other/"');
    });
  });
  expect(isPrevented).toBe(true);
});

test('Options opens the config folder, and full screen lasts to the next start', async ({ launch }) => {
  const app = await launch();
  await app.electron.evaluate(({ shell }) => {
    shell.openPath = async (path) => ((globalThis.opened = path), '');
  });
  await app.press('Workshop', 'Configs', 'Open config folder', 'Back', 'Options', 'Game', /^Full screen/);
  await expect.poll(() => app.electron.evaluate(() => globalThis.opened)).toBe(join(app.home, 'config'));
  const isFullScreen = ({ electron }: App) =>
    electron.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].isFullScreen());
  await expect.poll(() => isFullScreen(app)).toBe(true);
  const again = await launch();
  await expect.poll(() => isFullScreen(again)).toBe(true);
});

/** Changes of settings get out only once the page has been told that the window is closing. */
function holdSettings() {
  const [realFetch, closing] = [fetch, Promise.withResolvers<void>()];
  window.fetch = async (url: string, init) => {
    if (url.endsWith('changeSettings')) await closing.promise;
    const response = await realFetch(url, init);
    if (url.includes('cursor=') && (await response.clone().json()).topics.includes('closing')) closing.resolve();
    return response;
  };
}

test('the window waits for the last changes of settings before it closes', async ({ launch }) => {
  const app = await launch({}, { script: holdSettings });
  await app.press('Options', 'Game');
  for (const size of ['110%', '130%', '120%']) await app.page.getByLabel('Interface size').selectOption(size);
  await app.quit();
  expect(JSON.parse(readText(app.home, 'settings.json'))).toMatchObject({ uiScale: 1.2 });
});

test('a window left on a screen that is gone comes back on one that exists', async ({ launch }) => {
  const bounds = { x: 40_000, y: 100, width: 1024, height: 640 };
  const state = { format: 'redoubt-window', version: 1, bounds, maximized: false, fullScreen: false };
  const app = await launch({ 'window.json': JSON.stringify(state) });
  const area = await app.electron.evaluate(({ screen }) => screen.getPrimaryDisplay().workArea);
  // A window manager may add its frame to the place that was asked for.
  expect(Math.abs((await boundsOf(app)).x - (area.x + (area.width - bounds.width) / 2))).toBeLessThan(20);
});

for (const [system, name] of [
  ['Windows', 'query-session-end'],
  ['Linux or macOS', 'shutdown'],
]) {
  test(`when ${system} shuts down in mid-wave, it is asked to wait, and the game saves and quits`, async ({
    launch,
  }) => {
    const app = await launch(ENDLESS_WAVE);
    await playIntoWave(app);
    const closed = app.electron.waitForEvent('close');
    const isAskedToWait = await app.electron.evaluate(({ BrowserWindow, powerMonitor }, event) => {
      let isPrevented = false;
      const target = event === 'shutdown' ? powerMonitor : BrowserWindow.getAllWindows()[0];
      target.emit(event, { preventDefault: () => (isPrevented = true) });
      return isPrevented;
    }, name);
    expect(isAskedToWait).toBe(true);
    await closed;
    await expectToContinue(await launch());
  });
}

test('a second crash offers safe mode, which opens in the same process and leaves the files alone', async ({
  launch,
}) => {
  const { electron, home } = await launch(LANE);
  const nextWindow = electron.waitForEvent('window');
  await electron.evaluate(({ dialog, webContents }) => {
    dialog.showMessageBox = async (_, { buttons }) => ({ response: buttons.indexOf('Restart in safe mode') });
    const [contents] = webContents.getAllWebContents();
    contents.once('did-finish-load', () => contents.forcefullyCrashRenderer());
    contents.forcefullyCrashRenderer();
  });

  const app = new App(await nextWindow, home);
  await expect(app.page.getByText(/safe mode/i)).toBeVisible();
  await app.press('Classic');
  await expect(app.button(/^Outpost/)).toBeVisible();
  await expect(app.button(/^Lane/)).toBeHidden();
  expect(readText(home, 'logs/redoubt.log').match(/The renderer is gone/g)).toHaveLength(2);
  expect(readText(home, 'config/maps/lane.map')).toBe(LANE['config/maps/lane.map']);
});

test('a start that fails says why', () => {
  const home = makeFolder();
  const { executable } = test.info().project.metadata.electron;
  const { ELECTRON_RUN_AS_NODE, ...env } = process.env;
  const { status, stdout } = spawnSync(executable, [...AS_ROOT, ...HOOKED_GAME, '--config=nowhere'], {
    encoding: 'utf8',
    env: { ...env, REDOUBT_HOME: home.path },
    timeout: 60_000,
  });
  home.remove();
  expect([status, stdout]).toEqual([1, expect.stringContaining('Redoubt cannot start: There is no config folder at')]);
});
