import type { JSX } from 'preact';
import type { GameDefinition } from '../../core/play/definition.ts';
import type { Game } from '../../core/play/game.ts';
import type { NewGame } from '../session/create-session.ts';
import type { Session, SessionRules } from '../session/session.ts';
import type { KeyGroup } from '../ui/bindings.ts';
import type { Subtitle } from './saved-games.ts';

/** A button of the main menu, which opens the lobby of one mode. Its badge is the address of a picture. */
export type MenuEntry = { mode: string; title: string; badge: string } & (
  { section: 'main'; about: string } | { section: 'arcade' }
);

export interface PlayScreenProps<G extends Game> {
  session: Session<G>;
  /** The lobby's choices under the config as it now is on disk. A loaded game has none: it keeps its own config. */
  newGame: NewGame<G> | undefined;
  onRestart: () => void;
  onLeave: () => void;
}

/** All that the rest of the renderer knows of a game. renderer/games/index.ts lists them. */
export interface GameUi<G extends Game = Game> extends SessionRules<G> {
  definition: Pick<GameDefinition<G>, 'create' | 'player' | 'partner' | 'modes'>;
  menuEntries: readonly MenuEntry[];
  /** The screen where a game is set up. It ends by calling `startGame`. */
  Lobby(this: void, props: { mode: string }): JSX.Element | null;
  PlayScreen(this: void, props: PlayScreenProps<G>): JSX.Element;
  keyGroups: readonly KeyGroup[];
  /** What a list of saves adds to a game's title. */
  subtitle?: Subtitle;
}
