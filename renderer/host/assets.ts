import { ASSET_ROUTE, ASSETS_ROUTE } from '../../core/api.ts';
import { unpackBundle } from '../../core/file-bundle.ts';
import { RequestError, send } from './api.ts';

const GONE = 'A picture or sound is no longer there.';

/** The names asked for since the last request went out, and the answer to come. */
let next: { names: string[]; files: Promise<ArrayBuffer[]> } | undefined;

async function fetchTogether(names: string[]): Promise<ArrayBuffer[]> {
  // Wait a microtask, so that the caller's other requests join this batch.
  await Promise.resolve();
  next = undefined;
  const response = await send(ASSETS_ROUTE, { method: 'POST', body: JSON.stringify(names) });
  return unpackBundle(await response.arrayBuffer());
}

/** A picture or sound. Those asked for in one go share a request, since a theme has over a hundred. */
export async function fetchThemeFile(name: string): Promise<ArrayBuffer> {
  if (!next) {
    const names: string[] = [];
    next = { names, files: fetchTogether(names) };
  }
  const index = next.names.push(name) - 1;
  const file = (await next.files)[index];
  if (!file?.byteLength) throw new RequestError(GONE);
  return file;
}

/** A map's background, as a blob with its MIME type. */
export async function fetchPicture(name: string): Promise<Blob> {
  const response = await fetch(ASSET_ROUTE + name);
  if (!response.ok) throw new RequestError(GONE);
  return response.blob();
}
