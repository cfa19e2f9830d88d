import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { DEFENCE_GAME } from '../../core/games/defence/definition.ts';
import { Playback } from '../../core/play/playback.ts';
import { stateHash } from '../../core/play/result.ts';
import { NOBODY, playFor, recorderOf } from '../../tests/support/games.ts';
import { SLICE_MS } from '../host/slices.ts';
import { Session } from './session.ts';
import { rewind, seek } from './timeline.ts';
import { LocalSource, ReplaySource } from './turn-source.ts';

vi.mock('../host/api.ts', async (original) => ({ ...(await original()), call: () => Promise.resolve('id') }));
vi.mock('./create-session.ts', () => ({ newRecordingId: () => 'new' }));

const TICKS_A_SLICE = 10;

beforeEach(() => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  // Each look at the clock, which comes before each tick, finds it later.
  let now = 0;
  vi.spyOn(performance, 'now').mockImplementation(() => (now += SLICE_MS / (TICKS_A_SLICE + 0.5)));
});
afterEach(() => void (vi.useRealTimers(), vi.restoreAllMocks()));

function played(ticks: number) {
  const recorder = recorderOf('wars');
  playFor(recorder, NOBODY, ticks);
  return recorder;
}

const sessionOf = (source) => new Session({ definition: DEFENCE_GAME, describeRefusal: String }, source);
const watching = () => sessionOf(new ReplaySource(new Playback(DEFENCE_GAME, played(500).recording())));

test('a long seek goes in slices, and arrives where playing would', () => {
  const session = watching();
  seek(session, 305);
  expect([session.game.tick, session.seeking.value.target.tick]).toEqual([TICKS_A_SLICE, 305]);
  vi.runAllTimers();
  expect([session.seeking.value, stateHash(session.game)]).toEqual([undefined, stateHash(played(305).game)]);
});

test('a seek can be stopped, or replaced by another', () => {
  const session = watching();
  seek(session, 300);
  session.stopSeeking();
  vi.runAllTimers();
  expect(session.game.tick).toBe(TICKS_A_SLICE);
  seek(session, 400);
  seek(session, 50);
  vi.runAllTimers();
  expect(session.game.tick).toBe(50);
});

test.each([
  [false, 200],
  [true, 500],
])('a long rewind changes the game only when it arrives (cancelled: %s)', (isCancelled, tick) => {
  const session = sessionOf(new LocalSource(DEFENCE_GAME, played(500)));
  const onDone = vi.fn();
  rewind(session, { tick: 200, commands: 0 }, onDone);
  expect(session.game.tick).toBe(500);
  if (isCancelled) session.stopSeeking();
  vi.runAllTimers();
  expect([session.game.tick, onDone.mock.calls.length]).toEqual([tick, isCancelled ? 0 : 1]);
});
