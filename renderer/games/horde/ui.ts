import { HORDE_GAME } from '../../../core/games/horde/definition.ts';
import type { Horde } from '../../../core/games/horde/horde.ts';
import type { GameUi } from '../../menus/game-ui.ts';
import badge from '../../ui/art/badge-horde.svg';
import { KEY_GROUPS } from './keys.ts';
import { HordeLobby } from './lobby.tsx';
import { HordeScreen } from './play-screen.tsx';
import { describeRefusal } from './refusals.ts';

export const HORDE_UI: GameUi<Horde> = {
  definition: HORDE_GAME,
  menuEntries: [{ section: 'arcade', mode: 'horde', title: 'Horde', badge }],
  Lobby: HordeLobby,
  PlayScreen: HordeScreen,
  keyGroups: KEY_GROUPS,
  describeRefusal,
  isPlayerMove: ({ type }) => type !== 'aim',
};
