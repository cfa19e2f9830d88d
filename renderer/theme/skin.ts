import { computed, signal } from '@preact/signals';
import type { Animation } from '../../core/formats/theme/keys.ts';
import { assetsOf, type ThemeSections } from '../../core/formats/theme/theme.ts';
import { call } from '../host/api.ts';
import { refresher } from '../host/connection.ts';
import { attempt, dismissWhere, reportError, toast } from '../host/toasts.ts';
import { bitmapOf } from './bitmaps.ts';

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
    images.set(asset, previous?.images.get(asset) ?? (await bitmapOf(asset)));
  };
  const results = await Promise.allSettled(assetsOf<Animation>(sections, 'animation').map(load));
  if (hasSameSections && previous?.images.size === images.size) return previous;
  return { sections, images, isComplete: results.every(({ status }) => status === 'fulfilled') };
}

const loaded = signal<Skin | null>(null);

/** The id of the mod whose theme is to lie over the player's, and the last skin that was loaded for a mod. */
const wantedMod = signal<string | null>(null);
const loadedForMod = signal<{ mod: string; skin: Skin } | null>(null);
const modSkin = computed(() => (loadedForMod.value?.mod === wantedMod.value ? loadedForMod.value.skin : null));

/** The player's chosen theme, under that of the mod being played. Every screen but the main menu waits for it. */
export const skin = computed((): Skin => {
  if (!loaded.value) throw new Error('The theme was read before it had loaded.');
  return modSkin.value ?? loaded.value;
});

export const hasSkin = computed(() => loaded.value !== null);

/** False while the theme of the screen's mod is on its way. A screen that shows the mod's units waits for it. */
export const isSkinReady = computed(() => wantedMod.value === null || modSkin.value !== null);

const fetchChosenSkin = refresher(loaded, async () => loadSkin(await call('getLooks'), loaded.peek()));

const fetchModSkin = refresher(loadedForMod, async () => {
  const mod = wantedMod.peek();
  if (mod === null) return null;
  try {
    return { mod, skin: await loadSkin(await call('getLooks', { mod }), skin.peek()) };
  } catch (error) {
    // The screen must not wait for ever.
    reportError(error);
    return { mod, skin: skin.peek() };
  }
});

/** Lays a mod's theme over the player's, or loads it again. With null, the player's own is back at once. */
export function showModTheme(mod: string | null): void {
  wantedMod.value = mod;
  attempt(fetchModSkin().then(() => checkSkin(RETRY_DELAYS_MS)));
}

const RETRY_DELAYS_MS = [1000, 5000, 30_000];
const INCOMPLETE = 'Some pictures of the theme could not be loaded, so some things will not show.';
let retry: ReturnType<typeof setTimeout> | undefined;

export async function refreshSkin(retryDelays: readonly number[] = RETRY_DELAYS_MS): Promise<void> {
  await Promise.all([fetchChosenSkin(), fetchModSkin()]);
  checkSkin(retryDelays);
}

/** The player is told of pictures that fail, and they are tried again after each of the delays. */
function checkSkin([delay, ...later]: readonly number[]): void {
  clearTimeout(retry);
  if (skin.peek().isComplete) return dismissWhere(({ message }) => message === INCOMPLETE);
  toast(INCOMPLETE, 'warning');
  if (delay !== undefined) retry = setTimeout(() => attempt(refreshSkin(later)), delay);
}
