import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { FAILURES } from '../../core/network/failures.ts';
import { fetchRooms } from '../../electron/network/client/requests.ts';
import { connect } from '../support/client.ts';
import { enter, offerOf, sharedHost } from '../support/network.ts';
import { scratch } from '../support/scratch.ts';

/** The calls by which the page hosts and joins. */

const dedicated = sharedHost();
const PRIVATE = { port: 0, isShared: false };

/** Reads a visit's events as the page does, up to the first that is wanted. */
function readerOf({ call }, visit: number) {
  let after = 0;
  return async (isWanted: (event) => unknown) => {
    for (;;)
      for (const event of await call('pollRoom', { visit, after })) {
        after++;
        if (isWanted(event)) return event;
        if (event.type === 'closed') throw new Error(event.failure);
      }
  };
}

test('a player hosts, stops, which the guests are told, and hosts again on the same port', async () => {
  const game = await connect(scratch());
  const { call } = game;
  const { address, shared } = await call('startHosting', PRIVATE);
  expect([address, shared]).toEqual([expect.stringMatching(/^127\.0\.0\.1:\d+$/), []]);
  await expect(call('startHosting', PRIVATE)).rejects.toThrow('hosting already');
  const visit = await call('enterRoom', { address, room: 'Home', player: 'Ann', password: '' });
  const guest = await enter(address, 'Home');
  await call('sendToRoom', { visit, messages: [{ type: 'chat', text: '<b>hello</b>' }] });
  await guest.until(() => guest.events.some(({ text }) => text === '<b>hello</b>'));

  await call('stopHosting');
  expect(await guest.closed()).toBe('hostLeft');
  expect(await readerOf(game, visit)(({ type }) => type === 'closed')).toMatchObject({ failure: 'hostLeft' });
  await call('leaveRoom', { visit, keepsTicket: false });
  expect(await call('getNetwork')).toEqual({ hosting: null, ticket: null });
  await expect(call('listRooms', { address })).rejects.toThrow(FAILURES.refused);

  const taken = Number(new URL(dedicated.url).port);
  await expect(call('startHosting', { ...PRIVATE, port: taken })).rejects.toThrow('The port is in use');
  await call('startHosting', { ...PRIVATE, port: Number(address.split(':')[1]) });
  expect(await call('listRooms', { address })).toMatchObject({ rooms: [] });

  const lastGuest = await enter(address, 'Again');
  await call('quit');
  expect(await lastGuest.closed()).toBe('hostLeft');
});

test('the ticket gives a restarted game its seat back, until the player leaves', async () => {
  const home = scratch();
  const owner = await enter(dedicated.url, 'Match', { password: 'secret' });
  owner.client.putUp(offerOf({ ticks: null }));
  await owner.until(() => owner.client.offer);
  const first = await connect(home);
  const room = { address: dedicated.url, id: owner.connection.ticket.id, room: 'Match' };
  const visit = await first.call('enterRoom', { ...room, player: 'Bo', password: 'secret' });
  await first.call('sendToRoom', { visit, messages: [{ type: 'ready', offer: 1, isReady: true }] });
  await owner.getReady();
  await owner.until(() => owner.client.replica);
  await first.stop();
  await owner.until(() => owner.client.room!.members[1].presence === 'gone');
  const stored = readFileSync(join(home, 'ticket.json'), 'utf8');
  expect(JSON.parse(stored)).toMatchObject({ format: 'redoubt-ticket', version: 1 });
  expect(stored).not.toContain('secret');

  const second = await connect(home);
  expect((await second.call('getNetwork')).ticket).toEqual({ address: dedicated.url, room: 'Match' });
  const again = await second.call('rejoinRoom');
  const view = (await readerOf(second, again)(({ type }) => type === 'room')).room;
  expect(view).toMatchObject({ match: { seat: 1, isOver: false }, members: [{}, { name: 'Bo', id: view.you }] });

  await second.call('leaveRoom', { visit: again, keepsTicket: true });
  const fromList = await second.call('enterRoom', { ...room, player: 'Bo', password: 'secret' });
  expect((await readerOf(second, fromList)(({ type }) => type === 'room')).room.match.seat).toBe(1);

  await second.call('leaveRoom', { visit: fromList, keepsTicket: true });
  await owner.connection.leave();
  await expect.poll(() => fetchRooms(dedicated.url), { timeout: 60_000 }).toEqual([]);
  await expect(second.call('rejoinRoom')).rejects.toThrow(FAILURES.noRoom);
  expect((await second.call('getNetwork')).ticket).toBeNull();
});

test('a ticket for a lost place in a locked room says so, and not that a password is wrong', async () => {
  const owner = await enter(dedicated.url, 'Locked', { password: 'secret' });
  const { call } = await connect(scratch());
  const room = { address: dedicated.url, id: owner.connection.ticket.id, room: 'Locked' };
  const visit = await call('enterRoom', { ...room, player: 'Bo', password: 'secret' });
  await call('leaveRoom', { visit, keepsTicket: true });
  await expect(call('rejoinRoom')).rejects.toThrow('Your place in that room is no longer kept.');
  await owner.connection.leave();
});

test.for([
  ['damaged', '{"format":"redoubt-ticket","version":1,"addr', false],
  ['newer', '{"format":"redoubt-ticket","version":2}', true],
])('a %s ticket is not offered, and does not keep the player from joining', async ([room, ticket, isKept]) => {
  const home = scratch({ 'ticket.json': ticket });
  const { call } = await connect(home);
  expect((await call('getNetwork')).ticket).toBeNull();
  await expect(call('rejoinRoom')).rejects.toThrow(FAILURES.noRoom);
  const visit = await call('enterRoom', { address: dedicated.url, room, player: 'Ann', password: '' });
  expect(readFileSync(join(home, 'ticket.json'), 'utf8') === ticket).toBe(isKept);
  await call('leaveRoom', { visit, keepsTicket: false });
  expect(existsSync(join(home, 'ticket.json'))).toBe(isKept);
});
