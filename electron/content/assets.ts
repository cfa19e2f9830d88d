import { createHash } from 'node:crypto';

/** Images and sounds by name, ready to be served. */
export type Assets = Map<string, Uint8Array>;

export function digest(bytes: Uint8Array): string {
  return createHash('sha256').update(bytes).digest('hex').slice(0, 24);
}

/** The name comes from the content, so an edited file is a new asset and nothing stale is ever cached. */
export function addAsset(assets: Assets, bytes: Uint8Array, ending: string, hash = digest(bytes)): string {
  const name = hash + ending;
  assets.set(name, bytes);
  return name;
}
