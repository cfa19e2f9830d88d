import { EventEmitter, on, once } from 'node:events';
import { connect } from 'node:net';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { WebSocket } from 'ws';
import { NETWORK_LIMITS, RATES } from '../../core/network/limits.ts';
import { parseOffer } from '../../core/network/offer.ts';
import { Connection } from '../../electron/network/client/connection.ts';
import { fetchRooms } from '../../electron/network/client/requests.ts';
import { CLOSED_WITH_FAILURE } from '../../electron/network/wire.ts';
import { frameOf } from '../support/mock-server.ts';
import {
  ask,
  enter,
  expectMatchToWork,
  helloTo,
  offerOf,
  openingOrder,
  sharedHost,
  startHost,
} from '../support/network.ts';

const [JOIN, LEAVE, DATA] = [10, 12, 13];
/** A server believes a proxy on its own machine, so this header makes a test's request count as a stranger's. */
const from = (stranger: number) => ({ 'x-forwarded-for': `192.0.2.${stranger}` });

const host = sharedHost('--speed', '8');

async function reserve(address: string, way: string, hello, headers = {}) {
  return JSON.parse((await ask(address, 'POST', `/matchmake/${way}/match`, { body: hello, headers })).text);
}

function socketFor({ processId, roomId, sessionId }, headers = {}) {
  return new WebSocket(`${host.url}/${processId}/${roomId}?sessionId=${sessionId}`, { headers });
}

/** Joins a room over a bare socket. */
async function intrude(room: string, headers = {}) {
  const socket = socketFor(await reserve(host.url, 'joinOrCreate', helloTo(room)), headers);
  await once(socket, 'message');
  socket.on('error', () => undefined).send(Buffer.of(JOIN));
  const closed = new Promise((resolve) => socket.on('close', (code, reason) => resolve([code, String(reason)])));
  return { socket, closed };
}

/** Writes to the port, and waits until the server has hung up. */
function sendRaw(bytes: Uint8Array | string) {
  const socket = connect(Number(new URL(host.url).port), '127.0.0.1');
  return new Promise((resolve) => socket.on('error', resolve).on('close', resolve).resume().end(bytes));
}

const bytes = fc.uint8Array({ maxLength: 60 });
const number = fc.oneof(fc.nat(4), fc.integer(), fc.double(), fc.constant(null));
const command = fc.record({
  type: fc.constantFrom('build', 'upgrade', 'sell', 'cast', 'send', 'spawn', 'undo', 'clearCreeps', 'continueEndless'),
  ...Object.fromEntries(['kind', 'x', 'y', 'tower', 'line', 'spell'].map((key) => [key, fc.nat(300)])),
  wave: fc.boolean(),
});
const wrongMessage = fc.record({
  type: fc.constantFrom('offer', 'kick', 'start', 'seat', 'ready', 'chat', 'follow', 'orders', 'pace', 'report'),
  ...Object.fromEntries(['member', 'seat', 'offer', 'match', 'commands', 'ping', 'tick'].map((key) => [key, number])),
  json: fc.json(),
  text: fc.string({ unit: 'binary' }),
  orders: fc.array(fc.tuple(fc.nat(), command)),
  pace: fc.record({ speed: number, isPaused: fc.boolean() }),
  isReady: fc.boolean(),
  isHidden: fc.boolean(),
});
const nonsense = fc.oneof(
  bytes,
  fc.string(),
  fc.tuple(fc.nat(255), bytes).map(([code, rest]) => Buffer.of(code, ...rest)),
  fc.tuple(fc.integer({ min: 9, max: 23 }), bytes).map(([code, rest]) => Buffer.of(code, ...rest)),
  bytes.map((rest) => Buffer.of(DATA, 0, ...rest)),
  fc.anything().map(frameOf),
  { weight: 6, arbitrary: wrongMessage.map(frameOf) },
);

