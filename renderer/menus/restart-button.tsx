import { useSignal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { Button } from '../ui/button.tsx';
import { Confirm } from '../ui/confirm.tsx';

interface RestartButtonProps {
  /** Whether there is an unfinished game to leave behind. */
  hasProgress: boolean;
  /** Ask even when there is none, since the button stands among others and is easily hit. */
  alwaysAsks?: boolean;
  class?: string;
  onRestart: () => void;
  children: ComponentChildren;
}

export function RestartButton({ hasProgress, alwaysAsks, onRestart, ...button }: RestartButtonProps): JSX.Element {
  const asking = useSignal(false);
  return (
    <>
      <Button {...button} onPress={() => (hasProgress || alwaysAsks ? (asking.value = true) : onRestart())} />
      <Confirm asking={asking} title="Start this game again?" action="Start again" onConfirm={onRestart}>
        {hasProgress
          ? 'The run that you are in is saved, and you can continue it later.'
          : 'You have made no move yet, so nothing is lost.'}
      </Confirm>
    </>
  );
}
