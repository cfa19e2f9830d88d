import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { removeLeftovers } from './files.ts';
import { LOCK_NAME, withLock } from './lock.ts';

/** Chromium's caches are large and not ours, and a backup stays exactly as it was. */
const SKIPPED_FOLDERS = new Set(['chromium', 'backups']);
/** As deep as Redoubt writes: config/scenarios/NAME/survivor. */
const MAX_DEPTH = 4;

/** Clears the player's folder of the temporary files and locks that a killed process left. */
export async function cleanUpAfterKill(folder: string, depth = 0): Promise<void> {
  await removeLeftovers(folder);
  for (const entry of await readdir(folder, { withFileTypes: true })) {
    const locked = LOCK_NAME.exec(entry.name)?.[1];
    // Taking a lock is the safe way to find out that nobody holds it.
    if (locked !== undefined && entry.isDirectory()) await withLock(join(folder, locked), () => Promise.resolve());
    else if (
      entry.isDirectory() &&
      depth < MAX_DEPTH &&
      !entry.name.startsWith('.') &&
      !SKIPPED_FOLDERS.has(entry.name)
    )
      await cleanUpAfterKill(join(folder, entry.name), depth + 1);
  }
}
