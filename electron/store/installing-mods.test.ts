import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { readText, ROOT } from '../../tests/support/files.ts';
import { NOBODY, playFor, recorderOf } from '../../tests/support/games.ts';
import { mp3, still, themeFiles, zip } from '../../tests/support/media.ts';
import { scratch } from '../../tests/support/scratch.ts';
import { memoryFile } from '../content/file-tree.ts';
import { startServices } from '../server/services.ts';
import { installationAt } from './paths.ts';
import { RecordingStore } from './recording-store.ts';

const MAP = 'SIZE:8x5\nSPEED:even\n0,2\n7,2\n';
const RICH = { 'classic.ini': '[DIFFICULTY]\nmoney=10' };
const under = (folder, files) =>
  Object.fromEntries(Object.entries(files).map(([path, content]) => [`${folder}/${path}`, content]));
const modFiles = (header = 'id=bog\nname=Bog') => ({
  'mod.ini': `${header}\nmusic=tune.mp3\n[MISSION first]\nname=First\nmap=maps/lane.map\nwaves=waves/first.txt`,
  'maps/lane.map': `mud.png\n${MAP}`,
  'maps/mud.png': still([90, 60, 30]),
  'waves/first.txt': '0, 1, toad, -, -, -',
  'units.ini': '[CREEP toad]\nhealth=5',
  'theme.ini': '[CREEP toad]\nani=toad.png',
  'toad.png': still(),
  'tune.mp3': mp3(),
});

async function start(files = {}) {
  const home = scratch(files);
  const services = await startServices({ installation: installationAt(ROOT), home });
  onTestFinished(() => services.close());
  const offer = (content) => services.pendingInstalls.add([memoryFile('pack.zip', zip(content))]);
  return {
    ...services,
    home,
    offer,
    install: async (content, keepBoth = false) => services.pendingInstalls.accept((await offer(content)).id, keepBoth),
    own: async () => (await services.configs.catalogue()).variants.filter(({ builtIn }) => !builtIn),
  };
}

test('an archive of many things lists each, installs all that are usable, and names the files that are not used', async () => {
  const game = await start();
  const pending = await game.offer({
    ...themeFiles(),
    ...RICH,
    ...under('scenarios/poor', { 'scenario.ini': 'name=Poor', 'classic.ini': '[DIFFICULTY]\nmoney=0.5' }),
    ...under('scenarios/broken', { 'classic.ini': '[DIFFICULTY]\nmoney=lots' }),
    ...under('bog', modFiles()),
    'more.zip': zip({
      'lane.map': MAP,
      'sketch.psd': '',
      'best.redoubt': readFileSync(join(ROOT, 'tests/fixtures/version-2/pilot.redoubt')),
    }),
    'cut.zip': 'PK',
    'setup.exe': 'MZ',
    '../outside.txt': '',
  });
  expect([pending, ...pending.others].map(({ kind, name, usable }) => [kind, name, usable])).toEqual([
    ['theme', 'Test', true],
    ['scenario', 'Pack', true],
    ['mod', 'Bog', true],
    ['scenario', 'Poor', true],
    ['replay', 'pilot', true],
    ['map', 'Lane', true],
    ['scenario', 'Broken', false],
  ]);
  expect(pending.unused).toEqual([
    { path: 'cut.zip', note: expect.stringContaining('damaged') },
    { path: 'setup.exe', note: expect.stringContaining('never run') },
    { path: '../outside.txt', note: expect.stringContaining('leads out') },
    { path: 'more.zip/sketch.psd', note: null },
  ]);

  const ids = await game.pendingInstalls.accept(pending.id);
  expect(ids).toEqual(['themes/Test.zip', 'pack', 'bog', 'poor', expect.stringMatching(/^imported/), 'lane', null]);
  expect(
    (await game.own()).map(({ id, config, themes }) => [id, config.classic.DIFFICULTY.money, themes.length]),
  ).toEqual([
    ['pack', 10, 0],
    ['poor', 0.5, 0],
    ['bog', 1, 1],
  ]);
  expect(readdirSync(join(game.home, 'config/mods'))).toEqual(['Bog.zip']);
  expect([...(await game.configs.catalogue()).problems, ...(await game.modThemes.problems())]).toEqual([]);
  expect((await game.themes.load('themes/Test.zip')).problems).toEqual([]);
});

test('a mod shows all that it holds, and only its spare files count as unused', async () => {
  const game = await start();
  const pending = await game.offer(under('wrap', { ...modFiles(), 'old.png': still(), 'ai.js': '' }));
  expect(pending).toMatchObject({ kind: 'mod', problems: [], others: [] });
  expect(pending.mod).toMatchObject({
    missions: ['First'],
    creeps: [{ name: 'Toad', look: 'CREEP toad' }],
    towers: [],
    maps: [{ name: 'Lane' }],
    configFiles: ['units.ini'],
    pictures: ['toad.png'],
    music: ['tune.mp3'],
  });
  expect(game.pendingInstalls.findAsset(pending.mod.looks['CREEP toad'].ani.asset)).toBeDefined();
  expect(pending.unused.map(({ path }) => path)).toEqual(['wrap/ai.js', 'wrap/old.png']);
  expect((await game.offer({ ...themeFiles(), 'old.png': still() })).unused).toEqual([{ path: 'old.png', note: null }]);
});

