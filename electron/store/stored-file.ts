import { readFile, rename, rm } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { NewerVersionError, type StoredFormat } from '../../core/play/stored-format.ts';
import { namesIn, statOf } from '../content/folder.ts';
import { codeOf, explain, Refusal } from '../content/refusal.ts';
import { freePath, timestamp, writeWhole } from './files.ts';

const OLDER_COPIES = ['.1', '.2'];

/** One of the player's files, with two older copies behind it. Reads and writes happen in the order they are asked for. */
export class StoredFile<T> {
  private queue: Promise<unknown> = Promise.resolve();
  /** Until the file has been read, it may be damaged or from a newer release, and neither may be written over. */
  private writable = false;

  constructor(
    readonly path: string,
    private readonly format: StoredFormat<T>,
    private readonly notify: (message: string) => void,
  ) {}

  /** The newest good copy, or null when there is none. Throws a Refusal for a file that must be left alone. */
  read(): Promise<T | null> {
    return this.inTurn(() => this.readNewest());
  }

  /** As `read`, for a file that the game can start without. */
  async readOr(fallback: T): Promise<T> {
    try {
      return (await this.read()) ?? fallback;
    } catch (error) {
      this.notify(explain(error));
      return fallback;
    }
  }

  write(value: T): Promise<void> {
    return this.inTurn(async () => {
      const bytes = this.format.encode(value);
      await this.prepare();
      // After a failed write the newest copy is already one step back, and must not be pushed further.
      if (statOf(this.path)) await this.rotate();
      await writeWhole(this.path, bytes);
    });
  }

  remove(): Promise<void> {
    return this.inTurn(async () => {
      await this.prepare();
      for (const copy of this.copies().reverse()) await rm(copy, { force: true });
    });
  }

  /** When the newest copy was written, in milliseconds since 1970; 0 when there is none. */
  storedAt(): number {
    for (const copy of this.copies()) {
      const stats = statOf(copy);
      if (stats) return stats.mtimeMs;
    }
    return 0;
  }

  /** Resolves when everything asked for so far is on disk, or has failed. */
  async settled(): Promise<void> {
    await this.queue;
  }

  /** Makes sure that nothing of value is in the way, and clears the temporary files of writes that were cut short. */
  private async prepare(): Promise<void> {
    if (!this.writable) await this.readNewest();
    if (!this.writable) throw new Refusal(`A damaged ${basename(this.path)} is in the way, and cannot be moved.`);
    const isLeftover = (name: string): boolean =>
      name.startsWith(basename(this.path)) && /^\.\d{3,}$/.test(name.slice(basename(this.path).length));
    for (const name of namesIn(dirname(this.path)).filter(isLeftover))
      await rm(join(dirname(this.path), name), { force: true });
  }

  private copies(): string[] {
    return ['', ...OLDER_COPIES].map((ending) => this.path + ending);
  }

  private async rotate(): Promise<void> {
    const copies = this.copies();
    for (let index = copies.length - 1; index > 0; index--) {
      const [newer, older] = [copies[index - 1], copies[index]];
      if (newer && older && statOf(newer)) await rename(newer, older);
    }
  }

  private async readNewest(): Promise<T | null> {
    const name = basename(this.path);
    this.writable = false;
    let value: T | null = null;
    const setAside: string[] = [];
    for (const copy of this.copies()) {
      const bytes = await readFile(copy).catch((error: unknown) => {
        if (codeOf(error) === 'ENOENT' || codeOf(error) === 'ENOTDIR') return null;
        throw new Refusal(`${name} cannot be read. ${explain(error)}`);
      });
      if (!bytes) continue;
      try {
        value = this.format.decode(bytes);
        break;
      } catch (error) {
        if (error instanceof NewerVersionError)
          throw new Refusal(`${name} is from a newer Redoubt. It is left as it is, and not used.`);
        setAside.push(copy);
      }
    }
    if (setAside.length > 0) {
      this.notify(
        `${name} was damaged and has been set aside. ${value === null ? 'There is no good copy.' : 'The newest good copy is used.'}`,
      );
    }
    // A read-only disk keeps the damaged copy in place, and fails every write before it could be lost.
    const moves = await Promise.allSettled(
      setAside.map((copy) => rename(copy, freePath(`${copy}.${timestamp()}.damaged`))),
    );
    this.writable = moves.every(({ status }) => status === 'fulfilled');
    return value;
  }

  private inTurn<Result>(task: () => Promise<Result>): Promise<Result> {
    const result = this.queue.then(task);
    this.queue = result.catch(() => undefined);
    return result;
  }
}
