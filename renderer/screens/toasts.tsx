import { X } from 'lucide-preact';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { dismiss, keep, toasts, type Toast } from '../host/toasts.ts';
import { screen } from '../menus/navigation.ts';
import { plainPartOf } from '../menus/plain-message.ts';
import { Button } from '../ui/button.tsx';

/** Outside the Workshop, a file's name waits behind a button. */
function Message({ toast }: { toast: Toast }): JSX.Element {
  const [isWhole, setWhole] = useState(false);
  const shown = isWhole || screen.value.name === 'workshop' ? toast.message : plainPartOf(toast.message);
  const showAll = (): void => {
    keep(toast);
    setWhole(true);
  };
  return (
    <p class={`toast ${toast.tone}`}>
      <span>{shown}</span>
      {shown !== toast.message && <Button onPress={showAll}>Details</Button>}
      <Button class="quiet" label="Dismiss" onPress={() => dismiss(toast)}>
        <X />
      </Button>
    </p>
  );
}

export function Toasts(): JSX.Element {
  const element = useRef<HTMLDivElement>(null);
  // A popover that is shown again rises above any dialog that has opened since.
  useLayoutEffect(() => {
    element.current?.hidePopover();
    element.current?.showPopover();
  }, [toasts.value]);
  return (
    <div class="toasts" ref={element} popover="manual" aria-live="polite">
      {toasts.value.map((toast) => (
        <Message key={toast.message} toast={toast} />
      ))}
    </div>
  );
}
