import { formatAddress } from '../../core/network/address.ts';
import { UserError } from '../../core/user-error.ts';
import { describeError } from '../content/error-messages.ts';
import type { MatchServerOptions } from '../network/server/server.ts';

const EVERY_ADDRESS = ['0.0.0.0', '::'];

/** The dedicated server. It reads no config and writes no file: each room's owner brings the rules. */
export async function host(options: MatchServerOptions): Promise<void> {
  const { bind, redis, publicAddress } = options;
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
