import { parentPort, workerData } from 'node:worker_threads';
import { describeError } from '../../content/error-messages.ts';
import { startMatchServer, type MatchServerOptions } from './server.ts';

/** The match server of a player who hosts from the menu. In a thread of its own, it never holds up their window. */

export type WorkerMessage = { port: number } | { failure: string } | { log: unknown };

const tell = (message: WorkerMessage): void => parentPort?.postMessage(message);
const log = (error: unknown): void => tell({ log: error });

process.on('uncaughtException', log).on('unhandledRejection', log);
try {
  const server = await startMatchServer(workerData as MatchServerOptions, log);
  parentPort?.once('message', () => void server.close().finally(() => process.exit()));
  tell({ port: server.port });
} catch (error) {
  tell({ failure: describeError(error) });
}
