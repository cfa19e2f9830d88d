import type { Point } from '../../core/formats/map-file.ts';
import type { Animation } from '../../core/formats/theme/keys.ts';
import { onceFrame } from '../../core/formats/theme/playback.ts';
import { settings } from '../host/store.ts';
import { easeOut, lasting, type Effect } from './effects.ts';
import type { Painter } from './painter.ts';

/** Effects that any game can use. Lengths are in theme ticks of 50 ms. */
interface Canvas {
  painter: Painter;
}

/** A number that rises and fades. */
export function floating(text: string, at: Point, tint: number, size = 0.42): Effect<Canvas> {
  return lasting(18, 'real', ({ painter }, gone) => {
    painter.figure(
      text,
      { x: at.x, y: at.y - size * (settings.peek().reducedMotion ? 1 : 0.4 + 1.3 * easeOut(gone)) },
      size,
      { tint, alpha: Math.min(1, 3 * (1 - gone)) },
    );
  });
}

export function sparks(at: Point, tint: number, count: number, reach: number): Effect<Canvas> {
  const flights = Array.from({ length: count }, () => ({
    angle: Math.random() * 2 * Math.PI,
    distance: reach * (0.5 + Math.random() / 2),
  }));
  return lasting(7, 'game', ({ painter }, gone) => {
    for (const { angle, distance } of flights) {
      const point = {
        x: at.x + Math.cos(angle) * distance * easeOut(gone),
        y: at.y + Math.sin(angle) * distance * easeOut(gone),
      };
      painter.mark('air', 'spark', point, 0.2 * (1 - gone), { tint, angle });
    }
  });
}

export function ripple(at: Point, tint: number, diameter: number): Effect<Canvas> {
  return lasting(10, 'real', ({ painter }, gone) =>
    painter.mark('air', 'ring', at, diameter * (0.4 + 0.6 * easeOut(gone)), { tint, alpha: 1 - gone }),
  );
}

export function flare(at: Point, tint: number, diameter: number, ticks: number, strength = 0.75): Effect<Canvas> {
  return lasting(ticks, 'game', ({ painter }, gone) =>
    painter.mark('air', 'glow', at, diameter * (0.6 + 0.4 * easeOut(gone)), {
      tint,
      alpha: strength * (1 - gone) ** 2,
    }),
  );
}

/** Plays an animation once. A still picture holds for `hold`; nothing lasts beyond `limit`. */
export function playedOnce(
  animation: Animation,
  at: Point,
  size: number,
  { hold, limit = Infinity, angle = 0 }: { hold: number; limit?: number; angle?: number },
): Effect<Canvas> {
  return {
    clock: 'game',
    draw({ painter }, age) {
      const frame = age < limit ? onceFrame(animation.ticks, age, hold) : null;
      if (frame !== null) painter.sprite('air', animation, frame, at, size, { angle });
      return frame !== null;
    },
  };
}
