import { formatAddress } from '../../core/network/address.ts';
import { UserError } from '../../core/user-error.ts';
import { describeError } from '../content/error-messages.ts';
import type { MatchServerOptions } from '../network/server/server.ts';
import { isPublicAddress } from '../network/wire.ts';

const EVERY_ADDRESS = ['0.0.0.0', '::'];

/** The dedicated server. It reads no config and writes no file: each room's owner brings the rules. */
export async function host(options: MatchServerOptions): Promise<void> {
  const { bind, redis, publicAddress } = options;
  // An empty address, as from a variable that is not set, would mean all of them.
  if (bind.trim() === '') throw new UserError('--bind takes an address, such as 127.0.0.1.');
  if (publicAddress !== undefined && redis === undefined) throw new UserError('--public-address needs --redis.');
  if (publicAddress !== undefined && !isPublicAddress(publicAddress))
    throw new UserError('--public-address takes a host and port, such as example.org:4757.');
  if (redis !== undefined && publicAddress === undefined && EVERY_ADDRESS.includes(bind))
    throw new UserError(`With --redis and --bind ${bind}, give --public-address, by which players reach this process.`);
  const log = (error: unknown): void => console.error(`redoubt: ${describeError(error)}`);
  const { startMatchServer } = await import('../network/server/server.ts');
  const server = await startMatchServer(options, log);
  // A fault in serving one client must not end everybody's matches.
  process.on('uncaughtException', log).on('unhandledRejection', log);
  const stop = (): void => void server.close().finally(() => process.exit());
  process.once('SIGINT', stop).once('SIGTERM', stop);
  console.log(`ws://${formatAddress(server.host, server.port)}`);
}
