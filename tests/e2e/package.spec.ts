import { execFileSync, fork } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, existsSync, mkdirSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { extractAll } from '@electron/asar';
import { expect, test } from '@playwright/test';
import { buildSync } from 'esbuild';
import { makeFolder, readText, ROOT, writeFiles } from '../support/files.ts';
import { themeFiles, zip } from '../support/media.ts';
import { App } from './app.ts';

const work = makeFolder({ 'runtime/electron': '' });
const [unpacked, resources] = [
  join(work.path, 'elsewhere', 'app'),
  join(work.path, 'release', 'linux-unpacked', 'resources'),
];
const filesIn = (folder: string) =>
  readdirSync(folder, { recursive: true })
    .map((name) => String(name).replaceAll('\\', '/'))
    .filter((name) => statSync(join(folder, name)).isFile());
const running = [];

test.beforeAll(() => {
  mkdirSync(join(work.path, 'runtime', 'resources'));
  chmodSync(join(work.path, 'runtime', 'electron'), 0o755);
  // Fuses are set inside the real runtime's binary, which the stand-in is not.
  const { electronFuses, electronLanguages, ...config } = JSON.parse(readText(ROOT, 'build/electron-builder.json'));
  const directories = { ...config.directories, output: join(work.path, 'release') };
  writeFiles(work.path, {
    'builder.json': JSON.stringify({ ...config, directories, electronDist: join(work.path, 'runtime') }),
  });
  const builder = join(ROOT, 'node_modules/electron-builder/cli.js');
  execFileSync(
    process.execPath,
    [builder, '--linux', 'dir', '--x64', '--publish', 'never', '--config', join(work.path, 'builder.json')],
    { cwd: ROOT, env: { ...process.env, NO_UPDATE_NOTIFIER: '1' } },
  );
  extractAll(join(resources, 'app.asar'), unpacked);
  // Beside the app rather than in it, so that the app's folder holds what was packed and nothing else.
  buildSync({
    entryPoints: [join(ROOT, 'build/electron-double.ts')],
    outfile: join(work.path, 'elsewhere/node_modules/electron/index.js'),
    bundle: true,
    platform: 'node',
    format: 'esm',
  });
  writeFiles(work.path, { 'elsewhere/node_modules/electron/package.json': '{ "type": "module", "main": "index.js" }' });
});
test.afterEach(() => running.splice(0).forEach((child) => child.kill()));
test.afterAll(work.remove);

function start(home: string, args: string[] = [], env = {}) {
  const main = join(unpacked, JSON.parse(readText(unpacked, 'package.json')).main);
  const child = fork(main, args, {
    cwd: work.path,
    execArgv: [],
    env: { ...process.env, ...env, REDOUBT_HOME: join(work.path, home), DOUBLE_APP_PATH: unpacked },
  });
  running.push(child);
  const told = [];
  child.on('message', (message) => told.push(message));
  const all = (what: string) => told.filter((message) => message.what === what).map(({ detail }) => detail);
  return {
    all,
    exited: once(child, 'exit').then(([code]) => code),
    act: (act: string, detail?: unknown) => child.send({ act, detail }),
    async next(what: string) {
      await expect.poll(() => [...all('violation'), ...all('errorBox'), all(what).length > 0]).toEqual([true]);
      return all(what).at(-1);
    },
  };
}

test('the package holds the game and nothing else, in under 15 MB', () => {
  const files = filesIn(unpacked);
  expect(
    files.filter((name) => !/^(package\.json$|config\/|dist\/)/.test(name) || /\.(tsx?|map\.js|js\.map)$/.test(name)),
  ).toEqual([]);
  expect(files).toEqual(
    expect.arrayContaining([
      'dist/themes/default.zip',
      'dist/themes/classicplus.zip',
      'config/WaveConfiguration.txt',
      'dist/icon.png',
    ]),
  );
  expect(filesIn(resources).reduce((sum, name) => sum + statSync(join(resources, name)).size, 0)).toBeLessThan(15e6);
  expect(readText(resources, 'THIRD-PARTY-NOTICES.txt')).toMatch(/exo-2[^]*SIL Open Font License[^]*adm-zip[^]*phaser/);
});

