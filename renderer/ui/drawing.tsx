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
  class?: string;
  label?: string;
}

/** A canvas that stays sharp at any size and screen density. */
export function Drawing({
  unitsWide,
  draw,
  inputs,
  animated = false,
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
      if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
      const context = contextOf(canvas);
      context.reset();
      context.scale(width / unitsWide, width / unitsWide);
      draw(context, (performance.now() - started) / 1000);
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
  }, [unitsWide, animated, ...inputs]);
  return label === undefined ? (
    <canvas ref={element} class={`drawing ${extra}`} aria-hidden="true" />
  ) : (
    <canvas ref={element} class={`drawing ${extra}`} role="img" aria-label={label} />
  );
}
