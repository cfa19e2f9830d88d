import { appendFileSync, mkdirSync, renameSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { inspect } from 'node:util';
import { statOf } from '../content/folder.ts';

const LARGEST_LOG = 1024 * 1024;
const MAX_ENTRY_LENGTH = 8000;

export interface Log {
  readonly path: string;
  write(what: unknown): void;
}

/** Writes at once, since the next thing to happen may be a crash. One older log is kept. */
export function openLog(home: string): Log {
  const path = join(home, 'logs', 'redoubt.log');
  return {
    path,
    write(what) {
      const entry = `${new Date().toISOString()} ${(typeof what === 'string' ? what : inspect(what)).slice(0, MAX_ENTRY_LENGTH)}\n`;
      try {
        mkdirSync(dirname(path), { recursive: true });
        if ((statOf(path)?.size ?? 0) > LARGEST_LOG) renameSync(path, `${path}.1`);
        appendFileSync(path, entry);
      } catch {
        process.stderr.write(entry);
      }
    },
  };
}
