import { readdirSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { writeFiles } from '../../tests/support/files.ts';
import { recorderOf } from '../../tests/support/games.ts';
import { scratch } from '../../tests/support/scratch.ts';
import { RECORDING_FORMAT } from './formats.ts';
import { RecordingStore } from './recording-store.ts';

const [CLASSIC, HORDE] = ['classic', 'horde'].map((id) => RECORDING_FORMAT.encode(recorderOf(id).recording()));

function addReplay(home, name, bytes, second) {
  writeFiles(home, { [`replays/${name}.redoubt`]: bytes });
  utimesSync(join(home, 'replays', `${name}.redoubt`), second, second);
}

test('of hundreds of replays, a list opens only the newest that it shows, and each of them once', async () => {
  const home = scratch();
  for (let run = 1; run <= 300; run++) addReplay(home, run, run === 299 ? 'damaged' : CLASSIC, run);
  const decode = vi.spyOn(RECORDING_FORMAT, 'decode');
  const store = new RecordingStore(home, 'replays', () => undefined);
  const list = async (limit) => [(await store.list(limit)).map(({ name }) => name), decode.mock.calls.length];
  expect(await list(2)).toEqual([['300', '298'], 3]);
  expect(await list(3)).toEqual([['300', '298', '297'], 4]);
  expect(readdirSync(join(home, 'replays'))).toHaveLength(300);
});

test('a file that another program replaces is listed as it now is', async () => {
  const home = scratch();
  const store = new RecordingStore(home, 'replays', expect.unreachable);
  addReplay(home, 'mine', CLASSIC, 1);
  await store.list();
  addReplay(home, 'mine', HORDE, 2);
  expect(await store.list()).toMatchObject([{ about: { title: 'horde' }, storedAt: 2000 }]);
});
