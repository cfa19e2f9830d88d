import type { Animation } from '../../core/formats/theme/keys.ts';
import { CREEP_SECTIONS, type CreepSection } from '../../core/formats/theme/sections.ts';
import type { ThemeSections } from '../../core/formats/theme/theme.ts';
import type { Settings } from '../../core/settings.ts';

export type EnemyGame = 'PILOT' | 'RUNES';

function pictureIn({ PILOT, RUNES }: ThemeSections, game: EnemyGame, look: CreepSection): Animation | null {
  const number = CREEP_SECTIONS.indexOf(look) + 1;
  return (game === 'PILOT' ? PILOT[`alien${number}`] : RUNES[`enemy${number}`]) ?? null;
}

/**
 * The game's own picture of an enemy, or null for the creep. Whoever chose a theme expects to see it, so `auto` gives
 * way to a creep that has been repainted, unless the game's picture has been too. An asset is named by its content.
 */
export function ownPictureOf(
  game: EnemyGame,
  look: CreepSection,
  choice: Settings['enemyPictures'],
  chosen: ThemeSections,
  defaults: ThemeSections,
): Animation | null {
  const own = pictureIn(chosen, game, look);
  if (choice !== 'auto') return choice === 'own' ? own : null;
  const isCreepRepainted = chosen[look].ani.asset !== defaults[look].ani.asset;
  return isCreepRepainted && own?.asset === pictureIn(defaults, game, look)?.asset ? null : own;
}
