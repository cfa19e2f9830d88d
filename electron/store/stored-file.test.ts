import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync, truncateSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { buildSync } from 'esbuild';
import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { nextFraction, seededRandom } from '../../core/play/random.ts';
import { jsonFormat } from '../../core/play/stored-format.ts';
import { connect } from '../../tests/support/client.ts';
import { readText, ROOT } from '../../tests/support/files.ts';
import { NOBODY, playFor, recorderOf } from '../../tests/support/games.ts';
import { scratch } from '../../tests/support/scratch.ts';
import { RECORDS_FORMAT, SETTINGS_FORMAT } from './formats.ts';
import { cleanUpAfterKill } from './leftovers.ts';
import { RecordingStore } from './recording-store.ts';
import { StoredFile } from './stored-file.ts';
import { StoredValue } from './stored-value.ts';

async function killWriterRepeatedly(script: string, seed: number, kills: number) {
  const folder = scratch();
  const path = join(folder, 'store', 'count.json');
  const random = seededRandom(seed);
  for (let kill = 0; kill < kills; kill++) {
    // Most of the time goes on starting Node, which is quickest with an empty environment.
    const writer = spawn(process.execPath, [script, path], { env: {} });
    let printed = '';
    writer.stdout.on('data', (chunk) => (printed += chunk));
    await once(writer.stdout, 'data');
    await setTimeout(nextFraction(random) * 12);
    writer.kill('SIGKILL');
    await once(writer, 'close');
    const confirmed = Number(printed.trim().split('\n').at(-1));
    const { best } = await new StoredFile(path, RECORDS_FORMAT, expect.unreachable).read();
    expect([confirmed, confirmed + 1]).toContain(best[0].score);
    // Ages the lock that it may have left, which the next writer would otherwise wait out.
    const lock = join(folder, 'store', '.count.json.lock');
    if (existsSync(lock)) utimesSync(lock, 0, 0);
  }
  await cleanUpAfterKill(folder);
  expect(readdirSync(join(folder, 'store')).filter((name) => !/^count\.json(\.[12])?$/.test(name))).toEqual([]);
}

test('a writer killed at 200 random moments always leaves its last save, or the one it was making', async () => {
  const script = join(scratch(), 'writer.cjs');
  buildSync({
    entryPoints: [join(ROOT, 'tests/support/endless-writer.ts')],
    outfile: script,
    bundle: true,
    minify: true,
    platform: 'node',
  });
  await Promise.all([1, 2].map((seed) => killWriterRepeatedly(script, seed, 100)));
}, 300_000);

describe('a damaged save', () => {
  const DAMAGE = {
    'zero-filled': (path) => writeFileSync(path, Buffer.alloc(readFileSync(path).length)),
    'half-length': (path) => truncateSync(path, readFileSync(path).length >> 1),
  };

  test.each(
    Object.keys(DAMAGE).flatMap((kind) => [
      [kind, 1, 30],
      [kind, 2, 20],
    ]),
  )('%s, in its %i newest copies, is set aside for the newest good one', async (kind, copies, tick) => {
    const [home, recorder, notices] = [scratch(), recorderOf('classic'), []];
    const writing = new RecordingStore(home, 'saves', expect.unreachable);
    for (let save = 0; save < 4; save++) await writing.write('mine', playFor(recorder, NOBODY, 10).recording());
    const file = readdirSync(join(home, 'saves')).find((name) => name.endsWith('.redoubt'));
    const paths = [file, `${file}.1`].slice(0, copies).map((name) => join(home, 'saves', name));
    paths.forEach(DAMAGE[kind]);
    const damaged = paths.map((path) => readFileSync(path));

    const store = new RecordingStore(home, 'saves', (message) => notices.push(message));
    expect([(await store.list()).length, (await store.read('mine')).end.tick, notices]).toEqual([
      1,
      tick,
      [expect.stringMatching(/set aside.*newest good copy/)],
    ]);
    for (let save = 0; save < 3; save++) await store.write('mine', recorder.recording());
    const kept = readdirSync(join(home, 'saves')).filter((name) => name.endsWith('.damaged'));
    expect(new Set(kept.map((name) => readFileSync(join(home, 'saves', name))))).toEqual(new Set(damaged));
  });
});

test('a file from a newer release is refused and left alone, and the value holds for this run', async () => {
  const newer = '{"format":"redoubt-settings","version":2,"sparkle":true}';
  const [home, notices] = [scratch({ 'settings.json': newer }), []];
  const kept = await StoredValue.open(
    new StoredFile(join(home, 'settings.json'), SETTINGS_FORMAT, (message) => notices.push(message)),
    { hints: true },
  );
  await expect(kept.update(() => ({ hints: false }))).rejects.toThrow(/newer Redoubt/);
  expect([kept.value, readText(home, 'settings.json'), readdirSync(home), notices]).toEqual([
    { hints: false },
    newer,
    ['settings.json'],
    [expect.stringMatching(/newer/)],
  ]);
});

test("two processes that share a folder keep each other's records and settings", async () => {
  const home = scratch();
  const clients = await Promise.all([connect(home), connect(home)]);
  const call = (side, name, body) => clients[side].call(name, body);
  const run = { game: 'classic', variant: '', mods: '', score: 1, reached: 1, medal: null, rewound: false };
  const from = await call(0, 'getSettings');
  await Promise.all([
    ...Array.from({ length: 20 }, (_, index) => call(index % 2, 'addRecord', { ...run, map: `${index}` })),
    call(0, 'changeSettings', { from, to: { ...from, hints: false, keys: { pause: 'KeyK' } } }),
    call(1, 'changeSettings', { from, to: { ...from, uiScale: 1.2, keys: { speed: 'KeyL' } } }),
  ]);
  for (const side of [0, 1]) {
    expect((await call(side, 'getRecords')).best).toHaveLength(20);
    expect(await call(side, 'getSettings')).toEqual({
      ...from,
      hints: false,
      uiScale: 1.2,
      keys: { pause: 'KeyK', speed: 'KeyL' },
    });
  }
  expect(await call(0, 'takeNotices')).toEqual([]);
});

test('a folder that cannot be written to is reported', async () => {
  const store = new RecordingStore(scratch({ saves: 'a file in the way' }), 'saves', expect.unreachable);
  await expect(store.write('mine', recorderOf('classic').recording())).rejects.toThrow(
    /could not be stored, but you can play on/,
  );
});

test('an old file passes through each later migration', () => {
  const format = jsonFormat(
    'test',
    v.object({ steps: v.string() }),
    [2, 3].map((to) => (old) => ({ steps: [old.steps, to].join('>') })),
  );
  const decode = (version) =>
    format.decode(Buffer.from(JSON.stringify({ format: 'redoubt-test', version, steps: `${version}` }))).steps;
  expect([1, 2, 3].map(decode)).toEqual(['1>2>3', '2>3', '3']);
});
