import { once } from 'node:events';
import { networkInterfaces } from 'node:os';
import { Worker } from 'node:worker_threads';
import type { RequestOf } from '../../core/api.ts';
import { formatAddress } from '../../core/network/address.ts';
import type { HostingInfo } from '../../core/network/api.ts';
import { UserError } from '../../core/user-error.ts';
import type { Log } from '../store/log.ts';
import type { MatchServerOptions } from './server/server.ts';
import type { WorkerMessage } from './server/worker.ts';

const [LOOPBACK, EVERY_ADDRESS] = ['127.0.0.1', '0.0.0.0'];
const STOP_TIMEOUT_MS = 2500;
/** A match that fills this much memory ends the server's thread, and not the game. */
const SERVER_HEAP_MB = 1024;

function sharedAddresses(port: number): string[] {
  return Object.values(networkInterfaces())
    .flatMap((addresses) => addresses ?? [])
    .flatMap(({ family, internal, address }) => (family === 'IPv4' && !internal ? formatAddress(address, port) : []));
}

/** The match server that a player starts from the menu. Until then, nothing listens. */
export class Hosting {
  info: HostingInfo | null = null;
  private worker: Worker | undefined;

  constructor(
    private readonly workerScript: string,
    private readonly log: Log,
    private readonly notify: (message: string) => void,
  ) {}

  async start({ port, isShared }: RequestOf<'startHosting'>): Promise<HostingInfo> {
    if (this.worker) throw new UserError('This game is hosting already.');
    const workerData: MatchServerOptions = { bind: isShared ? EVERY_ADDRESS : LOOPBACK, port };
    const worker = new Worker(this.workerScript, {
      workerData,
      resourceLimits: { maxOldGenerationSizeMb: SERVER_HEAP_MB },
    });
    this.worker = worker;
    worker.on('error', (error) => {
      this.log.write(error);
      this.notify('Hosting has stopped because of an error.');
    });
    worker.once('exit', () => this.forget(worker));
    try {
      const bound = await this.listening(worker);
      return (this.info = { address: formatAddress(LOOPBACK, bound), shared: isShared ? sharedAddresses(bound) : [] });
    } catch (error) {
      await worker.terminate();
      throw error;
    }
  }

  async stop(): Promise<void> {
    const { worker } = this;
    if (!worker) return;
    worker.postMessage('stop');
    await once(worker, 'exit', { signal: AbortSignal.timeout(STOP_TIMEOUT_MS) }).catch(() => worker.terminate());
  }

  private listening(worker: Worker): Promise<number> {
    return new Promise((resolve, reject) => {
      worker.once('exit', () => reject(new UserError('Hosting could not start.')));
      worker.on('message', (message: WorkerMessage) => {
        if ('port' in message) resolve(message.port);
        else if ('failure' in message) reject(new UserError(message.failure));
        else this.log.write(message.log);
      });
    });
  }

  private forget(worker: Worker): void {
    if (this.worker === worker) [this.worker, this.info] = [undefined, null];
  }
}
