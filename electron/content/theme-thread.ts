import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import type { LoadedTheme, ThemeJob, ThemeReader } from './read-theme.ts';
import { refusedWithError } from './error-messages.ts';

/** A new thread has to load its libraries again, so one waits this long for another theme before it frees its memory. */
const IDLE_MS = 10_000;

/** Reads themes one at a time in another thread, so that decoding never holds up the window. */
export function threadedReader(workerScript: string): ThemeReader {
  let queue: Promise<unknown> = Promise.resolve();
  let worker: Worker | undefined;
  let idle: NodeJS.Timeout | undefined;

  function stop(): void {
    void worker?.terminate();
    worker = undefined;
  }

  async function read(job: ThemeJob): Promise<LoadedTheme> {
    clearTimeout(idle);
    try {
      worker ??= new Worker(workerScript);
      worker.ref();
      worker.postMessage(job);
      const [theme] = (await once(worker, 'message')) as [LoadedTheme];
      // A waiting thread does not keep the program running.
      worker.unref();
      idle = setTimeout(stop, IDLE_MS).unref();
      return theme;
    } catch (error) {
      stop();
      return { ...refusedWithError(job.source.location, error), assets: new Map() };
    }
  }

  return (job) => {
    const result = queue.then(() => read(job));
    queue = result;
    return result;
  };
}
