import type { ServerOptions } from '@colyseus/core';
import { RedisDriver } from '@colyseus/redis-driver';
import { RedisPresence } from '@colyseus/redis-presence';
import { Redis } from 'ioredis';
import { UserError } from '../../../core/user-error.ts';
import { describeError } from '../../content/error-messages.ts';

/** For a Redis that takes the connection and then says nothing. */
const COMMAND_TIMEOUT_MS = 4000;

/** Lets several processes share one list of rooms. */
export async function connectToRedis(
  url: string,
  log: (error: unknown) => void,
): Promise<Pick<ServerOptions, 'presence' | 'driver'>> {
  if (!/^rediss?:\/\//.test(url) || !URL.canParse(url))
    throw new UserError('--redis takes an address such as redis://127.0.0.1:6379.');
  // The address may hold a password, so only its host is shown.
  const { host } = new URL(url);
  const redis = new Redis(url, { lazyConnect: true, disableClientInfo: true, commandTimeout: COMMAND_TIMEOUT_MS });
  let cause: unknown;
  redis.on('error', (error) => (cause ??= error));
  try {
    await redis.connect();
    await redis.ping();
  } catch (error) {
    redis.disconnect();
    throw new UserError(`Redis at ${host} cannot be used. ${describeError(cause ?? error)}`);
  }
  // It tries again for ever, so each outage is reported once.
  const reportOutage = (): unknown => redis.once('reconnecting', () => log(`Redis at ${host} is out of reach.`));
  reportOutage();
  redis.on('ready', reportOutage);
  const presence = new RedisPresence(redis.duplicate({ lazyConnect: false }));
  // Without a listener, each of the library's two connections prints every failed try.
  for (const each of Object.values(presence)) if (each instanceof Redis) each.on('error', () => undefined);
  return { driver: new RedisDriver(redis), presence };
}
