import { computed, signal } from '@preact/signals';
import type { Animation } from '../../core/formats/theme/keys.ts';
import { assetsOf, type ThemeSections } from '../../core/formats/theme/theme.ts';
import { call } from '../host/api.ts';
import { fetchThemeFile } from '../host/assets.ts';
import { refresher } from '../host/connection.ts';
import { attempt, dismissWhere, toast } from '../host/toasts.ts';

/** A theme's sections with their pictures decoded, ready to draw. */
export interface Skin {
  sections: ThemeSections;
  /** Whole strips, descriptor row and all, by asset name. */
  images: Map<string, ImageBitmap>;
  /** False if a picture failed to load. It is left out, rather than keeping the game from starting. */
  isComplete: boolean;
}

/** A creep's picture is this many of its radii across: larger than its body, since few pictures fill their frame. */
export const PICTURE_TO_RADIUS = 2.8;

/** Frames this small or smaller are pixel art, and are enlarged without smoothing. */
const LARGEST_PIXEL_ART = 32;

export function isPixelArt({ frameSize }: Animation): boolean {
  return frameSize <= LARGEST_PIXEL_ART;
}

/** Pictures that `previous` already holds are not fetched again; if nothing at all differs, it is returned as it is. */
export async function loadSkin(sections: ThemeSections, previous: Skin | null): Promise<Skin> {
  const hasSameSections = JSON.stringify(previous?.sections) === JSON.stringify(sections);
  const images = new Map<string, ImageBitmap>();
  const load = async ({ asset }: Animation): Promise<void> => {
    images.set(
      asset,
      previous?.images.get(asset) ?? (await createImageBitmap(new Blob([await fetchThemeFile(asset)]))),
    );
  };
  const results = await Promise.allSettled(assetsOf<Animation>(sections, 'animation').map(load));
  if (hasSameSections && previous?.images.size === images.size) return previous;
  return { sections, images, isComplete: results.every(({ status }) => status === 'fulfilled') };
}

const loaded = signal<Skin | null>(null);

/** The skin of the player's chosen theme. It is loaded before the first screen shows. */
export const skin = computed((): Skin => {
  if (!loaded.value) throw new Error('The theme was read before it had loaded.');
  return loaded.value;
});

const fetchSkin = refresher(loaded, async () => loadSkin(await call('getLooks'), loaded.peek()));

const RETRY_DELAYS_MS = [1000, 5000, 30_000];
const INCOMPLETE = 'Some pictures of the theme could not be loaded, so some things will not show.';
let retry: ReturnType<typeof setTimeout> | undefined;

/** The player is told of pictures that fail, and they are tried again after each of the delays. */
export async function refreshSkin([delay, ...later]: readonly number[] = RETRY_DELAYS_MS): Promise<void> {
  await fetchSkin();
  clearTimeout(retry);
  if (skin.peek().isComplete) return dismissWhere(({ message }) => message === INCOMPLETE);
  toast(INCOMPLETE, 'warning');
  if (delay !== undefined) retry = setTimeout(() => attempt(refreshSkin(later)), delay);
}
