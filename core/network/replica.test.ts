import { describe, expect, test } from 'vitest';
import { RECORDING_FORMAT } from '../../electron/store/formats.ts';
import { buildAt, MemoryRoom, smallOffer } from '../../tests/support/memory-room.ts';
import { DEFENCE_GAME } from '../games/defence/definition.ts';
import { Playback } from '../play/playback.ts';
import { stateHash } from '../play/result.ts';
import { Replica } from './replica.ts';

/** Stores a guest's replay, reads it back and plays it. */
function replayOf({ client }) {
  const recording = RECORDING_FORMAT.decode(RECORDING_FORMAT.encode(client.replica.recorder.recording()));
  const playback = new Playback(DEFENCE_GAME, recording);
  while (!playback.isOver) playback.step();
  return { hash: stateHash(playback.game), resynchronised: playback.resynchronised.size };
}

test.each([
  ['at the next checksum', 1100, (game) => game.seats[0].money++],
  ['when a command does not fit', 200, (game) => (game.seats[0].money = 0)],
  ['at the end, if no checksum shows it', 5200, (game) => game.seats[0].tally.sent++],
])('a changed state is repaired %s, and the replay plays to the true result', async (_, ms, change) => {
  const server = await MemoryRoom.match(2, smallOffer('wars', 2, { tickLimit: 100 }));
  const [ann, bob] = server.guests;
  change(bob.game);
  ann.order(buildAt(1));
  const answers = bob.order(buildAt(2));
  await server.run(ms);
  expect([ann.client.repairs, bob.client.repairs, answers]).toEqual([0, 1, [null]]);
  await server.runUntil(() => bob.client.replica.isFinished);
  expect(replayOf(bob)).toEqual({ hash: stateHash(server.game), resynchronised: 0 });
});

test('skipping a backlog is no repair, and snapshots come at a limited rate', async () => {
  const server = await MemoryRoom.match();
  const [ann] = server.guests;
  ann.isStalled = true;
  for (let time = 0; time < 20; time++) {
    ann.client.skipAhead();
    await server.run();
  }
  expect(ann.all('snapshot').length).toBeLessThanOrEqual(4);
  await server.runUntil(() => ann.game.tick === server.game.tick, 2000);
  expect(ann.client.repairs).toBe(0);
});

test('asking twice to follow brings no command twice', async () => {
  const server = await MemoryRoom.match();
  const [ann] = server.guests;
  ann.order(buildAt(1));
  await server.run(200);
  ann.send({ type: 'follow', match: 1, commands: 0 });
  await server.run(200);
  expect([ann.client.failure, ann.client.replica.commandsReceived]).toEqual([undefined, 1]);
});

test('when the host goes, a player is told and keeps the replay so far', async () => {
  const server = await MemoryRoom.match(2, smallOffer('classic', 3));
  const [ann, bob] = server.guests;
  ann.order({ type: 'startWave' });
  await server.run(35_000);
  bob.client.receive({ type: 'closed', failure: 'hostLeft' });
  expect([bob.client.failure, bob.client.replica.recorder.about.match.seat]).toEqual(['hostLeft', 1]);
  expect(replayOf(bob)).toEqual({ hash: stateHash(server.game), resynchronised: 0 });
});

describe('a server is not trusted', () => {
  const undoAt = (tick) => [tick, { type: 'undo' }, 0];

  test.each([
    ['a turn that goes back', { type: 'turn', tick: 0 }],
    ['a turn beyond the longest match', { type: 'turn', tick: 1e12 }],
    ['commands out of order', { type: 'turn', tick: 50, commands: [undoAt(40), undoAt(30)] }],
    ['an offer that is none', { type: 'offer', json: '[]' }],
    ['a snapshot that is none', { type: 'snapshot', match: 1, json: '{}' }],
  ])('with %s', async (_, event) => {
    const [{ client }] = (await MemoryRoom.match()).guests;
    const { replica } = client;
    if (event.type === 'snapshot') client.skipAhead();
    client.receive(event);
    expect([client.failure, client.replica === replica]).toEqual(['badServer', true]);
  });

  test("with a replay's name, its records or its stars", async () => {
    const [ann] = (await MemoryRoom.match()).guests;
    const recording = JSON.parse(ann.all('snapshot')[0].json);
    const mod = { id: 'campaign', key: 'campaign', mission: { id: 'one', isChallenge: false, difficulty: 'hard' } };
    Object.assign(recording.about, { id: '../settings', mod });
    expect(new Replica(1, 0, JSON.stringify(recording)).recorder.about).toMatchObject({
      id: expect.stringMatching(/^network \w{16}$/),
      record: { mods: 'network' },
      mod: { mission: { isTrial: true } },
    });
    expect(() => new Replica(1, 3, JSON.stringify(recording))).toThrow(/no Redoubt server/);
  });
});
