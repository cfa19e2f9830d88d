import { fetchThemeFile } from '../host/assets.ts';

/** By asset name: the pictures that are on their way, and those that something still holds. */
const known = new Map<string, Promise<ImageBitmap> | WeakRef<ImageBitmap>>();

function held(asset: string): Promise<ImageBitmap> | ImageBitmap | undefined {
  const entry = known.get(asset);
  return entry instanceof WeakRef ? entry.deref() : entry;
}

const collected = new FinalizationRegistry((asset: string) => {
  if (!held(asset)) known.delete(asset);
});

async function decode(asset: string): Promise<ImageBitmap> {
  try {
    const bitmap = await createImageBitmap(new Blob([await fetchThemeFile(asset)]));
    known.set(asset, new WeakRef(bitmap));
    collected.register(bitmap, asset);
    return bitmap;
  } catch (error) {
    known.delete(asset);
    throw error;
  }
}

/** A theme's picture, decoded once however many previews and skins ask for it. */
export async function bitmapOf(asset: string): Promise<ImageBitmap> {
  const earlier = held(asset);
  // One that was asked for a preview fails if its offer has gone meanwhile, though the installed theme has it.
  const shared = earlier && (await Promise.resolve(earlier).catch(() => held(asset)));
  if (shared) return shared;
  const bitmap = decode(asset);
  known.set(asset, bitmap);
  return bitmap;
}
