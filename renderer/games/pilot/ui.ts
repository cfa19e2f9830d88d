import { PILOT_GAME } from '../../../core/games/pilot/definition.ts';
import type { Pilot } from '../../../core/games/pilot/pilot.ts';
import type { GameUi } from '../../menus/game-ui.ts';
import badge from '../../ui/art/badge-pilot.svg';
import { describeCommonRefusal } from '../../session/refusals.ts';
import { KEY_GROUPS } from './keys.ts';
import { PilotLobby } from './lobby.tsx';
import { PilotScreen } from './play-screen.tsx';

export const PILOT_UI: GameUi<Pilot> = {
  definition: PILOT_GAME,
  menuEntries: [{ section: 'arcade', mode: 'pilot', title: 'Pilot', badge }],
  Lobby: PilotLobby,
  PlayScreen: PilotScreen,
  keyGroups: KEY_GROUPS,
  describeRefusal: describeCommonRefusal,
};
