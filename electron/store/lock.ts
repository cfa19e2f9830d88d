import { basename, dirname, join } from 'node:path';
import { lock } from 'proper-lockfile';
import { UserError } from '../../core/user-error.ts';
import { codeOf } from '../content/error-messages.ts';
import { ensureFolder } from './files.ts';

export const LOCK_NAME = /^\.(.+)\.lock$/;
/** A lock that has not been refreshed for this long was left by a process that was killed. */
const STALE_MS = 5000;
const RETRIES = { retries: 120, minTimeout: 10, maxTimeout: 100, randomize: true };

/** Runs `work` while no other Redoubt process changes this file. */
export async function withLock<T>(path: string, work: () => Promise<T>): Promise<T> {
  await ensureFolder(dirname(path));
  const options = {
    lockfilePath: join(dirname(path), `.${basename(path)}.lock`),
    realpath: false,
    stale: STALE_MS,
    // The default throws from a timer, which would end the game because the machine had slept.
    onCompromised: (): void => undefined,
  };
  // Only a lock that is held is worth waiting for. A full or read-only disk is reported at once.
  const release = await lock(path, options)
    .catch((error: unknown) => {
      if (codeOf(error) !== 'ELOCKED') throw error;
      return lock(path, { ...options, retries: RETRIES });
    })
    .catch((error: unknown) => {
      throw codeOf(error) === 'ELOCKED' ? new UserError(`Another Redoubt is writing to ${basename(path)}.`) : error;
    });
  try {
    return await work();
  } finally {
    await release().catch(() => undefined);
  }
}
