import { signal } from '@preact/signals';
import type { Animation } from '../../core/formats/theme/keys.ts';
import type { CreepSection } from '../../core/formats/theme/sections.ts';
import type { ThemeSections } from '../../core/formats/theme/theme.ts';
import { call } from '../host/api.ts';
import { settings } from '../host/store.ts';
import { attempt } from '../host/toasts.ts';
import { ownPictureOf, type EnemyGame } from './enemy-picture.ts';
import { skin } from './skin.ts';

const fetched = signal<ThemeSections | null>(null);
let isRequested = false;

/** The default theme, by which to tell what the chosen ones have repainted. Until it has come, nothing counts as that. */
export function defaultSections(): ThemeSections {
  const { towers, creeps } = settings.value.themes;
  if (!isRequested && (towers !== 'default' || creeps !== 'default')) {
    isRequested = true;
    attempt(call('getTheme', { id: 'default' }).then((sections) => (fetched.value = sections)));
  }
  return fetched.value ?? skin.value.sections;
}

/** The game's own picture of an enemy, or null where the player is to see the creep. */
export function ownPicture(game: EnemyGame, look: CreepSection): Animation | null {
  return ownPictureOf(game, look, settings.value.enemyPictures, skin.value.sections, defaultSections());
}
