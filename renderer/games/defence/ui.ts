import { Castle, FlaskConical, Shield, Swords } from 'lucide-preact';
import type { Defence } from '../../../core/games/defence/defence.ts';
import { DEFENCE_GAME } from '../../../core/games/defence/definition.ts';
import type { GameUi } from '../../menus/game-ui.ts';
import { KEY_GROUPS } from './keys.ts';
import { lineupSubtitle } from './lineup.ts';
import { DefenceLobby } from './lobby.tsx';
import { DefenceScreen } from './play-screen.tsx';
import { describeRefusal } from './refusals.ts';

export const DEFENCE_UI: GameUi<Defence> = {
  definition: DEFENCE_GAME,
  menuEntries: [
    { section: 'main', mode: 'classic', title: 'Classic', icon: Castle, about: 'Five towers, and a road to hold' },
    {
      section: 'main',
      mode: 'survivor',
      title: 'Survivor',
      icon: Shield,
      about: 'Six towers on a grid, against rising waves',
    },
    { section: 'main', mode: 'wars', title: 'Tower Wars', icon: Swords, about: 'Send creeps, and outlast the rest' },
    {
      section: 'main',
      mode: 'sandboxGrid',
      title: 'Sandbox',
      icon: FlaskConical,
      about: 'Try any tower, creep or theme',
    },
  ],
  Lobby: DefenceLobby,
  PlayScreen: DefenceScreen,
  keyGroups: KEY_GROUPS,
  describeRefusal,
  subtitle: lineupSubtitle,
};
