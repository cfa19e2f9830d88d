import { readFileSync } from 'node:fs';
import type { StripCache } from './theme-files.ts';

/** The default theme's frames are found when the game is built, so that starting it decodes no picture. */

export function encodeStripCache(strips: StripCache): string {
  return JSON.stringify([...strips]);
}

/** Without the file, the pictures are simply decoded. Its keys are hashes, so an outdated one misleads nobody. */
export function readStripCache(path: string): StripCache {
  try {
    return new Map(JSON.parse(readFileSync(path, 'utf8')) as StripCache);
  } catch {
    return new Map();
  }
}