test('an update is known by its id or its name, and replaces the mod under its old file name or stands beside it', async () => {
  const game = await start();
  await game.install(modFiles());
  expect((await game.offer(modFiles('id=other\nname=BOG'))).replaces).toBe('Bog');
  expect(await game.install(modFiles('id=bog\nname=Bog II'))).toEqual(['bog']);
  expect(await game.install(modFiles(), true)).toEqual(['bog 2']);
  expect((await game.own()).map(({ name }) => name).sort()).toEqual(['Bog', 'Bog II']);
  expect(readdirSync(join(game.home, 'backups'), { recursive: true }).map((path) => basename(path))).toContain(
    'Bog.zip',
  );

  // Only one of two namesakes takes the old one's place.
  const twins = { ...under('a', modFiles('name=Bog II')), ...under('b', modFiles('name=Bog II')) };
  expect(await game.install(twins)).toEqual(['bog', 'bog ii']);
});

test('a namesake with another id is not said to take over the progress', async () => {
  const game = await start();
  await game.install(modFiles());
  const offers = [await game.offer(modFiles('id=bog\nname=Fen')), await game.offer(modFiles('id=fen\nname=Bog'))];
  expect(offers.map(({ replaces, keepsProgress }) => [replaces, keepsProgress])).toEqual([
    ['Bog', true],
    ['Bog', false],
  ]);
});

test("somebody else's replay of a mission earns no stars when it is taken over", async () => {
  const game = await start();
  const { about, ...run } = playFor(recorderOf('classic'), NOBODY, 9).recording();
  const mission = { id: 'cinderhorn', isChallenge: false, difficulty: 'hard' };
  const replays = new RecordingStore(game.home, 'replays', expect.unreachable);
  await replays.write('theirs', { ...run, about: { ...about, mod: { id: 'campaign', key: 'campaign', mission } } });
  const [file] = readdirSync(join(game.home, 'replays'));
  const [id] = await game.install({ [file]: readFileSync(join(game.home, 'replays', file)) });
  expect((await replays.read(id)).about.mod.mission).toEqual({ ...mission, isTrial: true });
});

test("a mod that calls itself the campaign gets neither the campaign's place nor its progress", async () => {
  const game = await start();
  expect(await game.install(modFiles('id=campaign\nname=Campaign'))).toEqual(['campaign 2']);
  expect((await game.own())[0].mod.key).not.toBe('campaign');
  expect((await game.offer(modFiles('id=campaign\nname=Newer'))).replaces).toBe('Campaign');
});

test('a copy has an id and a name of its own, and a ZIP is unpacked in its place without its programs', async () => {
  const game = await start();
  await game.install({ ...modFiles(), 'ai.js': '' });
  expect(await game.mods.create('Bog', 'bog')).toBe('bog 2');
  expect(await game.mods.unpack('bog')).toEqual(['ai.js']);
  expect((await game.own()).map(({ id, source, mod }) => [id, source.isFolder, mod.key, mod.missions[0].name])).toEqual(
    [
      ['bog', true, 'bog', 'First'],
      ['bog 2', true, 'bog-2', 'First'],
    ],
  );
  expect(existsSync(join(game.home, 'config/mods/Bog/ai.js'))).toBe(false);
});

test("a mod's map keeps its file and its picture when it is renamed, and a new one never takes another's", async () => {
  const game = await start(under('config/mods/bog', modFiles()));
  const { map } = (await game.own())[0].maps.find(({ id }) => id === 'lane');
  const picture = { type: 'image/png', base64: still([90, 60, 30]).toString('base64') };
  const save = async (id, name) => (await game.mods.saveMap('bog', { id, map: { ...map, name }, picture })).path;
  expect([await save('lane', 'Long lane'), await save(null, 'Lane'), await save('outpost', 'Outpost')]).toEqual([
    'maps/lane.map',
    'maps/lane-2.map',
    'maps/outpost-2.map',
  ]);
  expect(readText(game.home, 'config/mods/bog/maps/lane.map')).toMatch(/NAME:Long lane[^]*mud\.png/);
  expect(readdirSync(join(game.home, 'config/mods/bog/maps')).filter((name) => name.endsWith('.png'))).toEqual([
    'mud.png',
  ]);
});

test('a ZIP that was copied into the themes folder says that it holds more', async () => {
  const game = await start({ 'themes/pack.zip': zip({ ...themeFiles(), 'poor/scenario.ini': '' }) });
  expect((await game.themes.load('themes/pack.zip')).problems).toMatchObject([
    { severity: 'warning', message: expect.stringMatching(/"poor\/scenario.ini".*drop it on the window/) },
  ]);
});
