import type { Point } from '../../core/formats/map-file.ts';

/** Where a pointer is, in the units of the element that is handling its event. */
export function pointIn(event: MouseEvent, { width, height }: { width: number; height: number }): Point {
  const box = (event.currentTarget as Element).getBoundingClientRect();
  return { x: ((event.clientX - box.left) / box.width) * width, y: ((event.clientY - box.top) / box.height) * height };
}

/** The values of `MouseEvent.button`. */
export const MOUSE = { left: 0, middle: 1, right: 2 };
