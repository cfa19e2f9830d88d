import type { Shelved } from '../../core/api.ts';
import { SCORED_MODES } from '../../core/games/defence/modes.ts';
import { ARCADE_IDS } from './navigation.ts';

const SCORED_GAMES: readonly string[] = [...SCORED_MODES, ...ARCADE_IDS];

/** Of saves with the newest first. A visit to the Sandbox must not stand between the player and their real game. */
export function saveToContinue(saves: readonly Shelved[]): Shelved | undefined {
  return saves.find(
    ({ about, standing }) => standing.outcome === 'playing' && SCORED_GAMES.includes(about.record.game),
  );
}
