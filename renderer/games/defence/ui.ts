import type { Defence } from '../../../core/games/defence/defence.ts';
import { DEFENCE_GAME } from '../../../core/games/defence/definition.ts';
import { MODES } from '../../../core/games/defence/modes.ts';
import type { GameUi } from '../../menus/game-ui.ts';
import { BRIEFINGS } from './briefings.ts';
import { KEY_GROUPS } from './keys.ts';
import { lineupSubtitle } from './lineup.ts';
import { DefenceLobby } from './lobby.tsx';
import { DefenceScreen } from './play-screen.tsx';
import { describeRefusal } from './refusals.ts';

export const DEFENCE_UI: GameUi<Defence> = {
  definition: DEFENCE_GAME,
  menuEntries: (['classic', 'survivor', 'wars', 'sandboxGrid'] as const).map((mode) => ({
    section: 'main',
    mode,
    title: MODES[mode].title,
    badge: BRIEFINGS[mode].badge,
    about: BRIEFINGS[mode].about,
  })),
  Lobby: DefenceLobby,
  PlayScreen: DefenceScreen,
  keyGroups: KEY_GROUPS,
  describeRefusal,
  subtitle: lineupSubtitle,
};