describe.concurrent('nonsense', () => {
  test('from spectators of a match does not stop it, nor a match beside it', async () => {
    const beside = expectMatchToWork(host.url);
    const owner = await enter(host.url, 'pestered');
    await owner.start(offerOf());
    for (const frames of fc.sample(fc.array(nonsense, { minLength: 1, maxLength: 4 }), 120)) {
      // One whose connection merely broke keeps a place for a while, so the later ones have rooms of their own.
      const isFull = owner.client.room!.members.length > NETWORK_LIMITS.members / 2;
      const { socket, closed } = await intrude(isFull ? crypto.randomUUID() : 'pestered');
      for (const frame of [...frames, Buffer.of(LEAVE)]) socket.send(frame);
      await closed;
    }
    await owner.until(() => owner.client.replica!.isFinished);
    expect(owner.client.repairs).toBe(0);
    await beside;
  });

  test('on the port, in paths and in matchmaking gets no seat', async () => {
    for (const each of fc.sample(bytes, 30)) await sendRaw(each);
    const upgrade = 'Connection: Upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Version: 13\r\nSec-WebSocket-Key:';
    const lines = ['GET //', 'GET /%', 'GET *', 'TRACE /rooms', 'GET /rooms', 'GET /a/constructor?sessionId=__proto__'];
    for (const line of lines)
      for (const headers of ['Host: [', 'Host: a\r\nX-Forwarded-Proto: ?', `Host: a\r\n${upgrade} ${'A'.repeat(22)}==`])
        await sendRaw(`${line} HTTP/1.1\r\n${headers}\r\n\r\n`);

    const way = fc.constantFrom('create', 'join', 'joinOrCreate', 'joinById', 'reconnect', 'query', 'constructor');
    const name = fc.constantFrom('match', 'match', 'match', '__proto__', 'toString', '%', '..');
    const field = fc.constantFrom(...Object.keys(helloTo('')));
    const spoilt = fc.tuple(field, fc.constantFrom(null, 7, [], {}, 'x'.repeat(99)));
    const body = fc.oneof(
      fc.jsonValue(),
      bytes.map((each) => Buffer.from(each)),
      spoilt.map(([key, value]) => helloTo('spoilt', { [key]: value })),
    );
    const type = fc.constantFrom('application/json', 'application/json', 'text/plain', 'multipart/form-data');
    for (const each of fc.sample(fc.record({ way, name, body, type }), 200)) {
      const options = { body: each.body, headers: { 'content-type': each.type } };
      const { status } = await ask(host.url, 'POST', `/matchmake/${each.way}/${each.name}`, options);
      expect(status, JSON.stringify(each)).toBeGreaterThanOrEqual(400);
    }
    await expectMatchToWork(host.url, host.url, offerOf({ ticks: 40 }));
    expect(host.stderr()).toBe('');
  });

  test.for([
    ['a message of the wrong shape', 'badMessage', [frameOf({ type: 'orders', orders: 'all' })]],
    ['a frame that the game never sends', 'badMessage', [Buffer.of(21, 1, 0)]],
    ['a text frame', 'badMessage', ['hello']],
    ['an offer that is no game', 'badMessage', [frameOf({ type: 'offer', json: '['.repeat(500_000) })]],
    ['too many messages', 'flooding', Array(20 * RATES.clientMessages.burst).fill(frameOf({ type: 'start' }))],
    ['too many bytes', 'flooding', Array(20).fill(frameOf({ type: 'start', padding: 'x'.repeat(1e6) }))],
  ])('%s closes the connection as %s', async ([room, failure, frames]) => {
    const { socket, closed } = await intrude(room);
    for (const frame of frames) socket.send(frame);
    expect(await closed).toEqual([CLOSED_WITH_FAILURE, failure]);
  });

  test('an oversize message closes the connection, and gives up its place', async () => {
    const owner = await enter(host.url, 'oversize');
    const { socket, closed } = await intrude('oversize');
    socket.send(Buffer.alloc(NETWORK_LIMITS.clientMessageBytes + 1, DATA));
    expect(await closed).toEqual([1009, '']);
    await owner.until(() => owner.events.some(({ notice }) => notice === 'left' || notice === 'dropped'));
    expect(owner.events.filter(({ notice }) => notice === 'dropped')).toEqual([]);
  });

  // `ws` itself hangs up on a peer that pings faster than it can be answered.
  test.for([
    ['ping', [1006, CLOSED_WITH_FAILURE]],
    ['pong', [CLOSED_WITH_FAILURE]],
  ])('a flood of %ss closes the connection', async ([kind, codes]) => {
    const { socket, closed } = await intrude(kind);
    for (let count = 0; count < 20 * RATES.clientMessages.burst; count++) socket[kind]();
    socket.send(Buffer.of(LEAVE));
    expect(codes).toContain((await closed)[0]);
  });
});

