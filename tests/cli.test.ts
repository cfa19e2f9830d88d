import { existsSync, readdirSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { unpackBundle } from '../core/file-bundle.ts';
import { runCli, startServer } from './support/cli.ts';
import { TOWERS } from './support/defence.ts';
import { themeFiles, zip } from './support/media.ts';
import { scratch } from './support/scratch.ts';

/** Runs the command with `@` standing for a folder that holds the files. */
function redoubt(files, ...args) {
  const folder = scratch(files);
  return { folder, ...runCli(join(folder, 'home'), ...args.map((arg) => arg.replace('@', () => folder))) };
}

test.each([[[]], [['serve']], [['check']], [['simulate']], [['theme', 'new']]])('redoubt %j --help', (command) => {
  expect(redoubt({}, ...command, '--help')).toMatchObject({
    status: 0,
    stdout: expect.stringContaining(`Usage: ${['redoubt', ...command].join(' ')}`),
  });
});

test.each([
  [['chekc'], /no command or file/],
  [['simulate', '--seed', 'x'], /whole number/],
  [['simulate', '--config', '@/none'], /no config folder/],
  [['simulate', '--map', 'nowhere'], /outpost/],
  [['simulate', '--scenario', 'brutal'], /easy, hard or campaign/],
  [['serve', '--config', '@/none'], /no config folder/],
])('redoubt %j fails with the reason and no stack', (args, message) => {
  const { status, stderr } = redoubt({}, ...args);
  expect([status, stderr]).toEqual([1, expect.stringMatching(message)]);
  expect(stderr).not.toMatch(/\n\s+at /);
});

test.each([
  [['check', '@/mine.zip'], 'mine.zip.zip'],
  [['replay', '@/best.redoubt'], 'best (1).redoubt'],
  [['simulate', '--map', '@/red.map'], 'red.map.txt'],
  [['simulate', '--config', '@/my-mod'], 'MyMod'],
  [['theme', 'pack', '@/MyMods'], 'MyMod'],
])('redoubt %j names the near file', (args, near) => {
  const files = { 'mine.zip.zip': '', 'best (1).redoubt': '', 'red.map.txt': '', 'MyMod/classic.ini': '' };
  const { status, stdout, stderr } = redoubt(files, ...args);
  expect([status, stdout + stderr]).toEqual([1, expect.stringContaining(`Did you mean "${near}"?`)]);
});

describe('check', () => {
  test('prints file:line: severity: message, and exits 1 for an error', () => {
    const { status, stdout, folder } = redoubt({ 'WaveConfiguration.txt': 'wave\n0,1,0,x,1,1' }, 'check', '@');
    expect([status, stdout]).toEqual([
      1,
      expect.stringContaining(`${join(folder, 'WaveConfiguration.txt')}:2: error: enemyHealth is "x"`),
    ]);
  });

  test('says so in one line when there are no problems', () => {
    expect(redoubt({ 'classic.ini': '[CREEPS]\nqueue=no' }, 'check', '@/classic.ini')).toMatchObject({
      status: 0,
      stdout: expect.stringMatching(/^[^\n]*: no problems\n$/),
    });
  });

  test('gives a config as content, with missing files from the defaults', () => {
    const { problems, content } = redoubt(
      { 'Game_Data/StreamingAssets/towerconfiguration.TXT': TOWERS, 'waves.txt': '' },
      'check',
      '@',
      '--json',
    ).json();
    expect(problems).toEqual([
      {
        severity: 'warning',
        file: expect.stringContaining('waves.txt'),
        line: 1,
        message: expect.stringContaining('ignored'),
      },
    ]);
    expect(content).toMatchObject({
      money: 100000,
      lives: 10,
      towers: { 0: { name: 'Simple', cost: 100 }, length: 5 },
      waves: { length: 30 },
    });
  });

  test('gives a theme as content that names no file', () => {
    const { status, json } = redoubt(
      { 't.zip': zip(themeFiles({ TOWER1: { shotInnerColor: '#f80' } })) },
      'check',
      '@/t.zip',
      '--json',
    );
    const { name, sections } = json().content;
    expect([status, name, Object.keys(sections).length]).toEqual([0, 'Test', 38]);
    expect([sections.TOWER1.shotInnerColor, sections.TOWER1.ani, sections.TOWER1.sound]).toEqual([
      'ff8800ff',
      { frameSize: 19, ticks: [0, 6, 35] },
      { seconds: 0.1 },
    ]);
  });

  test('gives a map as its points', () => {
    const { content, problems } = redoubt(
      { 'a.map': '0,0\n0,0\n5,0\n2;2\ngone.jpg' },
      'check',
      '@/a.map',
      '--json',
    ).json();
    expect(content).toMatchObject({ path: { length: 3 }, blocked: [{ x: 2, y: 2 }] });
    expect(problems).toMatchObject([{ severity: 'warning', line: 5 }]);
  });

  test('reports a path that is not there as a problem', () => {
    const { status, json } = redoubt({}, 'check', '@/none.zip', '--json');
    expect([status, json().content, json().problems[0].severity]).toEqual([1, null, 'error']);
  });
});

describe('simulate', () => {
  const files = { 'WavesConfiguration.txt': '1, 2, 0, 10, 5, 5, 2\nrepeat, 1.1, 2, 1, 1' };

  test('traces spawns, and with --waves plays on into the endless ones', () => {
    const { json, folder } = redoubt(
      files,
      'simulate',
      '--config',
      '@',
      '--player',
      'none',
      '--waves',
      '2',
      '--trace',
      '--json',
    );
    expect(json()).toEqual({
      outcome: 'stopped',
      ticks: expect.any(Number),
      score: expect.any(Number),
      hash: expect.stringMatching(/^[\da-f]{16}$/),
      waves: [
        {
          kills: 0,
          leaks: 2,
          lives: 18,
          money: 260,
          spawns: [
            { time: 1, hp: 10 },
            { time: 3, hp: 10 },
          ],
        },
        { kills: 0, leaks: 3, lives: 15, money: 260, spawns: [1, 3, 5].map((time) => ({ time, hp: 13 })) },
      ],
    });
    expect(existsSync(join(folder, 'home'))).toBe(false);
  });

  test('gives one hash for one seed, and stops at its tick budget', () => {
    const run = (seed) => redoubt({}, 'simulate', '--seed', seed, '--ticks', '1500', '--json').json();
    const [first, again, other] = ['5', '5', '6'].map(run);
    expect([first, first.hash === other.hash]).toEqual([{ ...again, outcome: 'stopped', ticks: 1500 }, false]);
  });

  test('refuses a broken config rather than playing the defaults', () => {
    expect(redoubt({ 'classic.ini': '[CREEPS]\nqueue=maybe' }, 'simulate', '--config', '@')).toMatchObject({
      status: 1,
      stdout: '',
      stderr: expect.stringMatching(/classic.ini:2: error/),
    });
  });
});

test('theme new, then theme pack, gives a ZIP with no problems', () => {
  const { folder, status } = redoubt({}, 'theme', 'new', '@/Neon $& Co');
  const run = (...args) => runCli(folder, ...args);
  expect([
    status,
    run('theme', 'new', join(folder, 'Neon $& Co')).status,
    run('theme', 'pack', join(folder, 'Neon $& Co')).status,
  ]).toEqual([0, 1, 0]);
  expect(run('check', join(folder, 'Neon $& Co.zip'), '--json').json()).toMatchObject({
    problems: [],
    content: { name: 'Neon $& Co', author: null },
  });
});

describe('control and direction characters never reach the terminal', () => {
  // Windows allows these in a file's name, but not the lowest controls.
  const [odd, shown] = ['a\u202eb\x9bc', 'ab\ufffdc'];
  const files = {
    [`${odd}.txt`]: '',
    'TowerConfiguration.txt': TOWERS.replace('Simple', `${odd}\x1b`),
    [`scenarios/${odd}/classic.ini`]: `[CREEPS]\n${odd}=1`,
    [`.themes/${odd}/theme.ini`]: `[CREEP1]\nani=${odd}.png`,
  };
  test.each([
    [['check', '@']],
    [['check', `@/.themes/${odd}`]],
    [['check', `@/.themes/${odd}`, '--json']],
    [['check', `@/${odd}\n.zip`]],
    [['simulate', '--config', '@', '--runs', '1', '--ticks', '1']],
    [['simulate', '--config', '@', '--scenario', 'none']],
    [['simulate', '--game', 'runes', '--mission', odd]],
    [['simulate', '--seed', odd]],
    [['replay', `@/${odd}.txt`]],
    [['theme', 'new', `@/${odd}`]],
    [['theme', 'pack', `@/.themes/${odd}`]],
    [['serve', '--config', odd]],
    [[`--${odd}`]],
    [[odd]],
  ])('command %#', (args) => {
    const { stdout, stderr } = redoubt(files, ...args);
    expect(stdout + stderr).toContain(shown);
    expect(stdout + stderr).not.toMatch(/(?!\n)[\p{Cc}\p{Bidi_Control}]/u);
  });

  test('while JSON still gives the exact path', () => {
    const { json, folder } = redoubt(files, 'check', '@', '--json');
    expect(json().problems[0].file).toBe(join(folder, `${odd}.txt`));
  });
});

describe('serve', () => {
  async function serve(home = scratch(), ...args) {
    const server = await startServer(home, ['serve', ...args]);
    onTestFinished(() => server.stop());
    return new URL(server.url);
  }
  const statusOf = (url, path, headers = {}) =>
    new Promise((resolve) =>
      request({ host: url.hostname, port: url.port, path, headers }, (response) =>
        resolve(response.resume().statusCode),
      ).end(),
    );

  test('answers only on loopback, to its own host and origin, with the token', async () => {
    const url = await serve();
    const [own, wrongToken] = [url.pathname, `/${'0'.repeat(32)}/`];
    const tries = [
      [own],
      ['/'],
      [wrongToken],
      [own, { host: 'other.test' }],
      [own, { origin: 'http://other.test' }],
      [`${own}..%2fcli.js`],
      [`${own}bundle/../../cli.js`],
    ];
    expect(url.hostname).toBe('127.0.0.1');
    expect(await Promise.all(tries.map(([path, headers]) => statusOf(url, path, headers)))).toEqual([
      200, 403, 403, 403, 403, 404, 403,
    ]);
    expect((await fetch(url)).headers.get('content-security-policy')).toContain("default-src 'none'");
  });

  test('refuses a malformed call, and an upload that was cut short installs nothing', async () => {
    const home = scratch();
    const url = await serve(home);
    const post = async (path, body) => (await fetch(new URL(path, url), { method: 'POST', body })).status;
    const archive = zip(themeFiles());
    expect([
      await post('api/saveSettings', '{"masterVolume":9}'),
      await post('api/constructor', '{}'),
      await post('api/removeTheme', '{"id":"themes/.."}'),
    ]).toEqual([400, 404, 409]);
    expect(await post(`api/upload?name=t.zip&size=${archive.length}`, archive.subarray(0, 100))).toBe(409);
    expect(readdirSync(join(home, 'themes'))).toEqual([]);
  });

  test('gives an asset alike on its own and in a bundle, where one that is gone is empty', async () => {
    const url = await serve();
    const post = (path, body) => fetch(new URL(path, url), { method: 'POST', body: JSON.stringify(body) });
    const { asset } = (await (await post('api/getLooks', {})).json()).CREEP1.ani;
    const alone = Buffer.from(await (await fetch(new URL(`assets/${asset}`, url))).arrayBuffer());
    const bundle = unpackBundle(await (await post('api/assets', ['gone.png', asset])).arrayBuffer());
    expect(bundle.map((file) => Buffer.from(file).toString('base64'))).toEqual(['', alone.toString('base64')]);
    expect((await post('api/assets', { asset })).status).toBe(400);
  });

  test('says where a config file belongs when it is offered for install', async () => {
    const upload = new URL(`api/upload?name=TowerConfiguration.txt&size=${TOWERS.length}`, await serve());
    expect(await (await fetch(upload, { method: 'POST', body: TOWERS })).json()).toMatchObject({
      usable: false,
      problems: [{ message: expect.stringContaining('goes in the config folder') }],
    });
  });

  test('in safe mode uses nothing of the player, and changes nothing', async () => {
    const home = scratch({ 'config/TowerConfiguration.txt': TOWERS, 'themes/t.zip': zip(themeFiles()) });
    const url = await serve(home, '--safe-mode');
    const call = async (name) => (await fetch(new URL(`api/${name}`, url), { method: 'POST', body: '{}' })).json();
    expect([(await call('listThemes')).length, (await call('getCatalogue')).variants[0].mods]).toEqual([2, {}]);
    expect(readdirSync(join(home, 'config'))).toEqual(['TowerConfiguration.txt']);
  });
});

test('without the Electron runtime, redoubt says so and serves the game, even where no browser can be opened', async () => {
  const nowhere = scratch();
  const server = await startServer(scratch(), [], { env: { ELECTRON_OVERRIDE_DIST_PATH: nowhere, PATH: nowhere } });
  onTestFinished(() => server.stop());
  const reply = await fetch(new URL('api/getLooks', server.url), { method: 'POST', body: '{}' });
  expect([reply.status, server.stderr()]).toEqual([
    200,
    expect.stringMatching(/^The Electron runtime could not be had, so Redoubt opens in your browser\./),
  ]);
});

test("serve prints the config's problems, however soon it is stopped", async () => {
  const server = await startServer(scratch({ 'config/classic.ini': '[DIFFICULTY]\nhealth=much' }));
  await server.stop();
  await expect.poll(server.stderr).toMatch(/classic\.ini:2.*"much"/);
});
