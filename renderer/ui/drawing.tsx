import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { contextOf, type Context } from '../theme/canvas.ts';

interface DrawingProps {
  /** The picture's width in the units that `draw` uses. CSS gives the canvas its size. */
  unitsWide: number;
  draw: (context: Context, seconds: number) => void;
  /** It is drawn again when one of these changes, and when its size does. */
  inputs: readonly unknown[];
  animated?: boolean;
  /** It is one of many, and may wait for a later frame when the others have taken long. */
  lazy?: boolean;
  class?: string;
  label?: string;
}

/** The browser fills in the pixels afterwards, which takes about as long again. */
const LAZY_MS_A_FRAME = 8;

/** The time that lazy drawings have taken in this frame. */
let spentMs = 0;

function spend(ms: number): void {
  if (spentMs === 0) requestAnimationFrame(() => (spentMs = 0));
  spentMs += ms;
}

/** A canvas that stays sharp at any size and screen density. */
export function Drawing({
  unitsWide,
  draw,
  inputs,
  animated = false,
  lazy = false,
  label,
  class: extra = '',
}: DrawingProps): JSX.Element {
  const element = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const canvas = element.current;
    if (!canvas) return undefined;
    const started = performance.now();
    let request = 0;
    let onScreen = !animated;
    const paint = (): void => {
      cancelAnimationFrame(request);
      const [width, height] = [
        Math.round(canvas.clientWidth * devicePixelRatio),
        Math.round(canvas.clientHeight * devicePixelRatio),
      ];
      if (width === 0 || height === 0) return;
      if (lazy && spentMs > LAZY_MS_A_FRAME) return void (request = requestAnimationFrame(paint));
      if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
      const context = contextOf(canvas);
      context.reset();
      context.scale(width / unitsWide, width / unitsWide);
      const now = performance.now();
      draw(context, (now - started) / 1000);
      if (lazy) spend(performance.now() - now);
      if (animated && onScreen) request = requestAnimationFrame(paint);
    };
    const resizes = new ResizeObserver(paint);
    const scrolls = new IntersectionObserver((entries) => {
      onScreen = entries.at(-1)?.isIntersecting ?? false;
      if (animated && onScreen) paint();
    });
    for (const observer of [resizes, scrolls]) observer.observe(canvas);
    return () => {
      cancelAnimationFrame(request);
      for (const observer of [resizes, scrolls]) observer.disconnect();
    };
  }, [unitsWide, animated, lazy, ...inputs]);
  return label === undefined ? (
    <canvas ref={element} class={`drawing ${extra}`} aria-hidden="true" />
  ) : (
    <canvas ref={element} class={`drawing ${extra}`} role="img" aria-label={label} />
  );
}