test.concurrent("nobody commands another's seat", async () => {
  const victim = await enter(host.url, 'seats');
  const [thief, spectator] = [await enter(host.url, 'seats'), await enter(host.url, 'seats')];
  victim.client.putUp(offerOf({ mode: 'classic', ticks: null }));
  await Promise.all([victim.getReady(), thief.getReady()]);
  await Promise.all([victim, thief, spectator].map(({ until, client }) => until(() => client.replica)));
  const answerTo = async ({ client, events, until }, order) => {
    const id = events.length;
    const answer = () => events.flatMap(({ answers = [] }) => answers).find(([each]) => each === id);
    client.send({ type: 'orders', seat: 0, orders: [[id, { ...order, seat: 0, owner: 0 }, 0]] });
    await until(answer);
    return answer()[1];
  };
  expect(await answerTo(victim, openingOrder(victim.client.replica))).toBeNull();
  const towers = () => victim.client.replica!.game.state.boards[0].towers;
  const sell = { type: 'sell', tower: towers()[0].id };

  expect(await answerTo(thief, sell)).toEqual({ code: expect.any(String) });
  expect(await answerTo(spectator, sell)).toEqual({ code: 'noSuchSeat' });
  expect(await answerTo(victim, sell)).toBeNull();
  await Promise.all([victim, thief, spectator].map(({ connection }) => connection.leave()));
});

describe.concurrent('the port', () => {
  test.for([
    'GET /',
    'GET /index.html',
    'GET /../../package.json',
    'GET /rooms/../cli.js',
    'GET /assets/icon.png',
    'GET /__healthcheck',
    'POST /api/getNetwork',
    'OPTIONS /rooms',
  ])('has nothing at %s', async (line) => {
    expect(await ask(host.url, ...line.split(' '))).toEqual({ status: 404, text: '{"error":"badMessage"}' });
  });

  test('refuses a web page', async () => {
    const headers = { origin: 'http://localhost' };
    expect(await ask(host.url, 'GET', '/rooms', { headers })).toMatchObject({ status: 403 });
    expect(await reserve(host.url, 'create', helloTo('page'), headers)).toEqual({ error: 'badMessage' });
    const socket = socketFor(await reserve(host.url, 'create', helloTo('page')), headers);
    await expect(once(socket, 'open')).rejects.toThrow('403');
  });

  test('refuses a request that is too long, or does not say how long it is', async () => {
    const padded = helloTo('long', { padding: 'x'.repeat(NETWORK_LIMITS.requestBytes) });
    expect(await reserve(host.url, 'create', padded)).toEqual({ error: 'badMessage' });
    const chunked = { 'transfer-encoding': 'chunked' };
    expect(await reserve(host.url, 'create', helloTo('long'), chunked)).toEqual({ error: 'badMessage' });
  });
});

