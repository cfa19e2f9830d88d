import { RUNES_GAME } from '../../../core/games/runes/definition.ts';
import type { Runes } from '../../../core/games/runes/runes.ts';
import type { GameUi } from '../../menus/game-ui.ts';
import badge from '../../ui/art/badge-runes.svg';
import { KEY_GROUPS } from './keys.ts';
import { RunesLobby } from './lobby.tsx';
import { RunesScreen } from './play-screen.tsx';
import { describeRefusal } from './refusals.ts';

export const RUNES_UI: GameUi<Runes> = {
  definition: RUNES_GAME,
  menuEntries: [{ section: 'arcade', mode: 'runes', title: 'Runes', badge }],
  Lobby: RunesLobby,
  PlayScreen: RunesScreen,
  keyGroups: KEY_GROUPS,
  describeRefusal,
};
