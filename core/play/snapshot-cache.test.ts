import { expect, test } from 'vitest';
import { NOBODY, playFor, recorderOf } from '../../tests/support/games.ts';
import { SnapshotCache, withoutSentStates } from './snapshot-cache.ts';

const recorder = recorderOf('classic');
const [early, late] = [700, 700].map((ticks) => playFor(recorder, NOBODY, ticks).recording());
const shortened = JSON.parse(JSON.stringify(withoutSentStates(late, early.snapshots)));

test('the states that were sent before are left out, and put back', () => {
  const cache = new SnapshotCache();
  expect(shortened.snapshots.map(({ state }) => state === null)).toEqual([true, true, false]);
  expect(cache.complete(early, 'ann')).toEqual(early);
  expect(cache.complete(shortened, 'ann')).toEqual(late);
});

test("a host that lacks them asks for the whole, and never uses another sender's", () => {
  const cache = new SnapshotCache();
  expect(cache.complete(shortened, 'ann')).toBeNull();
  cache.complete(early, 'bob');
  expect(cache.complete(shortened, 'ann')).toBeNull();
});
