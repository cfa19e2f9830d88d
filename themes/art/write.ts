import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { PNG } from 'pngjs';
import { encode, type compress } from './compress.ts';

export const ROOT = join(import.meta.dirname, '..', '..');

export type ArtFile = [path: string, content: PNG | Uint8Array | string];

export async function write(
  folder: string,
  files: Iterable<ArtFile>,
  toBytes: typeof encode | typeof compress = encode,
): Promise<void> {
  for (const [name, content] of files) {
    const path = join(folder, name);
    mkdirSync(dirname(path), { recursive: true });
    const isImage = typeof content !== 'string' && 'width' in content;
    writeFileSync(path, isImage ? await toBytes(content) : content);
  }
}
