import { appendFileSync, writeFileSync } from 'node:fs';
import { cp } from 'node:fs/promises';
import { join } from 'node:path';
import fc from 'fast-check';
import iconv from 'iconv-lite';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { CONFIG_FILES } from '../../core/config.ts';
import { parseMapFile } from '../../core/formats/map-file.ts';
import { Defence } from '../../core/games/defence/defence.ts';
import { classicRules } from '../../core/games/defence/rules/classic.ts';
import { changesTo } from '../../core/mods/own-changes.ts';
import { UserError } from '../../core/user-error.ts';
import { mapOf, shippedConfig, TOWERS } from '../../tests/support/defence.ts';
import { readText, SHIPPED_CONFIG, writeFiles } from '../../tests/support/files.ts';
import { playOut } from '../../tests/support/games.ts';
import { rawPng, zip } from '../../tests/support/media.ts';
import { scratch } from '../../tests/support/scratch.ts';
import { DefaultConfigs } from '../store/default-configs.ts';
import { loadCatalogue } from './catalogue.ts';
import { memoryFile, readText as readTextFile } from './file-tree.ts';
import { watchFolder } from './watch.ts';

const decodeText = (bytes) => readTextFile(memoryFile('a.txt', Buffer.from(bytes)));
const load = (files) => loadCatalogue(SHIPPED_CONFIG, scratch(files));

test('layers apply as shipped, player, scenario: a .txt replaces, an INI merges', () => {
  const { variants, problems } = load({
    'WaveConfiguration.txt': '0,1,0,11,1,1',
    'CLASSIC.INI': '[TOWERS]\nsellShare=1\n[DIFFICULTY]\nhealth=3',
    'scenarios/Mine.zip': zip({
      'wrap/StreamingAssets/WaveConfiguration.txt': '0,1,0,22,1,1',
      'wrap/classic.ini': '[DIFFICULTY]\nhealth=4',
    }),
  });
  const seen = variants
    .filter(({ id }) => id !== 'campaign')
    .map(({ name, config: { waves, classic } }) => [
      name,
      waves.waves[0].batches[0].health,
      classic.DIFFICULTY.health,
      classic.TOWERS.sellShare,
    ]);
  expect([problems, seen]).toEqual([
    [],
    [
      ['Normal', 11, 3, 1],
      ['Easy', 11, 0.7, 1],
      ['Hard', 11, 1.25, 1],
      ['Mine', 22, 4, 1],
    ],
  ]);
  expect([variants[3].files.waves.length, variants[3].files.classic.length]).toEqual([1, 3]);
});

test('a config counts as modded by its values, not by its comments', () => {
  const modsOf = (text) => load({ 'classic.ini': text }).variants.map(({ mods }) => mods.classic);
  expect(modsOf(`; mine\n${readText(SHIPPED_CONFIG, 'classic.ini')}`)).toEqual([
    undefined,
    undefined,
    undefined,
    undefined,
  ]);
  expect(modsOf('[TOWERS]\nsellShare=0.5')).toEqual(modsOf('; half\n[towers]\nSELLSHARE = 0,50'));
  expect(modsOf('[TOWERS]\nsellShare=0.5')[0]).not.toBe(modsOf('[TOWERS]\nsellShare=0.6')[0]);
});

test("the player's units.ini changes the records of only the modes that play differently with it", () => {
  const mod = { 'scenarios/mine/units.ini': '[TOWER pike]\ncost=5\ngames=survivor' };
  const changes = (files, mode) => {
    const { variants } = load({ ...mod, ...files });
    const [standard, mine] = [variants[0], variants.find(({ id }) => id === 'mine')];
    return [standard, mine].flatMap((each) => ['normal', 'hard'].map((at) => changesTo(mode, variants, each, at)));
  };
  const coil = { 'units.ini': '[TOWER coil]\ncost=150' };
  for (const mode of ['survivor', 'sandboxGrid']) expect(changes(coil, mode)).toEqual(changes({}, mode));
  expect(changes(coil, 'classic')[0]).toHaveLength(1);

  const withOgre = (health) => ({
    'units.ini': `[CREEP ogre]\nhealth=${health}`,
    'WaveConfiguration.txt': '0, 1, ogre, -, -, -',
  });
  expect(changes(withOgre(5), 'classic')[0]).not.toEqual(changes(withOgre(6), 'classic')[0]);
});

test('a broken file gives way to its last good text, or at the start to the defaults', () => {
  const folder = scratch({ 'TowerConfiguration.txt': TOWERS });
  const good = loadCatalogue(SHIPPED_CONFIG, folder);
  writeFiles(folder, { 'TowerConfiguration.txt': 'd, 1' });
  const broken = loadCatalogue(SHIPPED_CONFIG, folder, { earlier: good });
  const [still, cold] = [
    loadCatalogue(SHIPPED_CONFIG, folder, { earlier: broken }),
    loadCatalogue(SHIPPED_CONFIG, folder),
  ];
  expect([still.variants[0].config.towers.money, still.fallbacks[0].to]).toEqual([100000, 'lastGood']);
  expect([cold.variants[0].config, cold.fallbacks[0].to]).toEqual([shippedConfig, 'defaults']);
});

