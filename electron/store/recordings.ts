import { join } from 'node:path';
import type { Shelf, Shelved } from '../../core/api.ts';
import type { Recording } from '../../core/play/recording.ts';
import { namesIn } from '../content/folder.ts';
import { explain, Refusal } from '../content/refusal.ts';
import { safeName } from './file-names.ts';
import { RECORDING_ENDING, RECORDING_FORMAT } from './formats.ts';
import { StoredFile } from './stored-file.ts';

/** A file, or an older copy of it that is left when a write was cut short. */
const COPY = new RegExp(`^(.+)\\${RECORDING_ENDING}(\\.[12])?$`);

/** The saves or the replays: one file each, in one folder. */
export class RecordingShelf {
  private readonly files = new Map<string, StoredFile<Recording>>();
  /** What each file was last seen to hold, so that a list does not unpack them all again. */
  private readonly known = new Map<string, { storedAt: number; item: Shelved | null }>();
  private readonly folder: string;

  constructor(
    home: string,
    shelf: Shelf,
    private readonly notify: (message: string) => void,
  ) {
    this.folder = join(home, shelf);
  }

  /** The newest first. Unpacking and checking a long game is slow, so no more files are opened than `limit` needs. */
  async list(limit = Infinity): Promise<Shelved[]> {
    const names = new Set(namesIn(this.folder).flatMap((file) => COPY.exec(file)?.[1] ?? []));
    const newestFirst = [...names]
      .map((name) => ({ name, storedAt: this.fileOf(name).storedAt() }))
      .sort((a, b) => b.storedAt - a.storedAt);
    const items: Shelved[] = [];
    for (const { name, storedAt } of newestFirst) {
      if (items.length >= limit) break;
      if (this.known.get(name)?.storedAt !== storedAt) {
        const recording = await this.fileOf(name)
          .read()
          .catch((error: unknown) => this.notify(explain(error)));
        this.note(name, recording ?? null);
      }
      const item = this.known.get(name)?.item;
      if (item) items.push(item);
    }
    return items;
  }

  async read(name: string): Promise<Recording> {
    const recording = await this.fileOf(name).read();
    this.note(safeName(name), recording);
    if (!recording) throw new Refusal('There is no good copy of that game.');
    return recording;
  }

  async write(name: string, recording: Recording): Promise<void> {
    await this.fileOf(name)
      .write(recording)
      .catch((error: unknown) => {
        throw new Refusal(`The game could not be stored, but you can play on. ${explain(error)}`);
      });
    this.note(safeName(name), recording);
  }

  async remove(name: string): Promise<void> {
    await this.fileOf(name).remove();
    this.known.delete(safeName(name));
  }

  async settled(): Promise<void> {
    await Promise.all([...this.files.values()].map((file) => file.settled()));
  }

  private note(name: string, recording: Recording | null): void {
    const storedAt = this.fileOf(name).storedAt();
    const item = recording && { name, about: recording.about, standing: recording.standing, storedAt };
    this.known.set(name, { storedAt, item });
  }

  private fileOf(name: string): StoredFile<Recording> {
    const safe = safeName(name);
    const file =
      this.files.get(safe) ?? new StoredFile(join(this.folder, safe + RECORDING_ENDING), RECORDING_FORMAT, this.notify);
    this.files.set(safe, file);
    return file;
  }
}
