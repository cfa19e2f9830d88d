import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import type { LoadedTheme, ThemeReader } from './read-theme.ts';
import { refusedFor } from './refusal.ts';

/** Reads themes one at a time, each in a thread of its own, so that decoding never holds up the window. */
export function threadedReader(workerScript: string): ThemeReader {
  let queue: Promise<unknown> = Promise.resolve();
  return (job) => {
    const result = queue.then(async (): Promise<LoadedTheme> => {
      try {
        const [theme] = (await once(new Worker(workerScript, { workerData: job }), 'message')) as [LoadedTheme];
        return theme;
      } catch (error) {
        return { ...refusedFor(job.source.location, error), assets: new Map() };
      }
    });
    queue = result;
    return result;
  };
}
