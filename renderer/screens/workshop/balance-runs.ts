import type { MeasuredRun } from '../../../core/games/defence/balance/measure.ts';
import type { BalanceJob } from './balance-worker.ts';

const MOST_WORKERS = 6;

/** Plays the jobs in worker threads, leaving a core for the window. Returns a function that cancels them. */
export function runInWorkers(
  jobs: BalanceJob[],
  onRun: (run: MeasuredRun) => void,
  onError: (error: Error) => void,
): () => void {
  const waiting = [...jobs];
  const count = Math.max(1, Math.min(MOST_WORKERS, jobs.length, navigator.hardwareConcurrency - 1));
  const workers = Array.from(
    { length: count },
    () => new Worker(new URL('./balance-worker.ts', import.meta.url), { type: 'module' }),
  );
  const cancel = (): void => workers.forEach((worker) => worker.terminate());
  for (const worker of workers) {
    const feed = (): void => (waiting.length > 0 ? worker.postMessage(waiting.shift()) : worker.terminate());
    worker.addEventListener('message', ({ data }: MessageEvent<MeasuredRun>) => {
      feed();
      onRun(data);
    });
    worker.addEventListener('error', (event) => {
      cancel();
      onError(new Error(event.message));
    });
    feed();
  }
  return cancel;
}
