import { describe, expect, test } from 'vitest';
import { buildAt, MemoryRoom, smallOffer } from '../../tests/support/memory-room.ts';
import { stateHash } from '../play/result.ts';
import { STAND_IN_MS } from './member.ts';

const PAUSE = { isPaused: true };
/** Long enough for a stand-in, even straight after the start. */
const ABSENCE_MS = 2 * STAND_IN_MS + 1000;
const coop = () => smallOffer('classic');

describe('the pace', () => {
  test('is the slowest that a player asks for, times that of the server', async () => {
    const server = await MemoryRoom.match(3, coop(), { speed: 2 });
    const [ann, bob] = server.guests;
    ann.pace({ speed: 8 });
    expect(await server.ticksIn(1000)).toBe(40);
    bob.pace({ speed: 4 });
    expect(await server.ticksIn(1000)).toBe(160);
    expect(ann.match).toMatchObject({ pace: { speed: 4 }, serverSpeed: 2 });
  });

  test('a pause needs every player, any of them ends it, and the next needs them all again', async () => {
    const server = await MemoryRoom.match(3);
    const [ann, bob, spectator] = server.guests;
    const steps = [
      [ann, PAUSE],
      [bob, PAUSE],
      [spectator, {}],
      [bob, {}],
      [bob, PAUSE],
    ];
    const ticks = [];
    for (const [guest, pace] of steps) {
      guest.pace(pace);
      ticks.push(await server.ticksIn(500));
    }
    expect(ticks).toEqual([10, 0, 0, 10, 10]);
  });

  test('a pause takes orders, and lasts while the players look away', async () => {
    const server = await MemoryRoom.match();
    for (const guest of server.guests) Object.assign(guest, { isHidden: true }).pace(PAUSE);
    const answers = server.guests[0].order(buildAt(1));
    expect([await server.ticksIn(ABSENCE_MS), answers]).toEqual([0, [null]]);
  });

  test('a player who is gone does not block a pause', async () => {
    const server = await MemoryRoom.match(2, coop());
    const [ann, bob] = server.guests;
    bob.cut();
    ann.pace(PAUSE);
    await server.run(ABSENCE_MS);
    expect(await server.ticksIn(500)).toBe(0);
  });

  test('a player who is out has no say', async () => {
    const server = await MemoryRoom.match(3, smallOffer('wars', 3));
    const [ann, bob, cat] = server.guests;
    server.game.boards[2].lives = 0;
    for (const guest of [ann, bob]) guest.pace({ speed: 2 });
    expect(await server.ticksIn(500)).toBe(20);
    for (const guest of [ann, bob]) guest.pace(PAUSE);
    await server.run();
    cat.pace({});
    expect(await server.ticksIn(500)).toBe(0);
  });

  test('when only spectators are left, the computer ends the pause and starts the waves', async () => {
    const server = await MemoryRoom.match(3, coop());
    const players = server.guests.slice(0, 2);
    for (const guest of players) guest.pace(PAUSE);
    await server.run();
    for (const guest of players) guest.leave();
    expect([await server.ticksIn(500), server.guests[2].game.state.wave]).toEqual([10, 1]);
  });

  test.each([
    [{}, 1],
    [PAUSE, 0],
  ])('with a spectator, and players who look away at the pace %j, the wave is %i', async (pace, wave) => {
    const server = await MemoryRoom.match(3, coop());
    for (const guest of server.guests.slice(0, 2)) Object.assign(guest, { isHidden: true }).pace(pace);
    await server.run(ABSENCE_MS);
    expect(server.game.state.wave).toBe(wave);
  });

  test('a match that everyone has dropped out of waits, and spends nothing of whoever returns', async () => {
    const server = await MemoryRoom.match(2, coop());
    const [ann] = server.guests;
    for (const guest of server.guests) guest.cut();
    expect(await server.ticksIn(60_000)).toBe(0);
    ann.connect();
    expect(await server.ticksIn(500)).toBeGreaterThan(0);
    expect(server.game.seats.map(({ tally }) => tally.spent > 0)).toEqual([false, true]);
  });

  test('the start waits for a player who is loading, but not for long', async () => {
    const server = await MemoryRoom.lobby();
    for (const guest of server.guests) guest.ready();
    server.guests[1].delayMs = 60_000;
    await server.run();
    expect(await server.ticksIn(STAND_IN_MS - 100)).toBe(0);
    expect(await server.ticksIn(500)).toBeGreaterThan(0);
  });
});

