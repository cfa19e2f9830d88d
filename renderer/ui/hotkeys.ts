import { signal } from '@preact/signals';
import { settings } from '../host/store.ts';
import { ACTIONS, type ActionId, type SteeringActions } from './bindings.ts';
import { topDialog } from './dialog.tsx';

/** What the keys in those places are labelled on this keyboard, where the browser says. */
const layout = signal<ReadonlyMap<string, string>>(new Map());
const KEY_NAMES: Record<string, string> = {
  Escape: 'Esc',
  Space: 'Space',
  Backspace: 'Bksp',
  ShiftLeft: 'Left Shift',
  ShiftRight: 'Right Shift',
  ArrowUp: '↑',
  ArrowDown: '↓',
  ArrowLeft: '←',
  ArrowRight: '→',
};

/** For when the browser does not say: as on an American keyboard. */
const PUNCTUATION: Record<string, string> = {
  Backquote: '`',
  Backslash: '\\',
  BracketRight: ']',
  Comma: ',',
  Equal: '=',
  Minus: '-',
  Period: '.',
  Slash: '/',
};

export const ARROWS: Record<string, [across: number, down: number] | undefined> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

export function keyFor(action: ActionId): string {
  return settings.value.keys[action] ?? ACTIONS.get(action)?.key ?? '';
}

export function keyLabel(code: string): string {
  if (/^Digit\d$/.test(code)) return code.slice(-1);
  return (
    KEY_NAMES[code] ??
    layout.value.get(code)?.toUpperCase() ??
    PUNCTUATION[code] ??
    code.replace(/^Key/, '').replace(/^Numpad/, 'Num ')
  );
}

/** The four keys that steer in an action game, in the order of "W A S D". */
export function steeringKeys({ Up, Left, Down, Right }: SteeringActions): string {
  return [Up, Left, Down, Right].map((action) => keyLabel(keyFor(action))).join(' ');
}

class RepeatedClick extends MouseEvent {}

/** Whether a button was pressed by the auto-repeat of a key that is being held. */
export function isRepeat(click: MouseEvent): boolean {
  return click instanceof RepeatedClick;
}

const SLIDER_KEYS = /^(Arrow|Page|Home$|End$)/;

/** Whether a key is meant for the control that has the focus. A slider keeps the focus after use, but needs few keys. */
export function isTyping({ target, code }: KeyboardEvent): boolean {
  if (!(target instanceof Element)) return false;
  if (target.matches('[type=range]')) return SLIDER_KEYS.test(code);
  return target.closest('input:not([type=checkbox], [type=radio]), select, textarea') !== null;
}

/**
 * A hotkey presses the button that shows it, so it works exactly when that button would, and never behind a dialog.
 * Keys go by their place on the keyboard, not by their letter.
 */
export function listenForHotkeys(): void {
  addEventListener('keydown', (event) => {
    if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
    // A closed select box keeps the focus after it is used, and has no use for Esc.
    const leaves = event.code === 'Escape' && event.target instanceof HTMLSelectElement;
    if (isTyping(event) && !leaves) return;
    const activatesFocused =
      ['Space', 'Enter', 'NumpadEnter'].includes(event.code) &&
      event.target instanceof Element &&
      event.target.matches('button, input:not([type=range]), summary');
    const scope = topDialog() ?? document;
    const buttons = [...scope.querySelectorAll<HTMLElement>(`[data-key="${CSS.escape(event.code)}"]`)];
    // A new action's default may be a key that the player has already given to another.
    const button = buttons.find(({ dataset: { action = '' } }) => action in settings.value.keys) ?? buttons[0];
    if (!button || activatesFocused) return;
    event.preventDefault();
    if (!event.repeat || button.dataset.repeats)
      button.dispatchEvent(
        new (event.repeat ? RepeatedClick : MouseEvent)('click', { bubbles: true, shiftKey: event.shiftKey }),
      );
  });
  const { keyboard } = navigator as { keyboard?: { getLayoutMap(): Promise<ReadonlyMap<string, string>> } };
  keyboard?.getLayoutMap().then(
    (map) => (layout.value = map),
    () => undefined,
  );
}
