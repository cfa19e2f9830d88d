import { Lightbulb } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { changeSettings, settings } from '../../../host/store.ts';
import { attempt } from '../../../host/toasts.ts';
import { Button } from '../../../ui/button.tsx';
import { keyFor, keyLabel } from '../../../ui/hotkeys.ts';
import type { Commander } from '../commander.ts';

/** After this many waves the player has seen all that the hints teach. */
const WAVES_TAUGHT = 2;

/** Each hint follows from the state of the game, so it is there exactly until the player has done what it says. */
function hintFor({ field, tool, selected }: Commander): string | null {
  const { board, state, rules } = field;
  if (state.wave === 0) {
    if (board.towers.length === 0) {
      return tool.value === null
        ? 'Creeps walk from the red pit to your fort. Pick a tower in the shop on the right.'
        : 'Build it beside the road. At a bend, its circle covers more of it.';
    }
    const canBuyMore = rules.towers.some(({ cost }) => cost <= board.money);
    return `${canBuyMore ? 'Build more if you like, then start' : 'Start'} the wave with the green button or ${keyLabel(keyFor('startWave'))}.`;
  }
  if (state.waveRunning && state.wave === 1)
    return 'Each kill pays, and each creep that gets through costs a life. You can build at any time.';
  const hasUpgraded = board.towers.some(({ levels }) => levels.some((level) => level > 0));
  if (hasUpgraded || board.towers.length === 0) return null;
  return selected.length > 0
    ? 'Each upgrade shows its value before and after.'
    : 'Click a tower to upgrade it, aim it or sell it.';
}

export function Hints({ commander }: { commander: Commander }): JSX.Element | null {
  const { state, rules } = commander.field;
  const stop = (): void => attempt(changeSettings({ hints: false }));
  const isShowing = settings.value.hints && !rules.sandbox;
  const isDone = isShowing && state.wave > WAVES_TAUGHT;
  useEffect(() => (isDone ? stop() : undefined), [isDone]);
  const hint = isShowing && !isDone ? hintFor(commander) : null;
  return hint ? <Hint text={hint} onStop={stop} /> : null;
}

export function Hint({ text, onStop }: { text: string; onStop: () => void }): JSX.Element {
  return (
    <div class="hint" role="status" aria-label="Hint">
      <Lightbulb />
      <span>{text}</span>
      <Button class="quiet" onPress={onStop}>
        No hints
      </Button>
    </div>
  );
}
