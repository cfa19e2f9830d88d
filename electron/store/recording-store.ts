import { join } from 'node:path';
import type { RecordingInfo, RecordingKind } from '../../core/api.ts';
import { hashOf } from '../../core/play/hash.ts';
import type { Recording } from '../../core/play/recording.ts';
import { UserError } from '../../core/user-error.ts';
import { listFolder } from '../content/folder.ts';
import { describeError } from '../content/error-messages.ts';
import { safeName } from './file-names.ts';
import { RECORDING_ENDING, RECORDING_FORMAT } from './formats.ts';
import { StoredFile } from './stored-file.ts';

/** A file, or an older copy of it that is left when a write was cut short. */
const COPY = new RegExp(`^(.+)\\${RECORDING_ENDING}(\\.[12])?$`);
const HASH_DIGITS = 8;

/** File systems drop some characters and may ignore case. The hash keeps names apart that differ only in those. */
function stemFor(name: string): string {
  return `${safeName(name)} ${hashOf(name).slice(0, HASH_DIGITS)}`;
}

/** The saves, the autosaves or the replays: one file each, in one folder. A name may be any text, and stays as typed. */
export class RecordingStore {
  readonly folder: string;
  private readonly files = new Map<string, StoredFile<Recording>>();
  /** A cache of each file's summary, so that a list does not unpack them all again. */
  private readonly summaries = new Map<string, { stamp: string; item: RecordingInfo | null }>();

  constructor(
    home: string,
    kind: RecordingKind,
    private readonly notify: (message: string) => void,
  ) {
    this.folder = join(home, kind);
  }

  /** The newest first. Unpacking and checking a long game is slow, so no more files are opened than `limit` needs. */
  async list(limit = Infinity): Promise<RecordingInfo[]> {
    const newestFirst = [...this.stems()]
      .map((stem) => ({ stem, storedAt: this.fileAt(stem).storedAt() }))
      .sort((a, b) => b.storedAt - a.storedAt);
    const items: RecordingInfo[] = [];
    for (const { stem } of newestFirst) {
      if (items.length >= limit) break;
      const item = await this.summaryAt(stem);
      if (item) items.push(item);
    }
    return items;
  }

  summaryOf(name: string): Promise<RecordingInfo | null> {
    return this.summaryAt(this.stemOf(name));
  }

  async read(name: string): Promise<Recording> {
    const stem = this.stemOf(name);
    const stamp = this.fileAt(stem).stamp();
    const recording = await this.fileAt(stem).read();
    this.cacheSummary(stem, recording, stamp);
    if (!recording) throw new UserError('There is no good copy of that game.');
    return recording;
  }

  async write(name: string, recording: Recording): Promise<void> {
    const [stem, named] = [this.stemOf(name), { ...recording, name }];
    await this.fileAt(stem).write(named).catch(refuseToStore);
    this.cacheSummary(stem, named, this.fileAt(stem).stamp());
  }

  async remove(name: string): Promise<void> {
    const stem = this.stemOf(name);
    if (this.stems().has(stem)) await this.fileAt(stem).remove();
    this.summaries.delete(stem);
  }

  private stems(): Set<string> {
    return new Set(listFolder(this.folder).flatMap((file) => COPY.exec(file)?.[1] ?? []));
  }

  /** A file from an earlier release, or one that the player has renamed or copied in, goes by its file name. */
  private stemOf(name: string): string {
    const stems = this.stems();
    return !stems.has(stemFor(name)) && stems.has(name) ? name : stemFor(name);
  }

  private async summaryAt(stem: string): Promise<RecordingInfo | null> {
    const file = this.fileAt(stem);
    const stamp = file.stamp();
    if (this.summaries.get(stem)?.stamp !== stamp) {
      const recording = await file.read().catch((error: unknown) => this.notify(describeError(error)));
      this.cacheSummary(stem, recording ?? null, stamp);
    }
    return this.summaries.get(stem)?.item ?? null;
  }

  private cacheSummary(stem: string, recording: Recording | null, stamp: string): void {
    const item = recording && {
      name: recording.name !== undefined && stemFor(recording.name) === stem ? recording.name : stem,
      about: recording.about,
      standing: recording.standing,
      end: { tick: recording.end.tick, commands: recording.end.commands },
      storedAt: this.fileAt(stem).storedAt(),
    };
    this.summaries.set(stem, { stamp, item });
  }

  private fileAt(stem: string): StoredFile<Recording> {
    const path = join(this.folder, stem + RECORDING_ENDING);
    const file = this.files.get(stem) ?? new StoredFile(path, RECORDING_FORMAT, this.notify);
    this.files.set(stem, file);
    return file;
  }
}

export function refuseToStore(error: unknown): never {
  throw new UserError(`The game could not be stored, but you can play on. ${describeError(error)}`);
}
