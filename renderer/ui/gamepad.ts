import { topDialog } from './dialog.tsx';

/** Buttons of the standard gamepad layout. */
export const PAD = { A: 0, B: 1, LeftTrigger: 6, RightTrigger: 7, Start: 9, Up: 12, Down: 13, Left: 14, Right: 15 };

const PUSHED = 0.6;

export function firstGamepad(): Gamepad | undefined {
  return navigator.getGamepads().find((pad) => pad !== null) ?? undefined;
}

/** Moves the focus through the buttons of the top dialog, or of the screen. */
export function moveFocus(by: number): void {
  const scope = topDialog() ?? document;
  const buttons = [...scope.querySelectorAll<HTMLElement>('button:enabled')];
  const from = buttons.findIndex((button) => button === document.activeElement);
  buttons.at(from < 0 ? 0 : (from + by) % buttons.length)?.focus({ focusVisible: true });
}

function escape(): void {
  (document.activeElement ?? document.body).dispatchEvent(
    new KeyboardEvent('keydown', { code: 'Escape', bubbles: true, cancelable: true }),
  );
}

/** Lets a gamepad work the menus: the cross or stick moves, A presses, and Start or B is Esc. In a game, only Start is taken. */
export function listenForGamepad(): void {
  let before = new Set<string>();
  let request = 0;
  const poll = (): void => {
    const pad = firstGamepad();
    if (!pad) return;
    const [x = 0, y = 0] = pad.axes;
    const is = (...names: (keyof typeof PAD)[]): boolean => names.some((name) => pad.buttons[PAD[name]]?.pressed);
    const states = {
      back: is('Left', 'Up') || Math.min(x, y) < -PUSHED,
      on: is('Right', 'Down') || Math.max(x, y) > PUSHED,
      press: is('A'),
      cancel: is('B'),
      menu: is('Start'),
    };
    const now = new Set(Object.entries(states).flatMap(([name, isOn]) => (isOn ? [name] : [])));
    const began = (name: keyof typeof states): boolean => now.has(name) && !before.has(name);
    const inMenu = topDialog() !== undefined || document.querySelector('.play') === null;
    if (began('menu') || (inMenu && began('cancel'))) escape();
    else if (inMenu && (began('back') || began('on'))) moveFocus(began('on') ? 1 : -1);
    else if (inMenu && began('press') && document.activeElement instanceof HTMLElement) document.activeElement.click();
    before = now;
    request = requestAnimationFrame(poll);
  };
  addEventListener('gamepadconnected', () => {
    cancelAnimationFrame(request);
    poll();
  });
}
