import { cp, mkdir, open, readdir, realpath, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import stubbornFs from 'stubborn-fs';
import { statOf } from '../content/folder.ts';
import { codeOf } from '../content/error-messages.ts';

/** On Windows, a virus scanner holds each new file for a moment, and a rename fails until it lets go. */
const RENAME_RETRIES = { timeout: 3000, interval: 100 };
/** The leading dot hides it from everything that lists the player's files. */
const TEMPORARY_NAME = /^\.redoubt-(\d+)-\d+\.tmp$/;

let temporaryCount = 0;

/** Of a file or folder that is still being written, and will be renamed into place. */
export function isTemporaryName(name: string): boolean {
  return TEMPORARY_NAME.test(name);
}

export function rename(from: string, to: string): Promise<void> {
  return stubbornFs.retry.rename(RENAME_RETRIES)(from, to);
}

/** A drive's root, such as E:\, exists already, and Windows refuses to make it. */
export async function ensureFolder(folder: string): Promise<void> {
  if (!statOf(folder)?.isDirectory()) await mkdir(folder, { recursive: true });
}

/** Calls `work` with a temporary path in a folder. Whatever is left there afterwards is removed, also after a failure. */
async function withTemporaryPath(folder: string, work: (temporary: string) => Promise<void>): Promise<void> {
  await ensureFolder(folder);
  await removeLeftovers(folder);
  const temporary = join(folder, `.redoubt-${process.pid}-${++temporaryCount}.tmp`);
  try {
    await work(temporary);
  } finally {
    await rm(temporary, { recursive: true, force: true });
  }
  await flushFolder(folder);
}

/**
 * Flushes to a temporary file and renames it into place, so that an interruption leaves the old file or the new.
 * `beforeRename` runs in between, once the new content is safely on disk.
 */
export async function writeAtomically(
  path: string,
  content: string | Uint8Array,
  beforeRename?: () => Promise<unknown>,
): Promise<void> {
  // A link that the player made is written through, not replaced.
  const target = beforeRename ? path : await realpath(path).catch(() => path);
  await withTemporaryPath(dirname(target), async (temporary) => {
    await writeFile(temporary, content, { flush: true });
    await beforeRename?.();
    await rename(temporary, target);
  });
}

/** Fills a new or empty folder with all of the files, or with none. */
export async function writeFolder(
  folder: string,
  files: readonly { path: string; content: string | Uint8Array }[],
): Promise<void> {
  const exists = statOf(folder) !== undefined;
  await withTemporaryPath(exists ? folder : dirname(folder), async (temporary) => {
    for (const { path, content } of files) {
      await ensureFolder(dirname(join(temporary, path)));
      await writeFile(join(temporary, path), content);
    }
    if (!exists) return rename(temporary, folder);
    for (const name of await readdir(temporary)) await rename(join(temporary, name), join(folder, name));
  });
}

/** Moves a file or folder, also to another disk. */
export async function move(from: string, to: string): Promise<void> {
  await ensureFolder(dirname(to));
  try {
    await rename(from, to);
  } catch (error) {
    if (codeOf(error) !== 'EXDEV') throw error;
    await withTemporaryPath(dirname(to), async (temporary) => {
      await cp(from, temporary, { recursive: true });
      await rename(temporary, to);
    });
    await rm(from, { recursive: true });
  }
}

/** Removes the temporary files and folders of processes that were killed in the middle of a write. */
export async function removeLeftovers(folder: string): Promise<void> {
  for (const name of await readdir(folder).catch(() => [])) {
    const owner = TEMPORARY_NAME.exec(name)?.[1];
    if (owner !== undefined && !isRunning(Number(owner)))
      await rm(join(folder, name), { recursive: true, force: true });
  }
}

function isRunning(pid: number): boolean {
  try {
    // Signal 0 sends nothing. It only asks whether there is such a process.
    return process.kill(pid, 0);
  } catch (error) {
    return codeOf(error) === 'EPERM';
  }
}

/** A rename lasts through a power cut only once its folder is flushed too. Windows neither needs nor allows that. */
async function flushFolder(path: string): Promise<void> {
  const folder = await open(path).catch(() => undefined);
  await folder?.sync().catch(() => undefined);
  await folder?.close();
}
