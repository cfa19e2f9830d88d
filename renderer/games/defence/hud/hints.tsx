import { Lightbulb } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useLayoutEffect } from 'preact/hooks';
import { changeSettings, settings } from '../../../host/store.ts';
import { attempt } from '../../../host/toasts.ts';
import { Button } from '../../../ui/button.tsx';
import type { DefenceController } from '../controller.ts';

/** What the first game of a mode teaches. */
export interface Tutorial {
  setting: 'hints' | 'warsGuide';
  /** After this many waves or rounds it is turned off. */
  stages: number;
  /** The game waits for the player. */
  holdsGame: boolean;
  hint(): string | null;
}

export function Hints({
  controller,
  tutorial,
}: {
  controller: DefenceController;
  tutorial: Tutorial;
}): JSX.Element | null {
  const { state, rules } = controller.board;
  const { setting } = tutorial;
  const stop = (): void => attempt(changeSettings({ [setting]: false }));
  const isShowing = settings.value[setting] && !rules.sandbox && controller.session.playback === undefined;
  const isDone = isShowing && state.wave > tutorial.stages;
  useEffect(() => (isDone ? stop() : undefined), [isDone]);

  const { paused } = controller.session;
  const holdsMatch = isShowing && tutorial.holdsGame;
  useLayoutEffect(() => {
    if (!holdsMatch) return undefined;
    paused.value = true;
    return () => void (paused.value = false);
  }, [holdsMatch]);

  const hint = isShowing && !isDone && !controller.session.game.isOver && tutorial.hint();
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
