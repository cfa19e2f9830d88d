import type { Catalogue } from '../../core/content.ts';
import { unpackCatalogue, type Parts } from '../../core/packed-catalogue.ts';
import { call } from './api.ts';

let latest: Parts = new Map();

/** Fetches only the parts that have changed since the last time. */
export async function fetchCatalogue(): Promise<Catalogue> {
  // Another fetch may end while this one is under way.
  const known = latest;
  const { catalogue, parts } = unpackCatalogue(await call('getPackedCatalogue', { known: [...known.keys()] }), known);
  latest = parts;
  return catalogue;
}
