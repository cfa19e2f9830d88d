import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { startServer } from '../support/cli.ts';
import { startLocalNetwork } from '../support/namespaces.ts';
import { scratch } from '../support/scratch.ts';

/** Everything here runs in two network namespaces, so nothing reaches the machine's own network. */

let [home, away] = [] as Awaited<ReturnType<typeof startLocalNetwork>>;
beforeAll(async () => void ([home, away] = await startLocalNetwork()));
afterAll(() => [home, away].forEach((computer) => computer?.close()));

async function startOn({ through }, line: string) {
  const server = await startServer(scratch(), line.split(' '), { through });
  onTestFinished(() => server.stop());
  return server;
}

const POST =
  'fetch(process.argv[1], { method: "POST", body: process.argv[2] }).then((r) => r.text()).then(console.log)';

/** The game on one of the computers, called as its page would. */
async function gameOn(computer) {
  const { url } = await startOn(computer, 'serve');
  const [program, ...args] = [...computer.through, process.execPath, '-e', POST];
  return async (name: string, body = {}) =>
    JSON.parse((await promisify(execFile)(program, [...args, `${url}api/${name}`, JSON.stringify(body)])).stdout);
}

/** Every address that anything listens on, by TCP or UDP. */
function listenersOn(computer) {
  const lines = computer.run('ss --no-header --listening --numeric --tcp --udp').trim().split('\n');
  return new Set(lines.map((line) => line.split(/\s+/)[4].replace(/:\d+$/, '')));
}

test('a search finds the hosts that are shared, and until then nothing listens beyond loopback', async () => {
  const [host, guest] = await Promise.all([gameOn(home), gameOn(away), startOn(home, 'host')]);
  await host('startHosting', { port: 4001, isShared: false });
  expect(listenersOn(home)).toEqual(new Set(['127.0.0.1']));
  expect(await guest('listRooms', { address: home.address })).toEqual({ error: expect.stringContaining('Nobody') });

  await host('stopHosting');
  // A browser bars this port, and the game must not.
  const [shared, dedicated] = [`${home.address}:6666`, `${home.address}:4002`];
  const [info, ...servers] = await Promise.all([
    host('startHosting', { port: 6666, isShared: true }),
    startOn(home, 'host --bind 0.0.0.0 --port 4002'),
    startOn(home, 'host --bind 0.0.0.0 --port 4003 --no-announce'),
  ]);
  expect(info).toEqual({ address: '127.0.0.1:6666', shared: [shared] });
  expect((await guest('findServers')).sort()).toEqual([dedicated, shared]);
  for (const address of [shared, `${home.address}:4003`])
    expect(await guest('listRooms', { address })).toMatchObject({ rooms: [] });

  await Promise.all([host('stopHosting'), ...servers.map(({ stop }) => stop())]);
  expect([listenersOn(home), listenersOn(away)]).toEqual(Array(2).fill(new Set(['127.0.0.1'])));
});

test.for([
  ['--bind ', '--bind takes an address'],
  ['--bind 10.47.57.9', 'This computer has no such address'],
  ['--bind 0.0.0.0 --redis redis://127.0.0.1', 'give --public-address'],
])('host refuses %j', async ([flags, reason]) => {
  await expect(startOn(home, `host ${flags}`)).rejects.toThrow(reason);
});
