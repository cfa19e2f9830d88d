import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

export type Files = Record<string, string | Uint8Array>;

/** Without a separator at its end: on a Windows command line, that would escape the closing quote. */
export const ROOT = resolve(fileURLToPath(new URL('../..', import.meta.url)));
export const SHIPPED_CONFIG = join(ROOT, 'config');

/** A new folder whose path has a space and letters beyond ASCII, as a player's may. */
export function makeFolder(files: Files = {}) {
  const path = mkdtempSync(join(tmpdir(), 'Redoubt tëst 塔 '));
  writeFiles(path, files);
  return { path, remove: () => rmSync(path, { recursive: true, force: true, maxRetries: 5 }) };
}

export function writeFiles(folder: string, files: Files) {
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
}

export const readText = (...path: string[]) => readFileSync(join(...path), 'utf8');