describe.concurrent('limits', () => {
  test('a room holds 16, and a member can still come back to a full one', async () => {
    const first = await enter(host.url, 'full');
    const others = await Promise.all(Array.from({ length: NETWORK_LIMITS.members - 1 }, () => enter(host.url, 'full')));
    await expect(enter(host.url, 'full')).rejects.toMatchObject({ failure: 'roomFull' });
    const again = await enter(host.url, 'full', { key: first.connection.ticket.key });
    expect([again.client.room!.you, await first.closed()]).toEqual([first.client.room!.you, 'replaced']);
    await Promise.all([again, ...others].map(({ connection }) => connection.leave()));
  });

  test('places that are reserved and never taken keep nobody out', async () => {
    const owner = await enter(host.url, 'besieged', { password: 'secret' });
    for (let count = 0; count < 100; count++) await reserve(host.url, 'join', helloTo('besieged'));
    const friend = await enter(host.url, 'besieged', { password: 'secret' });
    expect(friend.connection.ticket.id).toBe(owner.connection.ticket.id);
  });

  test('one address makes 8 rooms, whether or not it enters them', async () => {
    const errors = [];
    for (let count = 0; count <= NETWORK_LIMITS.roomsPerAddress; count++)
      errors.push((await reserve(host.url, 'create', helloTo(`mine ${count}`, { maker: null }), from(1))).error);
    expect(errors).toEqual([...Array(NETWORK_LIMITS.roomsPerAddress).fill(undefined), 'tooManyRequests']);
    expect(await reserve(host.url, 'create', helloTo('theirs'), from(2))).toHaveProperty('roomId');
  });

  test("one address is held to a rate of requests, which costs nobody else's", async () => {
    const list = async (stranger) => (await ask(host.url, 'GET', '/rooms', { headers: from(stranger) })).status;
    const statuses = await Promise.all(Array.from({ length: 3 * RATES.requests.burst }, () => list(3)));
    expect(new Set(statuses)).toEqual(new Set([200, 429]));
    expect(statuses.filter((status) => status === 200).length).toBeGreaterThanOrEqual(RATES.requests.burst);
    expect(await list(4)).toBe(200);
  });

  test('a server holds 200 rooms', async ({ onTestFinished }) => {
    const { url, stop } = await startHost();
    onTestFinished(() => stop());
    await Promise.all(
      Array.from({ length: NETWORK_LIMITS.rooms }, (_, room) => reserve(url, 'create', helloTo(`room ${room}`))),
    );
    await expect(enter(url, 'one more')).rejects.toMatchObject({ failure: 'serverFull' });
    expect(await fetchRooms(url)).toHaveLength(NETWORK_LIMITS.rooms);
  });
});

test.concurrent('rules that ask for endless work end only their own match', async ({ onTestFinished }) => {
  const { url, stop, stderr } = await startHost('--speed', '8');
  onTestFinished(() => stop());
  const neighbour = await enter(url, 'neighbour');
  await neighbour.start(offerOf());

  const offer = offerOf({ mode: 'classic', ticks: null });
  const { rules } = offer.setup;
  const batch = { delay: 0, interval: 0, type: 0, health: 1e15, reward: 0, speed: 0.01, count: 100_000 };
  const everywhere = (value) => JSON.parse(JSON.stringify(value).replaceAll(/"(range|radius)":[\d.]+/g, '"$1":1000'));
  Object.assign(rules, {
    workLimit: null,
    queueGap: null,
    waves: { waves: [{ batches: [batch] }], repeat: null },
    towers: everywhere(rules.towers),
    startingTowers: Array.from({ length: 1000 }, () => ({ kind: 4, x: 1, y: 1 })),
  });
  const json = JSON.stringify(parseOffer(JSON.stringify(offer)));
  // This client only listens, since it could not keep up either.
  const news = new EventEmitter();
  const destination = { address: url, room: 'heavy', player: 'Owner', way: 'create' } as const;
  const heavy = await Connection.open(destination, (event) => news.emit(event.type, event));
  heavy.send({ type: 'offer', json });
  heavy.send({ type: 'start' });
  for await (const [{ room, ping }] of on(news, 'room')) {
    if (!room.match || ping === undefined) continue;
    heavy.send({ type: 'report', ping, tick: 0, isHidden: false });
    break;
  }
  heavy.send({ type: 'follow', match: 1, commands: 0 });
  heavy.send({ type: 'orders', orders: [[1, { type: 'startWave' }]] });
  expect(await once(news, 'closed')).toEqual([{ type: 'closed', failure: 'tooHeavy' }]);

  await neighbour.until(() => neighbour.client.replica!.isFinished);
  expect((await fetchRooms(url)).map(({ room }) => room)).toEqual(['neighbour']);
  expect(stderr()).toContain('too much processor time');
});
