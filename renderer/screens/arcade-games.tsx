import { Flame, Gem, Rocket, type LucideIcon } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Game } from '../../core/play/game.ts';
import { HORDE } from '../games/horde/horde-screen.tsx';
import { HordeLobby } from '../games/horde/lobby.tsx';
import { Hangar } from '../games/pilot/lobby.tsx';
import { PILOT } from '../games/pilot/pilot-screen.tsx';
import { RUNES } from '../games/runes/battle-screen.tsx';
import { TeamScreen } from '../games/runes/lobby.tsx';
import { ArcadeScreen, type ArcadeGame } from '../menus/arcade.tsx';
import type { Opening } from '../session/session.ts';
import type { ArcadeId } from '../menus/navigation.ts';

interface Entry {
  title: string;
  icon: LucideIcon;
  /** The screen before a game, and the game itself. */
  Lobby: () => JSX.Element | null;
  Play: (props: { opening?: Opening; onLeave: () => void }) => JSX.Element;
}

function screenOf<G extends Game>(game: ArcadeGame<G>): Entry['Play'] {
  return (props) => <ArcadeScreen game={game} {...props} />;
}

export const ARCADE: Record<ArcadeId, Entry> = {
  runes: { title: 'Runes', icon: Gem, Lobby: TeamScreen, Play: screenOf(RUNES) },
  horde: { title: 'Horde', icon: Flame, Lobby: HordeLobby, Play: screenOf(HORDE) },
  pilot: { title: 'Pilot', icon: Rocket, Lobby: Hangar, Play: screenOf(PILOT) },
};
