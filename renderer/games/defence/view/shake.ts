import { settings } from '../../../host/store.ts';

/** How far the field moves, in pixels, and for how long. */
const SHAKES = { light: { pixels: 3, duration: 220 }, heavy: { pixels: 8, duration: 650 } };
const SWINGS = 8;

export type Shake = keyof typeof SHAKES;

/** When each element's shaking ends. Asking the element would make the browser work out its styles. */
const shakesUntil = new WeakMap<Element, number>();

/** The stage follows the element, so ground and units move as one. */
export function shake(element: Element, strength: Shake): void {
  const now = performance.now();
  if (settings.peek().reducedMotion || (strength === 'light' && now < (shakesUntil.get(element) ?? 0))) return;
  const { pixels, duration } = SHAKES[strength];
  shakesUntil.set(element, now + duration);
  const translate = Array.from({ length: SWINGS + 1 }, (_, swing) => {
    const reach = pixels * (1 - swing / SWINGS);
    return `${reach * Math.cos(swing * 2.6)}px ${reach * Math.sin(swing * 2.6)}px`;
  });
  element.animate({ translate }, duration);
}
