import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { MemoryRoom, smallOffer } from '../../tests/support/memory-room.ts';
import { FAILURES } from './failures.ts';
import { NETWORK_LIMITS } from './limits.ts';
import { RoomListingSchema } from './protocol.ts';

const column = ({ client }, key) => client.room.members.map((member) => member[key]);
const move = (by, { member }, seat) => by.send({ type: 'seat', member: member.id, seat });

describe('coming in', () => {
  test('people take the free seats in turn, and the rest watch', async () => {
    const server = await MemoryRoom.lobby(1);
    const [bob] = [server.join('Bob'), server.join('Cat')];
    await server.run();
    expect([column(bob, 'seat'), bob.client.offer.title]).toEqual([[0, 1, null], 'wars']);
    expect(server.room.listing).toMatchObject({ players: 2, seats: 2, spectators: 1, isPlaying: false });
  });

  test('names that look the same get a number', async () => {
    const server = new MemoryRoom();
    const long = `${'x'.repeat(21)}🏰y`;
    const [ann] = ['Ann', ' ann', 'A\u200bnn', 'Ａnn', long, long].map((name) => server.join(name));
    await server.run();
    expect(column(ann, 'name')).toEqual(['Ann', 'ann 2', 'A\u200bnn 3', 'Ａnn 4', long, `${'x'.repeat(21)} 2`]);
  });

  test('a password is asked of newcomers, and only the owner changes it', async () => {
    const server = new MemoryRoom({ password: 'old' });
    expect(() => server.join('Eve')).toThrow(FAILURES.password);
    const [ann, bob] = ['Ann', 'Bob'].map((name) => server.join(name, { password: 'old' }));
    ann.send({ type: 'password', password: 'caf\u00e9' });
    bob.send({ type: 'password', password: '' });
    await server.run();
    expect(() => server.join('Eve', { password: 'old' })).toThrow(FAILURES.password);
    server.join('Cat', { password: 'cafe\u0301' });
    bob.cut();
    bob.connect();
    await server.run();
    expect(bob.client.room).toMatchObject({ hasPassword: true, members: { length: 3 } });
    expect(JSON.stringify([bob.heard, server.room.listing])).not.toMatch(/caf|key-/);
  });

  test('a full room says so, and frees the place of a spectator who has vanished in mid-match', async () => {
    const server = await MemoryRoom.match();
    while (server.guests.length < NETWORK_LIMITS.members) server.join('Fan').cut();
    expect(() => server.join('Late')).toThrow(FAILURES.roomFull);
    await server.run(16_000);
    expect(server.join('Late').member.seat).toBeNull();
  });

  test('a blank title leaves the list of rooms readable', async () => {
    const { room } = await MemoryRoom.lobby(1, smallOffer('wars', 2, { title: ' \t' }));
    expect(v.parse(RoomListingSchema, { ...room.listing, id: 'id' }).title).toBeNull();
  });
});

describe('seats', () => {
  test('a member moves to a free seat, and the owner may also swap two', async () => {
    const server = await MemoryRoom.lobby(2, smallOffer('wars', 3));
    const [ann, bob] = server.guests;
    const after = async (...args) => {
      move(...args);
      await server.run();
      return column(ann, 'seat');
    };
    expect(await after(bob, bob, 0)).toEqual([0, 1]);
    expect(await after(bob, ann, 2)).toEqual([0, 1]);
    expect(await after(bob, bob, 3)).toEqual([0, 1]);
    expect(await after(bob, bob, 2)).toEqual([0, 2]);
    expect(await after(ann, bob, 0)).toEqual([2, 0]);
    expect(await after(bob, bob, null)).toEqual([2, null]);
  });

  test('a smaller game unseats the last, and a larger one seats them again', async () => {
    const server = await MemoryRoom.lobby(3, smallOffer('wars', 3));
    const [ann] = server.guests;
    for (const [seats, taken] of [
      [2, [0, 1, null]],
      [4, [0, 1, 2]],
    ]) {
      ann.client.putUp(smallOffer('classic', seats));
      await server.run();
      expect(column(ann, 'seat')).toEqual(taken);
    }
  });

  test('a seat is kept through a short cut, and then freed', async () => {
    const server = await MemoryRoom.lobby();
    const [ann, bob] = server.guests;
    bob.cut();
    await server.run(14_000);
    expect(column(ann, 'presence')).toEqual(['here', 'gone']);
    await server.run(2000);
    expect(column(ann, 'name')).toEqual(['Ann']);
  });
});