test('the packed main entry opens a locked-down window, and Chromium plays a wave through its handler', async ({
  page,
}) => {
  const installed = filesIn(unpacked);
  writeFiles(work.path, { 'Grüne Käfer.zip': zip(themeFiles()) });
  const game = start('player', ['--some-chromium-flag', 'Grüne Käfer.zip']);
  const { url, visible } = await game.next('loaded');
  expect(game.all('window')).toMatchObject([
    {
      show: false,
      backgroundColor: '#0a0f1a',
      webPreferences: { sandbox: true, contextIsolation: true, nodeIntegration: false },
    },
  ]);
  expect([visible, game.all('permission'), game.all('windowOpen'), game.all('menu')]).toEqual([
    true,
    [false],
    ['deny'],
    [expect.stringContaining('togglefullscreen')],
  ]);
  game.act('navigate', 'https://elsewhere.test/');
  await game.next('navigationDenied');

  await page.goto(url);
  const app = new App(page, join(work.path, 'player'));
  await expect(app.dialog('Install the theme "Test"?')).toBeVisible();
  await app.press('Install', 'Options', 'Open config folder', 'Game', /^Full screen/, 'Back');
  expect(await game.next('openPath')).toBe(join(app.home, 'config'));
  await app.play('Classic', 'Outpost');
  await app.press(/^Sniper Tower/);
  await app.click(5.3, 4.5);
  await app.press('8x', 'Start wave 1');
  await expect(app.button('Start wave 2')).toBeEnabled();
  await expect(app.gauge('Lives')).toHaveText('20');

  game.act('launchAgain', { archives: [join(work.path, 'Grüne Käfer.zip')] });
  await expect(app.dialog()).toContainText('already installed');
  await game.next('focus');
  game.act('close');
  expect([await game.exited, game.all('violation')]).toEqual([0, []]);
  expect([filesIn(unpacked), existsSync(join(app.home, 'logs'))]).toEqual([installed, false]);
  expect(await start('player').next('loaded')).toMatchObject({ fullScreen: true });
});

test('a window left on a screen that is gone comes back on one that exists', async () => {
  const state = {
    format: 'redoubt-window',
    version: 1,
    bounds: { x: 4000, y: 100, width: 1200, height: 700 },
    maximized: true,
    fullScreen: false,
  };
  writeFiles(work.path, { 'moved/window.json': JSON.stringify(state) });
  const game = start('moved');
  expect(await game.next('loaded')).toMatchObject({ maximized: true });
  expect(game.all('window')).toMatchObject([{ x: 360, y: 170, width: 1200, height: 700 }]);
});

test('a second launch hands over its ZIP and quits', async () => {
  const game = start('player', ['a.zip'], { DOUBLE_SECOND_INSTANCE: '1' });
  expect([await game.exited, game.all('window'), game.all('lock')]).toEqual([
    0,
    [],
    [{ archives: [expect.stringMatching(/.+[\\/]a\.zip$/)] }],
  ]);
});

test('a crash reloads the page and is logged; a second offers safe mode, and the window closes though no page answers', async () => {
  const game = start('crashing');
  await game.next('loaded');
  game.act('crash');
  await game.next('reload');
  game.act('crash');
  expect((await game.next('relaunch')).args).toContain('--safe-mode');
  expect([await game.exited, readText(work.path, 'crashing/logs/redoubt.log')]).toEqual([
    0,
    expect.stringContaining('The renderer is gone: crashed'),
  ]);
});

test('a start that fails says why', async () => {
  const game = start('failing', ['--config=nowhere']);
  expect([await game.exited, game.all('errorBox')]).toEqual([
    1,
    [expect.stringContaining('There is no config folder at')],
  ]);
});
