import { explain, Refusal } from '../content/refusal.ts';
import type { StoredFile } from './stored-file.ts';

/** A value held in memory and written through to a file. If the disk fails, the value still holds for this run. */
export class Kept<T> {
  private constructor(
    private readonly file: StoredFile<T>,
    private current: T,
  ) {}

  static async open<T>(file: StoredFile<T>, fallback: T): Promise<Kept<T>> {
    return new Kept(file, await file.readOr(fallback));
  }

  get value(): T {
    return this.current;
  }

  async set(value: T): Promise<void> {
    this.current = value;
    await this.file.write(value).catch((error: unknown) => {
      throw new Refusal(`That could not be stored, and holds only until you quit. ${explain(error)}`);
    });
  }

  settled(): Promise<void> {
    return this.file.settled();
  }
}
