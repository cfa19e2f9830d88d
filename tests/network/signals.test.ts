import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { FAILURES } from '../../core/network/failures.ts';
import { runCli, spawnCli } from '../support/cli.ts';
import { enter, offerOf, startHost } from '../support/network.ts';
import { scratch } from '../support/scratch.ts';

test.for(['SIGINT', 'SIGTERM'])('host stops on %s, and a player is told and keeps the replay', async (signal) => {
  const home = scratch();
  const file = join(home, 'cut short.redoubt');
  const host = await startHost('--speed', '4');
  onTestFinished(() => host.stop());
  const owner = await enter(host.url, 'room');
  owner.client.putUp(offerOf({ ticks: null }));
  const guest = spawnCli(home, ['join', host.url, '--room', 'room', '--record', file]);
  await owner.until(() => owner.client.room!.members[1]?.isReady);
  await owner.getReady();
  await owner.until(() => owner.client.replica?.game.tick > 5);

  expect([await host.stop(signal), host.stderr()]).toEqual([0, '']);
  expect(await owner.closed()).toBe('hostLeft');
  expect(await guest.ended).toEqual({ status: 1, stdout: '', stderr: `redoubt: ${FAILURES.hostLeft}\n` });
  expect(runCli(home, 'replay', file, '--json').json().ticks).toBeGreaterThan(0);
});

test('join stops on SIGINT, leaves its room, and keeps the replay', async () => {
  const home = scratch();
  const file = join(home, 'cut short.redoubt');
  const host = await startHost('--speed', '4');
  onTestFinished(() => host.stop());
  const owner = await enter(host.url, 'room');
  owner.client.putUp(offerOf({ ticks: null }));
  const guest = spawnCli(home, ['join', host.url, '--room', 'room', '--record', file]);
  await owner.until(() => owner.client.room!.members[1]?.isReady);
  await owner.getReady();
  await owner.until(() => owner.client.replica?.game.tick > 40);

  guest.child.kill('SIGINT');
  expect(await guest.ended).toMatchObject({ status: 1, stderr: 'redoubt: Stopped before the end of the match.\n' });
  await owner.until(() => owner.events.some(({ notice }) => notice === 'left'));
  expect(runCli(home, 'replay', file, '--json').status).toBe(0);
  await owner.connection.leave();
});
