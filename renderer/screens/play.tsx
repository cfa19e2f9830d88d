import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { GameUi } from '../menus/game-ui.ts';
import type { Configure } from '../menus/navigation.ts';
import { loadSession, newSession, type LoadedGame } from '../session/create-session.ts';
import { startAutosaving } from '../session/saving.ts';
import { isSkinReady } from '../theme/skin.ts';
import { Splash } from './splash.tsx';

interface PlayProps {
  ui: GameUi;
  start: Configure | LoadedGame;
  onLeave: () => void;
}

/** Waits for the theme of the game's mod, so that no stand-ins flash and no time passes unseen. */
export function Play(props: PlayProps): JSX.Element {
  const hasStarted = useRef(false);
  hasStarted.current ||= isSkinReady.value;
  return hasStarted.current ? <RunningGame {...props} /> : <Splash />;
}

/** Runs a session of any game under that game's play screen. A restart is a new session, so nothing is left over. */
function RunningGame({ ui, start, onLeave }: PlayProps): JSX.Element | null {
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
