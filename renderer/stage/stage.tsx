import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { loadedSignal } from '../host/loaded-signal.ts';
import type * as Engine from './engine.ts';

export type Draw = Engine.Draw;

const [engine, loadedEngine] = loadedSignal<typeof Engine>('engine');

/** Phaser is most of the page's code, and the menu needs none of it. Only `engine.ts` may lead to it. */
export async function loadEngine(): Promise<void> {
  loadedEngine.value = await import('./engine.ts');
}

/** Covers its parent with the canvas, and calls `draw` for every frame. */
export function Stage({ draw }: { draw: Draw }): JSX.Element {
  const host = useRef<HTMLDivElement>(null);
  const latest = useRef(draw);
  latest.current = draw;
  useLayoutEffect(() => {
    if (!host.current) return undefined;
    return engine.peek().drawIn(host.current, (painter, elapsedMs) => latest.current(painter, elapsedMs));
  }, []);
  return <div class="stage" ref={host} aria-hidden="true" />;
}
