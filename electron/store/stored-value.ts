import { UserError } from '../../core/user-error.ts';
import { describeError } from '../content/error-messages.ts';
import type { StoredFile } from './stored-file.ts';

type Change<T> = (value: T) => T;

/**
 * A value held in memory and written through to a file, which other processes may change too. It is changed by
 * functions rather than set, so that each change is applied to what the others have stored.
 */
export class StoredValue<T> {
  /** Changes that are not on disk yet. If the disk fails, they still hold for this run, and go with the next write. */
  private unsaved: Change<T>[] = [];

  private constructor(
    private readonly file: StoredFile<T>,
    private stored: T,
  ) {}

  static async open<T>(file: StoredFile<T>, fallback: T): Promise<StoredValue<T>> {
    return new StoredValue(file, await file.readOr(fallback));
  }

  get value(): T {
    return applyAll(this.unsaved, this.stored);
  }

  /** Reads the file again, for changes by other processes. */
  async refresh(): Promise<T> {
    this.stored = (await this.file.read().catch(() => null)) ?? this.stored;
    return this.value;
  }

  async update(change: Change<T>): Promise<T> {
    this.unsaved.push(change);
    let written: Change<T>[] = [];
    try {
      this.stored = await this.file.update((onDisk) => applyAll((written = [...this.unsaved]), onDisk ?? this.stored));
    } catch (error) {
      throw new UserError(`That could not be stored, and holds only until you quit. ${describeError(error)}`);
    }
    this.unsaved = this.unsaved.filter((other) => !written.includes(other));
    return this.value;
  }

  settled(): Promise<void> {
    return this.file.settled();
  }
}

function applyAll<T>(changes: readonly Change<T>[], start: T): T {
  return changes.reduce((value, change) => change(value), start);
}
