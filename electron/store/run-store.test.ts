import { readdirSync, readFileSync, renameSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT } from '../../tests/support/files.ts';
import { NOBODY, playFor, recorderOf } from '../../tests/support/games.ts';
import { scratch } from '../../tests/support/scratch.ts';
import { RunStore } from './run-store.ts';

function runOf(id, ticks = 0, game = 'classic') {
  const recording = playFor(recorderOf(game), NOBODY, ticks).recording();
  return { ...recording, about: { ...recording.about, id } };
}
const open = (home = scratch()) => new RunStore(home, expect.unreachable);
const listFolder = async (store) => (await store.list()).map(({ name }) => name).sort();

test('names stay as typed, and only an equal one takes the place of another', async () => {
  const home = scratch();
  const names = ['Run 1: boss?', 'a/b', 'a:b', 'a b', 'A B', 'aux.dark', '.', '塔'.repeat(60)];
  const { saves } = open(home).recordings;
  for (const [index, name] of [...names, 'a/b'].entries()) await saves.write(name, runOf('run', index));
  const reopened = open(home).recordings.saves;
  expect(await listFolder(reopened)).toEqual(names.toSorted());
  expect(await Promise.all(names.map(async (name) => (await reopened.read(name)).end.tick))).toEqual([
    0, 8, 2, 3, 4, 5, 6, 7,
  ]);
  const files = readdirSync(saves.folder).map((file) => file.toLowerCase());
  expect(new Set(files).size).toBe(files.length);
});

test('a save that is renamed on disk goes by its new name', async () => {
  const { saves } = open().recordings;
  await saves.write('a:b', runOf('run', 7));
  renameSync(join(saves.folder, readdirSync(saves.folder)[0]), join(saves.folder, 'mine.redoubt'));
  expect([await listFolder(saves), (await saves.read('mine')).end.tick]).toEqual([['mine'], 7]);
});

test('each run has an autosave; past five of one game, the oldest becomes a replay', async () => {
  const runs = open();
  const store = (recording) => runs.store({ recording, previous: null, to: 'autosave' });
  await store(runOf('horde', 1, 'horde'));
  for (const id of '123456') await store(runOf(id, 9));
  expect(await listFolder(runs.recordings.autosaves)).toEqual(['2', '3', '4', '5', '6', 'horde']);
  expect(await runs.recordings.replays.list()).toMatchObject([{ name: '1', end: { tick: 9 } }]);
});

test("missions do not crowd out their game's autosaves, nor trials those of the missions", async () => {
  const runs = open();
  const store = (id, mission?) => {
    const { about, ...run } = runOf(id, 9);
    const mod = mission && {
      id: 'bog',
      key: 'bog',
      mission: { id, isChallenge: false, difficulty: 'normal', ...mission },
    };
    return runs.store({ recording: { ...run, about: { ...about, mod } }, previous: null, to: 'autosave' });
  };
  await store('classic');
  for (const id of '123456') await store(id, {});
  await store('trial', { isTrial: true });
  expect(await listFolder(runs.recordings.autosaves)).toEqual(['2', '3', '4', '5', '6', 'classic', 'trial']);
});

test('when two windows play one run on, both are kept', async () => {
  const home = scratch();
  const [first, second] = [open(home), open(home)];
  await first.store({ recording: runOf('run', 10), previous: null, to: 'both' });
  const previous = { tick: 10, commands: 0 };
  const ids = await Promise.all([
    first.store({ recording: runOf('run', 20), previous, to: 'both' }),
    second.store({ recording: runOf('run', 30), previous, to: 'both' }),
  ]);
  for (const kind of ['autosaves', 'replays'])
    expect(await Promise.all(ids.map(async (id) => (await first.recordings[kind].read(id)).end.tick))).toEqual([
      20, 30,
    ]);
});

test("a release's autosaves become those of their runs, in their order, and its named saves stay", async () => {
  const fixture = (game) => readFileSync(join(ROOT, `tests/fixtures/version-2/${game}.redoubt`));
  const home = scratch({
    'saves/Autosave of classic.redoubt': fixture('classic'),
    'saves/Autosave of wars.redoubt': fixture('wars'),
    'saves/keep.redoubt': fixture('horde'),
  });
  utimesSync(join(home, 'saves/Autosave of wars.redoubt'), 1, 1);
  const runs = open(home);
  await runs.migrateOldAutosaves();
  expect((await runs.recordings.autosaves.list()).map(({ about }) => about.record.game)).toEqual(['classic', 'wars']);
  expect(await listFolder(runs.recordings.saves)).toEqual(['keep']);
});
