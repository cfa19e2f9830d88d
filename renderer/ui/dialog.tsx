import type { ComponentChildren, JSX } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { cover } from './covered.ts';

interface DialogProps {
  title: string;
  children: ComponentChildren;
  class?: string;
  /** What Esc does. Without it, the dialog must be answered. */
  onCancel?: (() => void) | undefined;
  /** The game itself has put it up, and goes on behind it. A local game waits behind any other. */
  isPartOfGame?: boolean;
}

/** The dialog that covers all else, if one is open. */
export function topDialog(): Element | undefined {
  return [...document.querySelectorAll('dialog:modal')].at(-1);
}

/** Modal for as long as it is rendered. */
export function Dialog({ title, children, onCancel, isPartOfGame, class: extra = '' }: DialogProps): JSX.Element {
  const element = useRef<HTMLDialogElement>(null);
  const heading = useId();
  useLayoutEffect(() => {
    const dialog = element.current;
    dialog?.showModal();
    // A name that is asked for can be typed at once.
    if (document.activeElement?.matches('dialog input[type=text]')) dialog?.querySelector('input')?.select();
    // Otherwise the first button would take the focus, and a Space meant for the game would press it.
    else if (!dialog?.querySelector('[autofocus]')) dialog?.focus();
    return () => dialog?.close();
  }, []);
  useLayoutEffect(() => (isPartOfGame ? undefined : cover()), [isPartOfGame]);
  const onKeyDown = (event: KeyboardEvent): void => {
    // Esc in an open select box closes that box.
    if (
      event.code !== 'Escape' ||
      event.defaultPrevented ||
      (event.target instanceof Element && event.target.closest('option'))
    )
      return;
    event.preventDefault();
    if (!event.repeat) onCancel?.();
  };
  return (
    <dialog
      ref={element}
      class={`dialog ${extra}`}
      aria-labelledby={heading}
      closedby="none"
      tabIndex={-1}
      onKeyDown={onKeyDown}
      onCancel={(event) => event.preventDefault()}
    >
      <h2 id={heading}>{title}</h2>
      {children}
    </dialog>
  );
}
