import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { GameUi } from '../menus/game-ui.ts';
import type { Configure } from '../menus/navigation.ts';
import { loadSession, newSession, type LoadedGame } from '../session/create-session.ts';
import { startAutosaving } from '../session/saving.ts';

interface PlayProps {
  ui: GameUi;
  start: Configure | LoadedGame;
  onLeave: () => void;
}

/** Runs a session of any game under that game's play screen. A restart is a new session, so nothing is left over. */
export function Play({ ui, start, onLeave }: PlayProps): JSX.Element | null {
  const newGame = 'recording' in start ? undefined : start();
  const [session, setSession] = useState(() =>
    'recording' in start ? loadSession(ui, start) : newGame && newSession(ui, newGame),
  );
  useEffect(() => session?.start(), [session]);
  useEffect(() => session && startAutosaving(session), [session]);
  if (!session) return null;
  const restart = (): void => setSession(newSession(ui, newGame ?? { ...session.about, setup: session.game.setup }));
  return <ui.PlayScreen key={session} session={session} newGame={newGame} onRestart={restart} onLeave={onLeave} />;
}
