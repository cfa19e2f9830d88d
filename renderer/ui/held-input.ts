import type { Vector } from '../../core/play/bodies.ts';
import type { ActionId, SteeringActions } from './bindings.ts';
import { topDialog } from './dialog.tsx';
import { firstGamepad, PAD } from './gamepad.ts';
import { keyFor } from './hotkeys.ts';

const DEAD_ZONE = 0.25;
/** A stick is read in steps of this fraction, so that a trembling thumb does not fill the recording. */
const STICK_STEPS = 8;

const held = new Set<string>();
/** Keys that went down since the last tick, so that a tap between two frames still counts. */
const tapped = new Set<string>();

addEventListener('keydown', ({ code }) => {
  held.add(code);
  if (!topDialog()) tapped.add(code);
});
addEventListener('keyup', ({ code }) => held.delete(code));
addEventListener('blur', () => held.clear());

/** Where the mouse was last seen in the window. It is followed from the start, since a game may begin with it at rest. */
let mouse: Vector | undefined;
const noteMouse = ({ clientX, clientY }: PointerEvent): void => void (mouse = { x: clientX, y: clientY });
addEventListener('pointerover', noteMouse, { once: true });
addEventListener('pointermove', noteMouse);

/** The point that the mouse aims at. Once the right stick has been used, there is none until the mouse moves again. */
export function mouseAim(): Vector | undefined {
  if (padStick('right')) mouse = undefined;
  return mouse;
}

export const stepped = (value: number): number => Math.round(value * STICK_STEPS) / STICK_STEPS + 0;

export function isDown(action: ActionId, ...buttons: (keyof typeof PAD)[]): boolean {
  const key = keyFor(action);
  return tapped.delete(key) || held.has(key) || buttons.some((button) => firstGamepad()?.buttons[PAD[button]]?.pressed);
}

/** A gamepad's stick, or undefined while it rests. */
export function padStick(which: 'left' | 'right'): Vector | undefined {
  const [x = 0, y = 0] = firstGamepad()?.axes.slice(which === 'left' ? 0 : 2) ?? [];
  return Math.hypot(x, y) > DEAD_ZONE ? { x: stepped(x), y: stepped(y) } : undefined;
}

/** Where a game's four direction keys, the left stick or the pad's cross point. */
export function steering(actions: SteeringActions): Vector {
  const way = (name: keyof SteeringActions): number => Number(isDown(actions[name], name));
  return padStick('left') ?? { x: way('Right') - way('Left'), y: way('Down') - way('Up') };
}
