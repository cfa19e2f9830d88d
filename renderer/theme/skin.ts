import { computed, signal } from '@preact/signals';
import type { Animation } from '../../core/formats/theme/keys.ts';
import { assetsOf, type ThemeSections } from '../../core/formats/theme/theme.ts';
import { call } from '../host/api.ts';
import { fetchThemeFile } from '../host/assets.ts';
import { refresher } from '../host/connection.ts';

/** A theme's sections with their pictures decoded, ready to draw. */
export interface Skin {
  sections: ThemeSections;
  /** Whole strips, descriptor row and all, by asset name. */
  images: Map<string, ImageBitmap>;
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
  if (previous && JSON.stringify(previous.sections) === JSON.stringify(sections)) return previous;
  const images = new Map<string, ImageBitmap>();
  const load = async ({ asset }: Animation): Promise<void> => {
    images.set(
      asset,
      previous?.images.get(asset) ?? (await createImageBitmap(new Blob([await fetchThemeFile(asset)]))),
    );
  };
  // A picture that fails is left out rather than keeping the game from starting.
  await Promise.allSettled(assetsOf<Animation>(sections, 'animation').map(load));
  return { sections, images };
}

const loaded = signal<Skin | null>(null);

/** The skin of the player's chosen theme. It is loaded before the first screen shows. */
export const skin = computed((): Skin => {
  if (!loaded.value) throw new Error('The theme was read before it had loaded.');
  return loaded.value;
});

export const refreshSkin = refresher(loaded, async () => loadSkin(await call('getLooks'), loaded.peek()));