describe('the owner', () => {
  test('alone chooses, starts and kicks, until the next in line takes over', async () => {
    const server = await MemoryRoom.lobby(3, smallOffer('wars', 4));
    const [ann, bob, cat] = server.guests;
    const takeCharge = async () => {
      bob.send({ type: 'kick', member: cat.member.id });
      bob.client.putUp(smallOffer('classic'));
      bob.send({ type: 'start' });
      await server.run();
      return [bob.client.isOwner, bob.client.offer.mode, cat.client.failure, server.room.isPlaying];
    };
    expect(await takeCharge()).toEqual([false, 'wars', undefined, false]);
    ann.leave();
    expect(await takeCharge()).toEqual([true, 'classic', 'kicked', true]);
  });

  test('who has been gone from a match for a while keeps the seat, and the next in line takes over', async () => {
    const server = await MemoryRoom.match();
    const [ann, bob] = server.guests;
    ann.cut();
    await server.run(5000);
    expect(bob.client.isOwner).toBe(false);
    await server.run(15_000);
    ann.connect();
    await server.run(200);
    expect([bob.client.isOwner, ann.client.isOwner, ann.match.seat]).toEqual([true, false, 0]);
  });

  test('keeps out whoever was kicked, by key and by address', async () => {
    const server = await MemoryRoom.lobby(1);
    const [ann, eve] = [server.guests[0], server.join('Eve', { address: '192.0.2.1' })];
    for (const { member } of [ann, eve]) ann.send({ type: 'kick', member: member.id });
    await server.run();
    expect(ann.all('notice').at(-1)).toMatchObject({ notice: 'kicked', name: 'Eve' });
    expect(() => eve.connect()).toThrow(FAILURES.kicked);
    expect(() => server.join('Eva', { address: '192.0.2.1' })).toThrow(FAILURES.kicked);
    expect(server.join('Bob', { address: '192.0.2.2' }).member.seat).toBe(1);
  });

  test('is sent away for a bad offer, and the room keeps its game', async () => {
    const server = await MemoryRoom.lobby();
    const [ann, bob] = server.guests;
    ann.send({ type: 'offer', json: '{' });
    await server.run();
    expect([ann.client.failure, bob.client.isOwner, bob.client.room.offer]).toEqual(['badMessage', true, 1]);
  });
});

describe('starting', () => {
  test('a full room starts when its players are ready, whatever the spectators do', async () => {
    const server = await MemoryRoom.lobby(3);
    const [ann, bob] = server.guests;
    ann.send({ type: 'start' });
    await server.run();
    expect(ann.match).toBeNull();
    bob.ready();
    await server.run();
    expect(server.guests.map(({ match }) => match.seat)).toEqual([0, 1, null]);
  });

  test('being ready holds only for the game and the seats that were seen', async () => {
    const server = await MemoryRoom.lobby(2, smallOffer('wars', 3));
    const [ann, bob] = server.guests;
    const readyAfter = async (change) => {
      bob.ready();
      await server.run();
      change();
      await server.run();
      return bob.client.me.isReady;
    };
    expect(await readyAfter(() => {})).toBe(true);
    expect(await readyAfter(() => bob.ready(false))).toBe(false);
    expect(await readyAfter(() => move(ann, ann, 2))).toBe(false);
    expect(await readyAfter(() => [ann.client.putUp(smallOffer('classic')), bob.ready()])).toBe(false);
  });

  test("empty seats wait for the owner's word, and then the computer plays them", async () => {
    const server = await MemoryRoom.lobby(1, smallOffer('classic', 3));
    const [ann] = server.guests;
    ann.ready();
    await server.run();
    expect(ann.match).toBeNull();
    await server.start();
    expect(ann.client.replica.recorder.about.match.names).toEqual(['Ann', null, null]);
    expect(ann.game.seats.map(({ tally }) => tally.built > 0)).toEqual([false, true, true]);
  });

  test('the word of an owner who has gone starts nothing', async () => {
    const server = await MemoryRoom.lobby(2, smallOffer('wars', 3));
    const [ann, bob] = server.guests;
    move(ann, ann, null);
    ann.send({ type: 'start' });
    await server.run();
    ann.leave();
    bob.ready();
    await server.run();
    expect(bob.match).toBeNull();
  });

  test('a running match keeps its game and its seats', async () => {
    const server = await MemoryRoom.match(1);
    const [ann, bob] = [server.guests[0], server.join('Bob')];
    ann.client.putUp(smallOffer('classic'));
    move(bob, bob, 1);
    await server.run();
    expect([bob.client.offer.mode, column(bob, 'seat')]).toEqual(['wars', [0, null]]);
  });

  test.each([false, true])('a rematch is a new match of the same game (keeping the seed: %s)', async (keepsSeed) => {
    const server = await MemoryRoom.match(2, smallOffer('wars', 2, { tickLimit: 10, keepsSeed }));
    const [, bob] = server.guests;
    await server.run(2000);
    const first = bob.client.replica;
    expect([first.isFinished, bob.match.id]).toEqual([true, 1]);
    await server.start();
    const second = bob.client.replica;
    expect([second.matchId, second.isFinished, second.seat]).toEqual([2, false, 1]);
    expect(second.game.setup.seed === first.game.setup.seed).toBe(keepsSeed);
    expect(second.recorder.about.id).not.toBe(first.recorder.about.id);
  });
});

test("chat goes to everyone as text, under the sender's own name and at a limited rate", async () => {
  const server = await MemoryRoom.lobby();
  const [ann, bob] = server.guests;
  for (let line = 0; line < 7; line++) bob.send({ type: 'chat', text: '<b>hi</b>\n\u001b[2J', name: 'Ann' });
  await server.run();
  const line = { type: 'chat', member: bob.member.id, name: 'Bob', text: '<b>hi</b> \ufffd[2J' };
  expect(ann.all('chat')).toEqual(Array(6).fill(line));
  expect(bob.all('notice').at(-1).notice).toBe('chatTooFast');
});
