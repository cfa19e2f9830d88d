import { JobThread } from '../job-thread.ts';
import type { LoadedTheme, ThemeJob, ThemeReader } from './read-theme.ts';
import { refusedWithError } from './error-messages.ts';

/** A new thread has to load its libraries again, so one waits this long for another theme before it frees its memory. */
const IDLE_MS = 10_000;

/** Reads themes one at a time in another thread, so that decoding never holds up the window. */
export function threadedReader(workerScript: string): ThemeReader {
  const thread = new JobThread<ThemeJob, LoadedTheme>(workerScript, { idleMs: IDLE_MS });
  return (job) =>
    thread.run(job).catch((error: unknown) => ({ ...refusedWithError(job.source.location, error), assets: new Map() }));
}
