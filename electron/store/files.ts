import { cp, mkdir, open, rename, rm } from 'node:fs/promises';
import { basename, dirname, join, parse } from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import { statOf } from '../content/folder.ts';
import { codeOf } from '../content/refusal.ts';

const LONGEST_NAME = 60;

/** Flushes to a temporary file and renames it into place, so that an interruption leaves the old file or the new. */
export async function writeWhole(path: string, content: string | Uint8Array): Promise<void> {
  await mkdir(dirname(path), { recursive: true });
  await writeFileAtomic(path, Buffer.from(content), { fsync: true });
  await flushFolder(dirname(path));
}

/** The rename lasts through a power cut only once the folder is flushed too. Windows neither needs nor allows that. */
async function flushFolder(path: string): Promise<void> {
  const folder = await open(path).catch(() => undefined);
  await folder?.sync().catch(() => undefined);
  await folder?.close();
}

/** A file name that every system accepts, and that cannot lead out of its folder. */
export function safeName(name: string): string {
  const plain = name
    .replace(/[<>:"/\\|?*\p{Cc}]/gu, ' ')
    .replace(/\s+/g, ' ')
    .slice(0, LONGEST_NAME)
    .replace(/^[. ]+|[. ]+$/g, '');
  return /^(con|prn|aux|nul|com\d|lpt\d|)(\.|$)/i.test(plain) ? `${plain}_` : plain;
}

/** The path, or if it is taken, the path with a number added. */
export function freePath(path: string): string {
  const { dir, name, ext } = parse(path);
  let free = path;
  for (let number = 2; statOf(free); number++) free = join(dir, `${name} ${number}${ext}`);
  return free;
}

export function timestamp(): string {
  return new Date().toISOString().slice(0, 19).replaceAll(':', '-');
}

/** A new folder for things that are being replaced. Redoubt moves a player's work aside; it never deletes it. */
export function backupFolder(home: string): string {
  return freePath(join(home, 'backups', timestamp()));
}

export async function moveAside(location: string, backup: string, path = basename(location)): Promise<void> {
  const target = join(backup, path);
  await mkdir(dirname(target), { recursive: true });
  try {
    await rename(location, target);
  } catch (error) {
    if (codeOf(error) !== 'EXDEV') throw error;
    await cp(location, target, { recursive: true });
    await rm(location, { recursive: true });
  }
}
