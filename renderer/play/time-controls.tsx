import { Pause, Play, Turtle } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Game } from '../../core/play/game.ts';
import { Button } from '../ui/button.tsx';
import { SPEEDS, type Match } from './match.ts';

export function TimeControls({
  match: { speed, paused, lagging },
}: {
  match: Pick<Match<Game>, 'speed' | 'paused' | 'lagging'>;
}): JSX.Element {
  const next = SPEEDS.find((faster) => faster > speed.value) ?? SPEEDS[0];
  return (
    <>
      {lagging.value && !paused.value && (
        <span
          class="lagging"
          role="status"
          title="This machine cannot keep up, so the game runs slower than you chose."
        >
          <Turtle /> Slowed
        </span>
      )}
      <Button label="Pause" hotkey="pause" pressed={paused.value} onPress={() => (paused.value = !paused.value)}>
        {paused.value ? <Play /> : <Pause />}
      </Button>
      <div class="segments speeds" role="group" aria-label="Speed">
        {SPEEDS.map((value) => (
          // The one key always stands on the next speed.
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
