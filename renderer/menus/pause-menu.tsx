import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { Game } from '../../core/play/game.ts';
import { pendingInstalls } from '../host/store.ts';
import { Options } from './options/options.tsx';
import { Button } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { RewindButton, SaveButton } from './session-controls.tsx';
import { RestartButton } from './restart-button.tsx';
import type { Session } from '../session/session.ts';
import { isPageHidden } from '../ui/visibility.ts';

type Pausable = Pick<Session<Game>, 'paused'>;

/** Pauses when the window loses the focus or is hidden, or an install dialog covers the game. */
export function usePauseWhileAway({ paused }: Pausable, enabled = true): void {
  useLayoutEffect(() => {
    const pause = (): void => void (paused.value = true);
    if (enabled) addEventListener('blur', pause);
    return () => removeEventListener('blur', pause);
  }, [paused, enabled]);
  if (enabled && (isPageHidden.value || pendingInstalls.value.length > 0)) paused.value = true;
}

export function OptionsDialog({ onBack }: { onBack: () => void }): JSX.Element {
  return (
    <Dialog title="Options" class="wide tabbed" onCancel={onBack}>
      <Options />
      <footer>
        <Button class="primary" onPress={onBack}>
          Back
        </Button>
      </footer>
    </Dialog>
  );
}

interface PauseMenuProps<G extends Game> {
  session: Session<G>;
  onResume: () => void;
  onRestart: () => void;
  onLeave: () => void;
}

export function PauseMenu<G extends Game>({ session, onResume, onRestart, onLeave }: PauseMenuProps<G>): JSX.Element {
  const { paused } = session;
  const inOptions = useSignal(false);
  useLayoutEffect(() => {
    paused.value = true;
    // A rewind leaves the game paused, so that the player can look round first.
    const { source } = session;
    return () => void (paused.value = source !== session.source);
  }, [paused]);

  if (inOptions.value) return <OptionsDialog onBack={() => (inOptions.value = false)} />;
  return (
    <Dialog title="Paused" class="pause-menu" onCancel={onResume}>
      <Button class="primary" autofocus onPress={onResume}>
        Resume
      </Button>
      {!session.playback && <SaveButton session={session} />}
      {!session.playback && <RewindButton session={session} onDone={onResume} />}
      <Button onPress={() => (inOptions.value = true)}>Options</Button>
      {!session.playback && (
        <RestartButton alwaysAsks hasProgress={session.hasProgress} onRestart={onRestart}>
          Restart
        </RestartButton>
      )}
      <Button onPress={onLeave}>Leave</Button>
    </Dialog>
  );
}
