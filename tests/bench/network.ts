import assert from 'node:assert/strict';
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { connect, createServer, type AddressInfo } from 'node:net';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { TICKS_PER_SECOND } from '../../core/games/defence/quantities.ts';
import { forPeople } from '../../core/network/offer.ts';
import { HeadlessPlayer, type MatchResult } from '../../electron/network/client/headless-player.ts';
import { ROOT } from '../support/files.ts';
import { startGame } from '../support/games.ts';

const SEATS = 4;
const TOP_GAME_SPEED = 8;
/** Any faster, and the clients' orders would come too late to make a good match. */
const WHOLE = { speed: 12, matches: 2, player: 'auto' } as const;
const IDLE = { speed: 1, matches: 25, player: 'none', warmUpMs: 5000, watchMs: 10_000 } as const;
/** The IPv4 and TCP headers of a packet and of its acknowledgement. Each message counts as one packet. */
const PACKET_BYTES = 2 * 52;
/** Lets the server's process say how much processor time all its threads have used. */
const METER = `data:text/javascript,process.on('message', () => process.send(process.cpuUsage()))`;

/** Starts `redoubt host`, behind a proxy that counts what passes both ways. */
async function startHost(speed: number) {
  const args = ['host', '--port', '0', '--speed', String(speed)];
  const child = fork(join(ROOT, 'dist', 'cli.js'), args, { execArgv: ['--import', METER], silent: true });
  child.stderr.pipe(process.stderr);
  const { hostname, port } = new URL(String((await once(child.stdout, 'data'))[0]));
  let bytes = 0;
  const proxy = createServer({ noDelay: true }, (near) => {
    const far = connect({ host: hostname, port: Number(port), noDelay: true });
    for (const [from, to] of [
      [near, far],
      [far, near],
    ])
      from
        .on('data', ({ length }) => (bytes += length))
        .on('error', () => to.destroy())
        .pipe(to);
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  return {
    address: `127.0.0.1:${(proxy.address() as AddressInfo).port}`,
    async read() {
      child.send('');
      const [{ user, system }] = await once(child, 'message');
      return { ms: (user + system) / 1000, bytes };
    },
    async stop() {
      proxy.close();
      if (child.kill()) await once(child, 'exit');
    },
  };
}

/** Fills rooms one seat at a time, and returns when every match has begun. */
async function startMatches(address: string, matches: number, name: 'auto' | 'none') {
  const offers = Array.from({ length: matches }, (_, seed) => {
    const setup = forPeople(startGame('wars', { opponents: SEATS - 1, level: 'hard' }, seed).setup, SEATS);
    return { mode: 'wars', title: `Room ${seed}`, setup, keepsSeed: true } as const;
  });
  const clients = [];
  const results: Promise<MatchResult>[] = [];
  const counts = { turns: 0, messages: 0 };
  for (let seat = 0; seat < SEATS; seat++)
    for (const offer of offers) {
      const player = new HeadlessPlayer(name, offer);
      const { client } = player;
      const receive = client.receive.bind(client);
      client.receive = (event) => {
        counts.turns += Number(event.type === 'turn');
        // A ping, or an answer, stands for one more message that went the other way.
        counts.messages += 'ping' in event || 'answers' in event ? 2 : 1;
        receive(event);
      };
      const result = player.play({ address, room: offer.title, player: 'Player', way: 'joinOrCreate' });
      while (!client.room) await Promise.race([result, sleep(5)]);
      clients.push(client);
      results.push(result);
    }
  const ended = Promise.all(results);
  while (clients.some(({ replica }) => !replica)) await Promise.race([ended, sleep(5)]);
  return { clients, counts, ended };
}

/** What one match costs the server for each second of play: to its end, or for `watchMs`. */
async function measure({ speed, matches, player, warmUpMs = 0, watchMs = 0 }) {
  const host = await startHost(speed);
  try {
    const { clients, counts, ended } = await startMatches(host.address, matches, player);
    const total = (figure) => clients.reduce((sum, { replica }) => sum + figure(replica), 0) / SEATS;
    const read = async () => {
      const { ms, bytes } = await host.read();
      // A server that is kept waiting sends fewer turns than ticks, which would make it look cheaper than it is.
      const ticks = speed === 1 ? counts.turns / SEATS : total(({ game }) => game.tick);
      return { ms, bytes: bytes + counts.messages * PACKET_BYTES, seconds: ticks / TICKS_PER_SECOND };
    };
    await Promise.race([ended, sleep(warmUpMs)]);
    const before = await read();
    const results = await (watchMs ? Promise.race([ended, sleep(watchMs, [])]) : ended);
    for (const { outcome } of results) assert.notEqual(outcome, 'stopped', 'A match did not reach its end.');
    const after = await read();
    const seconds = after.seconds - before.seconds;
    return {
      msPerSecond: (after.ms - before.ms) / seconds,
      bytesPerSecond: (after.bytes - before.bytes) / seconds / SEATS,
      secondsEach: seconds / matches,
      ordersEach: total(({ commandsReceived }) => commandsReceived) / matches,
    };
  } finally {
    await host.stop();
  }
}

/**
 * Whole matches in real time would take too long. Idle matches in real time have the cost of every turn and ping, and
 * whole matches played fast have that of the rules and the orders. The sum counts some of each twice.
 */
export async function benchNetwork() {
  const [whole, idle] = [await measure(WHOLE), await measure(IDLE)];
  const matchesAt = (speed: number) => 1000 / (idle.msPerSecond + speed * whole.msPerSecond);
  return {
    matchesPerCore: matchesAt(1),
    matchesPerCoreAt8x: matchesAt(TOP_GAME_SPEED),
    bytesPerSecond: idle.bytesPerSecond + whole.bytesPerSecond,
    idle,
    whole,
  };
}
