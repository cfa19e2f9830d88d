import type { ServerOptions } from '@colyseus/core';
import { RedisDriver } from '@colyseus/redis-driver';
import { RedisPresence } from '@colyseus/redis-presence';
import { Redis } from 'ioredis';
import { UserError } from '../../../core/user-error.ts';
import { describeError } from '../../content/error-messages.ts';

/** Lets several processes share one list of rooms. */
export async function connectToRedis(
  url: string,
  log: (error: unknown) => void,
): Promise<Pick<ServerOptions, 'presence' | 'driver'>> {
  if (!/^rediss?:\/\//.test(url) || !URL.canParse(url))
    throw new UserError('--redis takes an address such as redis://127.0.0.1:6379.');
  const redis = new Redis(url, { lazyConnect: true });
  let cause: unknown;
  redis.on('error', (error) => (cause ??= error));
  try {
    await redis.connect();
    await redis.ping();
  } catch (error) {
    redis.disconnect();
    // The address may hold a password, so only its host is shown.
    throw new UserError(`Redis at ${new URL(url).host} cannot be used. ${describeError(cause ?? error)}`);
  }
  return { driver: new RedisDriver(redis.on('error', log)), presence: new RedisPresence(url) };
}