test.each([
  [{ 'TowerConfiguration.txt.txt': TOWERS }, 'warning', /Did you mean TowerConfiguration.txt/],
  [
    { 'WaveConfiguration.txt': '0,1,0,1,1,1', 'WavesConfiguration.txt': '0,1,0,2,1,1' },
    'warning',
    /ignored, because WaveConfiguration.txt/,
  ],
  [{ 'maps/a.map': iconv.encode('NAME:Башня\n0,0\n1,0', 'windows-1251') }, 'warning', /save it as UTF-8/],
  [{ 'WaveConfiguration.txt': zip({ 'sheet.xml': '' }) }, 'error', /spreadsheet/],
  [
    { 'WaveConfiguration.txt': Buffer.concat([Buffer.from('0,1,0,1,1,1\n'.repeat(50)), Buffer.alloc(99)]) },
    'error',
    /line 51 has a zero byte/,
  ],
  [{ 'WaveConfiguration.txt': '#'.repeat(5 * 2 ** 20) }, 'error', /limit is 4 MB/],
  [{ 'maps/big.map': '0,0\n1,0\nbig.png', 'maps/big.png': rawPng(5000, 5000) }, 'error', /16 megapixels/],
  [{ 'scenarios/odd.zip': zip({ 'notes.md': '' }) }, 'error', /no mod.ini, scenario.ini or config file/],
])('case %# names its cause', (files, severity, message) => {
  expect(load(files).problems).toMatchObject([{ severity, message: expect.stringMatching(message) }]);
});

test('a file caught half-written is reported once it is whole', async () => {
  const folder = scratch();
  const seen = [];
  const file = join(folder, 'a.txt');
  const watch = await watchFolder(folder, () => seen.push(readText(file)), expect.unreachable);
  onTestFinished(() => watch.close());
  writeFileSync(file, 'first half, ');
  await new Promise(setImmediate);
  appendFileSync(file, 'second half');
  await vi.waitFor(() => expect(seen.at(-1)).toBe('first half, second half'), 20_000);
});

test('an update refreshes the defaults that were not edited, and never one that was', async () => {
  const [release, home] = [scratch(), scratch()];
  // On Windows, Node 22's cpSync copies nothing to a folder with letters beyond ASCII.
  await cp(SHIPPED_CONFIG, release, { recursive: true });
  const refresh = () => new DefaultConfigs(release, join(home, 'config'), home, expect.unreachable).refresh();
  await refresh();
  expect(readText(home, 'config/roster/towers.ini')).toBe(readText(release, 'roster/towers.ini'));

  writeFiles(home, { 'config/classic.ini': '; edited' });
  for (const version of ['two', 'three']) {
    writeFiles(release, { 'classic.ini': version, 'WaveConfiguration.txt': version, 'maps/new.map': version });
    await refresh();
    expect(
      ['classic.ini', 'WaveConfiguration.txt', 'maps/new.map'].map((name) => readText(home, 'config', name)),
    ).toEqual(['; edited', version, version]);
  }
});

