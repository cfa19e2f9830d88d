import { readFileSync } from 'node:fs';
import { inflateSync } from 'node:zlib';

export const MODELS_FILE = 'encoding-models.bin';

let models: Uint8Array | undefined;

/**
 * Stands in for a module that holds a megabyte of jschardet's statistics as one string, which every thread would parse
 * as it starts. They are needed only for a file that is not Unicode, so the build puts them beside the bundle.
 */
export function readBytes(): Uint8Array {
  return (models ??= new Uint8Array(inflateSync(readFileSync(new URL(MODELS_FILE, import.meta.url)))));
}
