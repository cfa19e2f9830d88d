import type { Parts } from '../../core/packed-catalogue.ts';
import { digest } from './assets.ts';

const ids = new WeakMap<object, string>();

/** Names a part of the catalogue after its content. */
export function partId(part: object): string {
  const id = ids.get(part) ?? digest(Buffer.from(JSON.stringify(part)));
  ids.set(part, id);
  return id;
}

/** For parts that another thread has named already. */
export function rememberIds(parts: Parts): void {
  for (const [id, part] of parts) ids.set(part, id);
}
