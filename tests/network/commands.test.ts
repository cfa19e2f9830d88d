import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, describe, expect, test } from 'vitest';
import { FAILURES } from '../../core/network/failures.ts';
import { NETWORK_VERSION } from '../../electron/network/wire.ts';
import { readRecording } from '../../electron/store/formats.ts';
import { spawnCli } from '../support/cli.ts';
import { makeFolder } from '../support/files.ts';
import { answering, SERVER_INFO, startMockServer } from '../support/mock-server.ts';
import { enter, freePort, offerOf, sharedHost } from '../support/network.ts';

const home = makeFolder({});
afterAll(home.remove);
const host = sharedHost('--speed', '50');

const run = (...args: string[]) => spawnCli(home.path, args).ended;
const joinRoom = (room: string, ...args: string[]) => run('join', host.url, '--room', room, ...args);
const failing = (reason: string) => ({ status: 1, stdout: '', stderr: expect.stringContaining(reason) });

describe.concurrent('host', () => {
  test('prints its address, which is on loopback', () => {
    expect(host.url).toMatch(/^ws:\/\/127\.0\.0\.1:[1-9]\d*$/);
  });

  test('says that a port is in use', async () => {
    const { port } = new URL(host.url);
    expect(await run('host', '--port', port)).toEqual(failing(`Cannot host on 127.0.0.1:${port}. The port is in use.`));
  });

  test.for([
    ['--port 65536', '65535'],
    ['--speed 0', '1000'],
    ['--redis 127.0.0.1:1', '--redis takes an address'],
    ['--public-address 127.0.0.1:1', '--public-address needs --redis'],
    ['--redis redis://127.0.0.1:1 --public-address ws://127.0.0.1', '--public-address takes a host and port'],
  ])('refuses %s', async ([flags, reason]) => {
    const { stderr, ...rest } = await run('host', '--port', '0', ...flags.split(' '));
    expect({ ...rest, stderr: stderr.replaceAll(/(?<=\d),/g, '') }).toEqual(failing(reason));
  });
});

describe.concurrent('join', () => {
  test('twice at once makes one room, plays it when full, and prints and records as simulate does', async () => {
    const file = join(home.path, 'match.redoubt');
    const game = ['--game', 'wars', '--ticks', '1500', '--json'];
    const runs = await Promise.all([
      joinRoom('race', ...game, '--record', file),
      joinRoom('race', ...game, '--player', 'none'),
      run('simulate', ...game),
    ]);
    expect(runs).toMatchObject(Array(3).fill({ status: 0, stderr: '' }));
    const [auto, idle, simulated] = runs.map(({ stdout }) => JSON.parse(stdout));
    expect(Object.keys(auto)).toEqual([...Object.keys(simulated), 'seat', 'repairs']);
    expect(idle).toMatchObject({ hash: auto.hash, ticks: auto.ticks, seat: 1 - auto.seat, repairs: 0 });

    const { seat, repairs, ...result } = auto;
    expect(JSON.parse((await run('replay', file, '--json')).stdout)).toEqual(result);
    const orders = readRecording(readFileSync(file)).commands.filter(([, { type }]) => type !== 'startWave');
    expect(new Set(orders.map(([, , by]) => by))).toEqual(new Set([seat]));
  });

  test('says so if the room plays another game than it asked for', async () => {
    const offer = offerOf({ mode: 'classic', players: 3, ticks: 100 });
    const maker = await enter(host.url, 'co-op');
    maker.client.putUp(offer);
    await maker.getReady();
    const [plain, particular] = await Promise.all([joinRoom('co-op'), joinRoom('co-op', '--game', 'wars')]);
    expect(plain).toEqual({ status: 0, stdout: expect.stringMatching(/\nseat [12], repairs 0\n$/), stderr: '' });
    expect(particular).toMatchObject({
      status: 0,
      stderr: 'redoubt: The room exists already, and plays --game classic --players 3.\n',
    });
  });

  test('says that nobody is hosting', async () => {
    expect(await run('join', `127.0.0.1:${await freePort()}`, '--room', 'a')).toEqual(failing(FAILURES.refused));
  });

  test.for([
    [{}, FAILURES.notRedoubt],
    [{ ...SERVER_INFO, version: '9.9.9' }, `It has 9.9.9, and you have ${NETWORK_VERSION}.`],
  ])('says what is wrong with a server that answers %j', async ([info, reason], { onTestFinished }) => {
    const server = await startMockServer({ rooms: answering(info) });
    onTestFinished(server.close);
    expect(await run('join', server.url, '--room', 'a')).toEqual(failing(reason));
  });

  test('says that the password is wrong, or that the match has begun', async () => {
    const owner = await enter(host.url, 'private', { password: 'secret' });
    await owner.start(offerOf({ mode: 'classic', ticks: null }));
    owner.client.send({ type: 'pace', pace: { speed: 1, isPaused: true } });
    const [wrong, late] = await Promise.all(['guess', 'secret'].map((word) => joinRoom('private', '--password', word)));
    expect(wrong).toEqual({ status: 1, stdout: '', stderr: `redoubt: ${FAILURES.password}\n` });
    expect(late).toEqual(failing("That room's match has begun."));
    await owner.connection.leave();
  });
});
