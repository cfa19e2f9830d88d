import { randomUUID } from 'node:crypto';
import { EventEmitter, once } from 'node:events';
import { request } from 'node:http';
import { createServer, type AddressInfo } from 'node:net';
import { afterAll, beforeAll, expect } from 'vitest';
import { Defence } from '../../core/games/defence/defence.ts';
import { DEFENCE_GAME } from '../../core/games/defence/definition.ts';
import { forPeople } from '../../core/network/offer.ts';
import { RoomClient } from '../../core/network/room-client.ts';
import { Connection } from '../../electron/network/client/connection.ts';
import { HeadlessPlayer } from '../../electron/network/client/headless-player.ts';
import { fetchRooms } from '../../electron/network/client/requests.ts';
import { NETWORK_VERSION } from '../../electron/network/wire.ts';
import { startServer } from './cli.ts';
import { shipped, shippedConfig } from './defence.ts';
import { makeFolder } from './files.ts';

/** `redoubt host` on a free port of loopback. */
export async function startHost(...args: string[]) {
  const home = makeFolder({});
  try {
    return await startServer(home.path, ['host', '--port', '0', ...args]);
  } finally {
    // It has no use for a player's folder.
    home.remove();
  }
}

/** One server for a file's tests. It has to outlive them all without a word of complaint. */
export function sharedHost(...args: string[]) {
  const host = {} as Awaited<ReturnType<typeof startHost>>;
  beforeAll(async () => void Object.assign(host, await startHost(...args)));
  afterAll(async () => {
    await fetchRooms(host.url).finally(host.stop);
    expect(host.stderr()).toBe('');
  });
  return host;
}

/** A port of loopback that was free a moment ago. */
export async function freePort() {
  const server = createServer();
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

/** A game of the shipped config, as a room's owner puts it up. */
export function offerOf({ mode = 'wars', players = 2, sending = 'next', seed = 1, ticks = 400 as number | null } = {}) {
  const findMap = (name) => shipped.variants[0].maps.find(({ id }) => id === name)!.map;
  const options = { opponents: players - 1, sending };
  const setup = forPeople(DEFENCE_GAME.setupFor({ mode, config: shippedConfig, seed, options, findMap }), players);
  return { mode, title: mode, setup, keepsSeed: true, tickLimit: ticks ?? undefined };
}

/** An order that a seat can give as its game starts. Each seat's is at another place. */
export function openingOrder({ game: { setup }, seat }) {
  const trial = new Defence(setup);
  for (let y = 0.5; y < setup.map.height; y++)
    for (let x = 0.5 + 2 * seat; x < setup.map.width; x += 8) {
      const order = { type: 'build', kind: 0, x, y } as const;
      if (trial.apply(seat, order) === null) return order;
    }
  throw new Error('No tower can be built.');
}

/** Plays a seat as `redoubt join` does. `onEvent` sees each event before the player does. */
export async function playSeat(address: string, room: string, offer = offerOf(), onEvent = (_event, _client) => {}) {
  const player = new HeadlessPlayer('auto', offer);
  const { client } = player;
  const receive = client.receive.bind(client);
  let serverHash: string | undefined;
  client.receive = (event) => {
    if (event.type === 'turn') serverHash = event.hash;
    onEvent(event, client);
    receive(event);
  };
  const result = await player.play({ address, room, player: 'Computer', way: 'joinOrCreate' });
  return { ...result, serverHash, recording: client.replica!.recorder.recording() };
}

/** Plays a short match between two clients, which has to end as it should. */
export async function expectMatchToWork(address: string, otherAddress = address, offer = offerOf()) {
  const room = randomUUID();
  const results = await Promise.all([address, otherAddress].map((each) => playSeat(each, room, offer)));
  const sound = { hash: results[0].serverHash, ticks: offer.tickLimit, repairs: 0 };
  expect(results).toMatchObject([sound, sound]);
  expect(new Set(results.map(({ seat }) => seat))).toEqual(new Set([0, 1]));
}

/** A member of a room who does only what the test says, and keeps up with the match. */
export async function enter(address: string, room: string, destination = {}) {
  const [news, events] = [new EventEmitter(), []];
  const client = new RoomClient((message) => connection.send(message));
  const connection = await Connection.open(
    { address, room, player: 'Guest', way: 'joinOrCreate', ...destination },
    (event) => {
      events.push(event);
      client.receive(event);
      while (client.replica?.backlog) client.step();
      news.emit('event');
    },
  );
  async function until(isSo: () => unknown) {
    while (!isSo()) {
      if (client.failure) throw new Error(`The room was lost: ${client.failure}`);
      await once(news, 'event');
    }
  }
  await until(() => client.room);
  return {
    client,
    connection,
    events,
    until,
    /** Resolves to the reason, once the room is lost. */
    closed: () => until(() => client.failure).then(() => client.failure),
    /** The owner plays this game against the computer, and whoever else is ready. */
    start: async (offer) => {
      client.putUp(offer);
      client.send({ type: 'start' });
      await until(() => client.replica);
    },
    getReady: async () => {
      await until(() => client.offer && client.room!.offer > 0);
      client.send({ type: 'ready', offer: client.room!.offer, isReady: true });
    },
  };
}

export function helloTo(room: string, changes = {}) {
  return { version: NETWORK_VERSION, room, player: 'Stranger', password: '', key: randomUUID(), ...changes };
}

/** One HTTP request, with its path and headers exactly as given. A connection that breaks gives status 0. */
export function ask(address: string, method: string, path: string, { body = undefined as unknown, headers = {} } = {}) {
  const bytes = body === undefined || Buffer.isBuffer(body) ? body : JSON.stringify(body);
  const { hostname, port } = new URL(address);
  return new Promise<{ status: number; text: string }>((resolve) => {
    const options = { hostname, port, method, path, headers: { 'content-type': 'application/json', ...headers } };
    request({ ...options, agent: false }, (reply) => {
      let text = '';
      reply.on('data', (chunk) => (text += chunk)).on('close', () => resolve({ status: reply.statusCode!, text }));
    })
      .on('error', () => resolve({ status: 0, text: '' }))
      .end(bytes);
  });
}
