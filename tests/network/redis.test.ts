import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { tmpdir } from 'node:os';
import { createInterface } from 'node:readline';
import { describe, expect, test } from 'vitest';
import { requireProgram } from '../../build/network-tools.ts';
import { fetchRooms } from '../../electron/network/client/requests.ts';
import { enter, expectMatchToWork, freePort, offerOf, startHost } from '../support/network.ts';

async function startRedis() {
  requireProgram('redis-server');
  const port = String(await freePort());
  const child = spawn('redis-server', ['--bind', '127.0.0.1', '--port', port, '--save', ''], { cwd: tmpdir() });
  const exited = once(child, 'exit');
  const stop = () => (child.kill('SIGKILL'), exited);
  for await (const line of createInterface(child.stdout))
    if (line.includes('Ready to accept')) return { url: `redis://127.0.0.1:${port}`, child, stop };
  throw new Error('Redis did not start.');
}

const namesAt = async ({ url }) => (await fetchRooms(url)).map(({ room }) => room).sort();

describe.concurrent('with Redis', () => {
  test('two processes give one list of rooms, and matches between their clients', async ({ onTestFinished }) => {
    const redis = await startRedis();
    onTestFinished(redis.stop);
    const [hosts, owners, names] = [[], [], ['a', 'b', 'c', 'd']];
    onTestFinished(() => Promise.all(hosts.map(({ stop }) => stop())));
    // Colyseus chooses each room's process, so only those made before the second starts are sure to be in the first.
    for (const pair of [names.slice(0, 2), names.slice(2)]) {
      hosts.push(await startHost('--redis', redis.url, '--speed', '20'));
      for (const name of pair) owners.push(await enter(hosts.at(-1).url, name, { password: 'secret' }));
    }
    const [first, second] = hosts;
    expect(await Promise.all(hosts.map(namesAt))).toEqual([names, names]);
    await expect(enter(second.url, 'a', { way: 'create' })).rejects.toMatchObject({ failure: 'roomExists' });
    await expect(enter(second.url, 'b')).rejects.toMatchObject({ failure: 'password' });

    // Each pair races for its room's name, through different processes.
    await Promise.all(names.map(() => expectMatchToWork(first.url, second.url, offerOf({ ticks: 100 }))));

    expect(await first.stop()).toBe(0);
    const left = (await namesAt(second)).filter((name) => names.includes(name));
    expect(['c', 'd']).toEqual(expect.arrayContaining(left));
    for (const [index, name] of names.entries())
      if (!left.includes(name)) expect(await owners[index].closed()).toBe('hostLeft');
    expect(hosts.map(({ stderr }) => stderr())).toEqual(['', '']);
  });

  test('the rooms of a process that has crashed leave the list, and their names are free', async ({
    onTestFinished,
  }) => {
    const redis = await startRedis();
    onTestFinished(redis.stop);
    const doomed = await startHost('--redis', redis.url);
    onTestFinished(() => doomed.stop());
    const { connection } = await enter(doomed.url, 'room');
    const survivor = await startHost('--redis', redis.url);
    onTestFinished(() => survivor.stop());
    expect(await namesAt(survivor)).toEqual(['room']);
    await doomed.stop('SIGKILL');
    connection.drop();
    expect(await namesAt(survivor)).toEqual([]);
    expect((await enter(survivor.url, 'room', { way: 'create' })).client.isOwner).toBe(true);
  });

  test('a match outlives Redis, and its server still stops and tells the players', async ({ onTestFinished }) => {
    const redis = await startRedis();
    onTestFinished(redis.stop);
    const host = await startHost('--redis', redis.url, '--speed', '8');
    onTestFinished(() => host.stop());
    const { client, start, until, closed } = await enter(host.url, 'room');
    await start(offerOf({ ticks: 100 }));
    await redis.stop();
    await until(() => client.replica!.isFinished);
    await expect(fetchRooms(host.url)).rejects.toMatchObject({ failure: 'unavailable' });
    expect(await host.stop()).toBe(0);
    expect(await closed()).toBe('hostLeft');
    expect(host.stderr().split('\n')[0]).toBe(`redoubt: Redis at ${new URL(redis.url).host} is out of reach.`);
  });

  test('one that is not there is reported, without its password', async () => {
    const place = `127.0.0.1:${await freePort()}`;
    const { message } = await startHost('--redis', `redis://:secret@${place}`).catch((error) => error);
    expect(message).toContain(`redoubt: Redis at ${place} cannot be used.`);
    expect(message).not.toContain('secret');
  });

  test('one that does not answer is reported', async ({ onTestFinished }) => {
    const redis = await startRedis();
    onTestFinished(redis.stop);
    redis.child.kill('SIGSTOP');
    await expect(startHost('--redis', redis.url)).rejects.toThrow('cannot be used');
  });
});
