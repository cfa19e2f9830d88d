import { afterEach, expect, test, vi } from 'vitest';
import { SnapshotCache } from '../../core/play/snapshot-cache.ts';
import { NOBODY, playFor, recorderOf } from '../../tests/support/games.ts';
import { Autosaver } from './autosaver.ts';

afterEach(() => void vi.unstubAllGlobals());

test('each snapshot is sent once, and all are sent again to a host that has lost them', async () => {
  const [statesSent, stored] = [[], []];
  let host = new SnapshotCache();
  vi.stubGlobal('fetch', async (_url, { body }) => {
    const { recording, sender } = JSON.parse(body);
    const whole = host.complete(recording, sender);
    statesSent.push(recording.snapshots.filter(({ state }) => state).length);
    if (whole) stored.push(whole);
    return Response.json(whole && whole.about.id);
  });
  const recorder = recorderOf('classic');
  expect(recorder.apply(0, { type: 'build', kind: 0, x: 2, y: 3 })).toBeNull();
  const autosaver = new Autosaver(recorder, {}, 0, 'new');
  const played = [];
  for (const save of [1, 2, 3]) {
    if (save === 3) host = new SnapshotCache();
    played.push(playFor(recorder, NOBODY, 700).recording());
    await autosaver.save('autosave');
  }
  expect(statesSent).toEqual([2, 1, 1, 4]);
  expect(stored).toEqual(played);
});
