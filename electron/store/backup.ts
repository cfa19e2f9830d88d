import { mkdtemp } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { timestamp } from './file-names.ts';
import { ensureFolder, move } from './files.ts';

/** A backup folder for the files that one action replaces or removes. A player's work is never deleted. */
export class Backup {
  /** Null until something has been moved. */
  folder: string | null = null;

  constructor(private readonly home: string) {}

  async add(location: string, path = basename(location)): Promise<void> {
    const backups = join(this.home, 'backups');
    await ensureFolder(backups);
    this.folder ??= await mkdtemp(join(backups, `${timestamp()} `));
    await move(location, join(this.folder, path));
  }
}
