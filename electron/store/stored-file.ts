import { readFile, rm } from 'node:fs/promises';
import { basename } from 'node:path';
import pLimit from 'p-limit';
import { NewerVersionError, type StoredFormat } from '../../core/play/stored-format.ts';
import { UserError } from '../../core/user-error.ts';
import { statOf } from '../content/folder.ts';
import { codeOf, describeError } from '../content/error-messages.ts';
import { unusedPath, timestamp } from './file-names.ts';
import { rename, writeAtomically } from './files.ts';
import { withLock } from './lock.ts';

const OLDER_COPIES = ['.1', '.2'];

/**
 * One of the player's files, with two older copies behind it. Reads and writes happen in the order they are asked for,
 * and each write holds a lock against other processes.
 */
export class StoredFile<T> {
  private readonly enqueue = pLimit(1);
  /** The stamp at the last good read or write. A file with another may be damaged or newer, and is read before a write. */
  private trustedStamp: string | undefined;

  constructor(
    readonly path: string,
    private readonly format: StoredFormat<T>,
    private readonly notify: (message: string) => void,
  ) {}

  /** The newest good copy, or null when there is none. Throws a UserError for a file that must be left alone. */
  read(): Promise<T | null> {
    return this.enqueue(() => this.readNewest());
  }

  /** As `read`, for a file that the game can start without. */
  async readOr(fallback: T): Promise<T> {
    try {
      return (await this.read()) ?? fallback;
    } catch (error) {
      this.notify(describeError(error));
      return fallback;
    }
  }

  write(value: T): Promise<void> {
    return this.locked(() => this.writeNewest(value));
  }

  /** Changes what the file holds now, which another process may have written. */
  update(change: (stored: T | null) => T): Promise<T> {
    return this.locked(async () => {
      const value = change(await this.readNewest());
      await this.writeNewest(value);
      return value;
    });
  }

  remove(): Promise<void> {
    return this.locked(async () => {
      await this.checkReplaceable();
      for (const copy of this.copies().reverse()) await rm(copy, { force: true });
    });
  }

  /** When the newest copy was written, in milliseconds since 1970; 0 when there is none. */
  storedAt(): number {
    return this.newestStats()?.mtimeMs ?? 0;
  }

  /** Changes whenever anyone writes the file. */
  stamp(): string {
    const stats = this.newestStats();
    return stats ? `${stats.mtimeMs} ${stats.size} ${stats.ino}` : '';
  }

  /** Resolves when everything asked for so far is on disk, or has failed. */
  settled(): Promise<void> {
    return this.enqueue(() => undefined);
  }

  private newestStats(): ReturnType<typeof statOf> {
    return this.copies().reduce<ReturnType<typeof statOf>>((found, copy) => found ?? statOf(copy), undefined);
  }

  private async writeNewest(value: T): Promise<void> {
    const bytes = this.format.encode(value);
    await this.checkReplaceable();
    await writeAtomically(this.path, bytes, () => this.rotate());
    this.trustedStamp = this.stamp();
  }

  private async checkReplaceable(): Promise<void> {
    if (this.trustedStamp !== this.stamp()) await this.readNewest();
    if (this.trustedStamp === undefined)
      throw new UserError(`A damaged ${basename(this.path)} is in the way, and cannot be moved.`);
  }

  private copies(): string[] {
    return ['', ...OLDER_COPIES].map((ending) => this.path + ending);
  }

  private async rotate(): Promise<void> {
    // After a write that was cut short, the newest copy is already one step back and must not be pushed further.
    const copies = statOf(this.path) ? this.copies() : [];
    for (let index = copies.length - 1; index > 0; index--) {
      const [newer, older] = [copies[index - 1], copies[index]];
      if (newer && older && statOf(newer)) await rename(newer, older);
    }
  }

  private async readNewest(): Promise<T | null> {
    const name = basename(this.path);
    const stamp = this.stamp();
    this.trustedStamp = undefined;
    let value: T | null = null;
    let reason: string | undefined;
    const setAside: string[] = [];
    for (const copy of this.copies()) {
      const bytes = await readFile(copy).catch((error: unknown) => {
        if (codeOf(error) === 'ENOENT' || codeOf(error) === 'ENOTDIR') return null;
        throw new UserError(`${name} cannot be read. ${describeError(error)}`);
      });
      if (!bytes) continue;
      try {
        value = this.format.decode(bytes);
        break;
      } catch (error) {
        if (error instanceof NewerVersionError)
          throw new UserError(`${name} is from a newer Redoubt. It is left as it is, and not used.`);
        setAside.push(copy);
        reason ??= describeError(error);
      }
    }
    if (setAside.length > 0) {
      this.notify(
        `${name} was damaged and has been set aside. ${value === null ? 'There is no good copy.' : 'The newest good copy is used.'} (${reason})`,
      );
    }
    // A read-only disk keeps the damaged copy in place, and fails every write before it could be lost.
    const moves = await Promise.allSettled(
      setAside.map((copy) => rename(copy, unusedPath(`${copy}.${timestamp()}.damaged`))),
    );
    if (moves.every(({ status }) => status === 'fulfilled')) this.trustedStamp = stamp;
    return value;
  }

  private locked<Result>(task: () => Promise<Result>): Promise<Result> {
    return this.enqueue(() => withLock(this.path, task));
  }
}
