import { useSignal } from '@preact/signals';
import { Menu } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Game } from '../../core/play/game.ts';
import { isSameJson } from '../../core/same-json.ts';
import { Button } from '../ui/button.tsx';
import type { PlayScreenProps } from './game-ui.ts';
import { PauseMenu, usePauseWhileAway } from './pause-menu.tsx';
import { ProblemsButton } from './problems.tsx';
import { RestartButton } from './restart-button.tsx';
import { ReplayBar } from './session-controls.tsx';
import { PauseButton, PausedSign, TimeControls } from './time-controls.tsx';

interface FrameProps<G extends Game> extends PlayScreenProps<G> {
  status: ComponentChildren;
  /** Buttons for the top right corner. */
  corner?: ComponentChildren;
  /** A dialog that has to be answered. It gives way to the menu for as long as that is open. */
  question?: (openMenu: () => void) => ComponentChildren;
  children: ComponentChildren;
}

/** What the Arcade games share in play: the status bar, the pause menu and the replay bar round the field. */
export function ArcadeFrame<G extends Game>({
  session,
  newGame,
  status,
  corner,
  question,
  children,
  ...exits
}: FrameProps<G>): JSX.Element {
  const { setup } = session.game;
  const isStale = useMemo(() => newGame && !isSameJson({ ...newGame.setup, seed: setup.seed }, setup), [newGame]);
  const inMenu = useSignal(false);
  const openMenu = (): void => void (inMenu.value = true);
  usePauseWhileAway(session);
  return (
    <div class="play arcade">
      <header class="status-bar">
        {status}
        <ProblemsButton />
        {isStale && (
          <RestartButton class="notice" hasProgress={session.hasProgress} onRestart={exits.onRestart}>
            Restart with the changed config
          </RestartButton>
        )}
        {session.playback ? <TimeControls session={session} /> : <PauseButton session={session} />}
        <Button label="Menu" hotkey="Escape" onPress={openMenu}>
          <Menu />
        </Button>
        {corner}
      </header>
      <main class="arena">
        {children}
        <div class="alerts">
          <PausedSign session={session} />
        </div>
      </main>
      <ReplayBar session={session} />
      {inMenu.value ? (
        <PauseMenu session={session} onResume={() => (inMenu.value = false)} {...exits} />
      ) : (
        question?.(openMenu)
      )}
    </div>
  );
}
