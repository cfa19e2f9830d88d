import { signal } from '@preact/signals';
import { refreshCatalogue, refreshThemes, themeLoaders } from '../host/connection.ts';
import { attempt } from '../host/toasts.ts';
import { loadEngine } from '../stage/stage.tsx';
import { followSoundSettings } from '../theme/mixer.ts';
import { refreshSkin } from '../theme/skin.ts';
import { loadOtherArt } from './menu-art.ts';
import { followScreenMod } from './screen-mod.ts';

/** Until this is true, the main menu is the only screen that can show. */
export const isWarm = signal(false);

/** Loads what the main menu does without, while the player looks at it. */
export async function warmUp(): Promise<void> {
  themeLoaders.add(refreshSkin);
  await Promise.all([refreshSkin(), loadEngine(), refreshCatalogue()]);
  followScreenMod();
  followSoundSettings();
  isWarm.value = true;
  // For whatever drives or times the page from outside.
  document.documentElement.toggleAttribute('data-warm', true);
  attempt(loadOtherArt());
  // Last, because the list has every installed theme decoded.
  attempt(refreshThemes());
}
