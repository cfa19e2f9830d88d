import type { Signal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { Button } from './button.tsx';
import { Dialog } from './dialog.tsx';

interface ConfirmProps {
  /** Shows the question while true; either answer sets it back. */
  asking: Signal<boolean>;
  title: string;
  action: string;
  onConfirm: () => void;
  children: ComponentChildren;
}

export function Confirm({ asking, title, action, onConfirm, children }: ConfirmProps): JSX.Element | null {
  if (!asking.value) return null;
  const close = (): void => void (asking.value = false);
  const confirm = (): void => {
    close();
    onConfirm();
  };
  const confirmOnEnter = (event: KeyboardEvent): void => {
    if (event.key !== 'Enter' || event.isComposing || event.repeat || !(event.target instanceof HTMLInputElement))
      return;
    event.preventDefault();
    confirm();
  };
  return (
    <Dialog title={title} onCancel={close}>
      <div class="lead" onKeyDown={confirmOnEnter}>
        {children}
      </div>
      <footer>
        <Button onPress={close}>Cancel</Button>
        <Button class="primary" onPress={confirm}>
          {action}
        </Button>
      </footer>
    </Dialog>
  );
}
