import { Lightbulb } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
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
  // A guide holds the game, which neither a replay nor a network match allows.
  const isShowing = settings.value[setting] && !rules.sandbox && controller.session.recorder !== undefined;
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
  return hint ? (
    <HintBox action="No hints" onDismiss={stop}>
      {hint}
    </HintBox>
  ) : null;
}

interface HintBoxProps {
  icon?: JSX.Element;
  /** The words of the button that dismisses it. */
  action: string;
  onDismiss: () => void;
  children: ComponentChildren;
}

export function HintBox({ icon = <Lightbulb />, action, onDismiss, children }: HintBoxProps): JSX.Element {
  return (
    <div class="hint" role="status" aria-label="Hint">
      {icon}
      <p>
        {children}{' '}
        <Button class="quiet" onPress={onDismiss}>
          {action}
        </Button>
      </p>
    </div>
  );
}