describe('any valid Classic config', () => {
  const hundredths = (min, max) => fc.integer({ min, max }).map((value) => value / 100);
  const amount = fc.oneof(fc.integer({ min: 1, max: 500 }), fc.constantFrom(1e15, 2 ** 33));
  const name = fc.constantFrom('Gun', 'Größer', 'Fire; Ice', 'No. #1', 'Long shot 2');
  const level = fc.oneof(
    fc.tuple(amount, fc.constant('d'), amount),
    fc.tuple(amount, fc.constantFrom('r', 't'), hundredths(1, 100_000)),
  );
  const tower = fc.tuple(
    fc.tuple(name, fc.nat(300), amount, hundredths(1, 2000), hundredths(1, 500)),
    fc.array(fc.tuple(name, fc.array(level, { minLength: 1, maxLength: 3 })), { maxLength: 3 }),
  );
  const batch = fc.tuple(
    hundredths(0, 200),
    hundredths(0, 200),
    fc.nat(15),
    amount,
    amount,
    fc.oneof(hundredths(1, 500), fc.constant(1000)),
    fc.integer({ min: 1, max: 30 }),
  );
  const configs = fc.record({
    start: fc.tuple(amount, amount),
    towers: fc.array(tower, { minLength: 5, maxLength: 5 }),
    waves: fc.array(fc.array(batch, { minLength: 1, maxLength: 3 }), { minLength: 1, maxLength: 3 }),
    repeat: fc.tuple(
      hundredths(0, 1e6),
      fc.integer({ min: -9, max: 9 }),
      hundredths(0, 200),
      fc.integer({ min: -9, max: 9 }),
    ),
  });
  const spellings = fc.record({
    separator: fc.constantFrom(',', ', ', ';', '\t'),
    decimalComma: fc.boolean(),
    quoted: fc.boolean(),
    padded: fc.boolean(),
    upper: fc.boolean(),
    eol: fc.constantFrom('\n', '\r\n', '\r', ' \n\n  # note\n'),
    encoding: fc.constantFrom('utf-8', 'utf-16', 'utf-16le', 'windows-1252'),
  });
  const PLAIN = { separator: ',', eol: '\n', encoding: 'utf-8' };

  function read({ start, towers, waves, repeat }, { separator, decimalComma, quoted, padded, upper, eol, encoding }) {
    const spell = (value) =>
      Array.isArray(value)
        ? value.map(spell).join(':')
        : typeof value === 'number' && decimalComma && separator[0] !== ','
          ? String(value).replace('.', ',')
          : String(value);
    const cell = (value) => (quoted || spell(value).includes(separator) ? `"${spell(value)}"` : spell(value));
    const word = (keyword) => (upper ? keyword.toUpperCase() : keyword);
    const text = (rows) =>
      decodeText(
        iconv.encode(
          rows.map((row) => [...row.map(cell), ...(padded ? ['', ''] : [])].join(separator)).join(eol),
          encoding,
        ),
      );
    const towerRows = [
      [word('d'), ...start],
      ...towers.flatMap(([row, lines]) => [row, ...lines.map(([title, levels]) => [word('u'), title, ...levels])]),
    ];
    const waveRows = [
      ...waves.flatMap((batches, index) => [[`${word('wave')} ${index + 1}`], ...batches]),
      [word('repeat'), ...repeat],
    ];
    return {
      towers: CONFIG_FILES.towers.parse('t', text(towerRows)),
      waves: CONFIG_FILES.waves.parse('w', text(waveRows)),
    };
  }

  test('survives being written in each accepted spelling', () => {
    fc.assert(
      fc.property(configs, spellings, (config, spelling) => {
        const plain = read(config, PLAIN);
        expect([plain.towers.value.money, plain.towers.value.towers[4].reload, plain.waves.value.waves.length]).toEqual(
          [config.start[0], config.towers[4][0][4], config.waves.length],
        );
        expect(read(config, spelling)).toEqual(plain);
      }),
      { numRuns: 300 },
    );
  });

  test('simulates without NaN or a freeze', () => {
    const map = mapOf('SIZE:6x4\n0,1\n1,1\n1,1\n4,1\n4,2\n5,2');
    fc.assert(
      fc.property(configs, (config) => {
        const { towers, waves } = read(config, PLAIN);
        const game = new Defence({
          rules: classicRules({ ...shippedConfig, towers: towers.value, waves: waves.value }),
          map,
          seed: 1,
        });
        const { score } = playOut(game, 'auto', { waves: 5, ticks: 400 });
        JSON.stringify(
          [score, game.snapshot()],
          (key, value) => (typeof value === 'number' && expect(Number.isFinite(value), key).toBe(true), value),
        );
      }),
      { numRuns: 60 },
    );
  });
});

describe('arbitrary input gives problems, never an exception or a hang', () => {
  const parsers = [
    ...Object.entries(CONFIG_FILES).map(
      ([name, { parse }]) =>
        (text) =>
          parse('f', text, { shipped: shippedConfig[name], below: shippedConfig[name] }),
    ),
    (text) => parseMapFile('f', text),
  ];
  const pieces = fc.constantFrom(
    ...'d u wave repeat , , ; : = " [ ] \n \n \t # - . e 0 1 15 1e999 SIZE TOWER1 price x.png'.split(' '),
    ' ',
  );

  test('as bytes, and as shuffled pieces of the formats', () => {
    fc.assert(
      fc.property(
        fc.oneof(
          fc.uint8Array({ maxLength: 200 }),
          fc.array(pieces, { maxLength: 60, size: 'max' }).map((parts) => Buffer.from(parts.join(''))),
        ),
        (bytes) => {
          let text;
          try {
            text = decodeText(bytes);
          } catch (error) {
            return error instanceof UserError;
          }
          for (const { value, problems } of parsers.map((parse) => parse(text)))
            expect(value === null).toBe(problems.some(({ severity }) => severity === 'error'));
        },
      ),
      { numRuns: 1000 },
    );
  });

  test.each(['1', ' ', '"', '1,', '1 ', '";', '1:', '\t', '.', 'a=#'])('as one enormous line of %j', (piece) => {
    for (const parse of parsers) expect(parse(`0,1,${piece.repeat(100_000)}x`).problems.length).toBeGreaterThan(0);
  });
});

test('names that come from file names are safe to show', () => {
  const { variants } = load({ 'scenarios/a\u202eb/classic.ini': '', 'maps/z\u202ey.map': '0,0\n1,0' });
  expect([variants.at(-1).name, variants[0].maps.at(-1).name]).toEqual(['Ab', 'Zy']);
});
