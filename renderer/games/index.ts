import type { About } from '../../core/play/recording.ts';
import type { GameUi } from '../menus/game-ui.ts';
import { titleOf } from '../menus/saved-games.ts';
import { DEFENCE_UI } from './defence/ui.ts';
import { HORDE_UI } from './horde/ui.ts';
import { PILOT_UI } from './pilot/ui.ts';
import { RUNES_UI } from './runes/ui.ts';

/** Every game, in the order of the main menu. Lobbies, play screens and the key options all follow from this list. */
export const GAME_UIS: readonly GameUi[] = [DEFENCE_UI, RUNES_UI, HORDE_UI, PILOT_UI];

export function uiFor(mode: string): GameUi {
  const ui = GAME_UIS.find(({ definition }) => Object.hasOwn(definition.modes, mode));
  if (!ui) throw new Error(`No game in renderer/games/index.ts has the mode "${mode}".`);
  return ui;
}

/** A mode without an entry of its own takes the last one of its game. */
export function badgeOf(mode: string): string | undefined {
  const { menuEntries } = uiFor(mode);
  return (menuEntries.find((entry) => entry.mode === mode) ?? menuEntries.at(-1))?.badge;
}

/** The title of a stored game of any kind. */
export function fullTitleOf(about: About): string {
  return titleOf(about, uiFor(about.record.game).subtitle);
}
