import { Pause, Play, Turtle } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Game } from '../../core/play/game.ts';
import { SPEEDS, type Session } from '../session/session.ts';
import { Button } from '../ui/button.tsx';
import { keyFor, keyLabel } from '../ui/hotkeys.ts';

type Timed = Pick<Session<Game>, 'speed' | 'paused' | 'lagging'>;

/** The style sheet also hides the key while a dialog or a text box would take it. */
export function PausedSign<G extends Game>({ session }: { session: Session<G> }): JSX.Element | null {
  if (!session.paused.value) return null;
  const game = session.watch();
  const { isOver } = session.playback ?? game;
  // Only the players of a network match decide when it goes on.
  const canPlayOn = !isOver && (session.playback !== undefined || !session.isWatching);
  return <p class="paused-sign">Paused {canPlayOn && <small>{keyLabel(keyFor('pause'))} resumes</small>}</p>;
}

/** Also shows a notice while the machine is not keeping up. */
export function PauseButton({ session: { paused, lagging } }: { session: Timed }): JSX.Element {
  return (
    <>
      {lagging.value && !paused.value && (
        <span
          class="lagging"
          role="status"
          title="This machine cannot keep up, so the game runs slower than it should."
        >
          <Turtle /> Slowed
        </span>
      )}
      <Button label="Pause" hotkey="pause" pressed={paused.value} onPress={() => (paused.value = !paused.value)}>
        {paused.value ? <Play /> : <Pause />}
      </Button>
    </>
  );
}

export function TimeControls({ session }: { session: Timed }): JSX.Element {
  const { speed } = session;
  const next = SPEEDS.find((faster) => faster > speed.value) ?? SPEEDS[0];
  return (
    <>
      <PauseButton session={session} />
      <div class="segments speeds" role="group" aria-label="Speed">
        {SPEEDS.map((value) => (
          // One hotkey cycles through the speeds, so it belongs to the next speed's button.
          <Button
            key={value}
            hotkey={value === next ? 'speed' : undefined}
            pressed={value === speed.value}
            onPress={() => (speed.value = value)}
          >
            {value}x
          </Button>
        ))}
      </div>
    </>
  );
}