describe('a player who is absent', () => {
  test.each([
    [100, 'here'],
    [700, 'lagging'],
  ])('with %i ms of delay each way, everyone sees the ping and %j', async (delayMs, presence) => {
    const server = await MemoryRoom.match();
    const [ann, bob] = server.guests;
    bob.delayMs = delayMs;
    await server.run(ABSENCE_MS);
    expect(ann.sees(bob)).toMatchObject({ pingMs: 2 * delayMs, presence, hasStandIn: false });
  });

  test.each([
    ['slow', 'lagging', (guest, isAway) => (guest.isStalled = isAway)],
    ['far away', 'lagging', (guest, isAway) => (guest.delayMs = isAway ? 3000 : 0)],
    ['hidden', 'hidden', (guest, isAway) => (guest.isHidden = isAway)],
    ['cut off', 'gone', (guest, isAway) => (isAway ? guest.cut() : guest.connect())],
  ])('and %s holds nobody up, gets a stand-in, and then the seat back', async (_, presence, setAway) => {
    const server = await MemoryRoom.match(2, coop());
    const [ann, bob] = server.guests;
    const { tally } = server.game.seats[1];
    setAway(bob, true);
    expect([await server.ticksIn(4000), tally.spent]).toEqual([80, 0]);
    expect(await server.ticksIn(8000)).toBe(160);
    expect(ann.sees(bob)).toMatchObject({ presence, hasStandIn: true });
    // A stand-in leaves the waves to those who are there.
    expect([tally.spent > 0, ann.game.state.wave]).toEqual([true, 0]);

    setAway(bob, false);
    await server.run(5000);
    expect(ann.sees(bob)).toMatchObject({ presence: 'here', hasStandIn: false });
    const [{ spent }, answers] = [tally, ann.order({ type: 'startWave' })];
    server.game.seats[1].money += 1000;
    await server.run(3000);
    expect([answers, tally.spent]).toEqual([[null], spent]);
  });

  test.each(['cut', 'leave'])('after a %s and a restart, has the seat and the whole replay by its key', async (how) => {
    const server = await MemoryRoom.match();
    const [ann, bob] = server.guests;
    bob.order(buildAt(1));
    await server.run();
    bob[how]();
    await server.run(20_000);
    const [stranger, again] = [server.join('Bob'), server.join('Robert', { key: 'key-1' })];
    await server.run(200);
    expect([stranger.match.seat, again.client.me]).toMatchObject([null, { name: 'Bob', seat: 1, hasStandIn: false }]);
    const answers = again.order({ type: 'sell', tower: 9999 });
    await server.run();
    expect([answers, stateHash(again.game)]).toEqual([['noSuchTower'], stateHash(server.game)]);
    const [mine, theirs] = [again, ann].map(({ client }) => client.replica.recorder);
    expect([mine.commandsAfter(0), mine.about.id]).toEqual([
      theirs.commandsAfter(0),
      bob.client.replica.recorder.about.id,
    ]);
  });

  test('because of a kick has a stand-in at once, and no way back', async () => {
    const server = await MemoryRoom.match();
    const [ann, bob] = server.guests;
    ann.send({ type: 'kick', member: bob.member.id });
    await server.run();
    expect(ann.sees(bob).hasStandIn).toBe(true);
    expect(() => bob.connect()).toThrow(/removed you/);
  });

  test('at the end still gets the result', async () => {
    const server = await MemoryRoom.match(2, smallOffer('wars', 2, { tickLimit: 20 }));
    const [, bob] = server.guests;
    bob.cut();
    await server.run(5000);
    bob.connect();
    await server.run(200);
    expect([bob.client.replica.isFinished, bob.order(buildAt(1))]).toEqual([true, ['gameOver']]);
  });
});
