import { fork } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, existsSync, mkdirSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { extractAll } from '@electron/asar';
import { expect, test } from '@playwright/test';
import { buildSync } from 'esbuild';
import { runBuilder } from '../support/electron.ts';
import { makeFolder, readText, ROOT, writeFiles } from '../support/files.ts';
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
let game;

test.beforeAll(() => {
  mkdirSync(join(work.path, 'runtime', 'resources'));
  chmodSync(join(work.path, 'runtime', 'electron'), 0o755);
  // Fuses are set inside the real runtime's binary, which the stand-in is not.
  const { electronFuses, electronLanguages, ...config } = JSON.parse(readText(ROOT, 'build/electron-builder.json'));
  const directories = { ...config.directories, output: join(work.path, 'release') };
  writeFiles(work.path, {
    'builder.json': JSON.stringify({ ...config, directories, electronDist: join(work.path, 'runtime') }),
  });
  runBuilder(join(work.path, 'builder.json'), ['--linux', 'dir', '--x64']);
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
test.afterEach(() => game?.kill());
test.afterAll(work.remove);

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

test('under a double of Electron, the packed entry shows its window unpainted, serves a game and quits', async ({
  page,
}) => {
  const home = join(work.path, 'player');
  const { main } = JSON.parse(readText(unpacked, 'package.json'));
  game = fork(main, { cwd: unpacked, execArgv: [], env: { ...process.env, REDOUBT_HOME: home } });
  const exited = once(game, 'exit');
  const [loaded] = await Promise.race([once(game, 'message'), exited]);
  expect(loaded).toMatchObject({ visible: true });

  await page.goto(loaded.url);
  const app = new App(page, home);
  await app.play('Classic', 'Outpost');
  await app.press('Menu', 'Leave', 'Back', 'Quit');
  expect([await exited, existsSync(join(home, 'logs'))]).toEqual([[0, null], false]);
});
