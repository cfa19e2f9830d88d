import type { ComponentChildren, JSX } from 'preact';
import { playCue } from '../theme/mixer.ts';
import type { ActionId } from './bindings.ts';
import { keyFor, keyLabel } from './hotkeys.ts';

export interface ButtonProps {
  onPress: (event: MouseEvent) => void;
  children?: ComponentChildren;
  class?: string;
  /** The accessible name and tooltip, for a button whose content does not say it. */
  label?: string;
  hotkey?: ActionId | 'Escape' | undefined;
  /** Whether holding the hotkey presses it again and again. */
  repeats?: boolean;
  pressed?: boolean;
  disabled?: boolean;
  /** Looks disabled but still answers, so that it can say why not. */
  unavailable?: boolean;
  /** Does nothing for the moment, but keeps the focus, which a disabled button would lose. */
  busy?: boolean;
  /** For a button whose act has a sound of its own. */
  silent?: boolean;
  autofocus?: boolean;
  onHover?: (over: boolean) => void;
  onRightClick?: () => void;
}

export function Button({
  onPress,
  children,
  label,
  hotkey,
  onHover,
  onRightClick,
  ...props
}: ButtonProps): JSX.Element {
  const key = hotkey === 'Escape' ? hotkey : hotkey && keyFor(hotkey);
  return (
    <button
      type="button"
      class={`button ${props.class ?? ''} ${props.unavailable ? 'unavailable' : ''}`}
      aria-label={label}
      title={label}
      aria-pressed={props.pressed}
      aria-disabled={props.busy || undefined}
      aria-keyshortcuts={key && keyLabel(key)}
      disabled={props.disabled}
      autofocus={props.autofocus}
      data-key={props.disabled ? undefined : key}
      data-action={hotkey}
      data-repeats={props.repeats}
      // A clicked button takes no focus, or Space would press it again instead of starting the wave.
      onMouseDown={(event) => {
        event.preventDefault();
        // An input commits its value on blur.
        if (document.activeElement instanceof HTMLInputElement) document.activeElement.blur();
      }}
      onPointerEnter={() => onHover?.(true)}
      onPointerLeave={() => onHover?.(false)}
      onFocus={() => onHover?.(true)}
      onBlur={() => onHover?.(false)}
      onContextMenu={(event) => {
        if (onRightClick) event.preventDefault();
        onRightClick?.();
      }}
      onClick={(event) => {
        if (props.busy) return;
        if (!props.silent) playCue('clickSound');
        onPress(event);
      }}
    >
      {children}
      {key && <kbd aria-hidden="true">{keyLabel(key)}</kbd>}
    </button>
  );
}
