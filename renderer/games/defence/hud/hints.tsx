import { Lightbulb } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useLayoutEffect } from 'preact/hooks';
import type { War } from '../../../../core/games/defence/rules/rules.ts';
import { Recorder } from '../../../../core/play/recorder.ts';
import { changeSettings, settings } from '../../../host/store.ts';
import { attempt } from '../../../host/toasts.ts';
import { Button } from '../../../ui/button.tsx';
import { keyFor, keyLabel } from '../../../ui/hotkeys.ts';
import type { Commander } from '../commander.ts';

/** After this many waves the player has seen all that the hints teach. */
const WAVES_TAUGHT = 2;
const ROUNDS_TAUGHT = 5;
const SENDS_TAUGHT = 4;

/** Each hint follows from the state of the game, so it is there exactly until the player has done what it says. */
function hintFor({ field, tool, selected }: Commander): string | null {
  const { board, state, rules } = field;
  if (state.wave === 0) {
    if (board.towers.length === 0) {
      return tool.value === null
        ? 'Creeps walk from the pit to your fort. Pick a tower in the shop above.'
        : 'Build it beside the road. At a bend, its circle covers more of it.';
    }
    const canBuyMore = rules.towers.some(({ cost }) => cost <= board.money);
    return `${canBuyMore ? 'Build more if you like, then start' : 'Start'} the wave with the button below, or ${keyLabel(keyFor('startWave'))}.`;
  }
  if (state.waveRunning && state.wave === 1)
    return 'Each kill pays, and each creep that gets through costs a life. You can build at any time.';
  const hasUpgraded = board.towers.some(({ levels }) => levels.some((level) => level > 0));
  if (hasUpgraded || board.towers.length === 0) return null;
  return selected.length > 0
    ? 'Each upgrade shows its value before and after.'
    : 'Click a tower to upgrade it, aim it or sell it.';
}

/** The guided first match: a tower, the income, a send, and what comes of it. */
function warHintFor({ field }: Commander, war: War): string {
  const { board, state } = field;
  if (board.towers.length === 0) return 'Build a tower or two beside the road. The match waits until you have.';
  if (state.wave === 0)
    return `When the timer runs out you are paid your income of ${board.income}, and again in every round.`;
  if (board.tally.sent === 0)
    return 'Now send a creep from the bar under the field. It attacks the other side, and raises your income for good.';
  const gained = `Your income has grown by ${board.income - war.income}.`;
  if (board.tally.sent < SENDS_TAUGHT) return `${gained} Hold Shift as you send to send a whole wave.`;
  return `${gained} Towers earn nothing, so build only enough to hold, and send the rest.`;
}

export function Hints({ commander }: { commander: Commander }): JSX.Element | null {
  const { state, rules, board } = commander.field;
  const setting = rules.war ? 'warsGuide' : 'hints';
  const stop = (): void => attempt(changeSettings({ [setting]: false }));
  const isShowing = settings.value[setting] && !rules.sandbox && commander.match.driver instanceof Recorder;
  const isDone = isShowing && state.wave > (rules.war ? ROUNDS_TAUGHT : WAVES_TAUGHT);
  useEffect(() => (isDone ? stop() : undefined), [isDone]);

  const { paused } = commander.match;
  const holdsMatch = isShowing && rules.war !== null && state.wave === 0 && board.tally.built === 0;
  useLayoutEffect(() => {
    if (!holdsMatch) return undefined;
    paused.value = true;
    return () => void (paused.value = false);
  }, [holdsMatch]);

  const hint = isShowing && !isDone && (rules.war ? warHintFor(commander, rules.war) : hintFor(commander));
  if (!hint) return null;
  return (
    <div class="hint" role="status" aria-label="Hint">
      <Lightbulb />
      <p>
        {hint}{' '}
        <Button class="quiet" onPress={stop}>
          No hints
        </Button>
      </p>
    </div>
  );
}
