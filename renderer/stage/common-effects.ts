import type { Point } from '../../core/formats/map-file.ts';
import type { Animation } from '../../core/formats/theme/keys.ts';
import { onceFrame } from '../../core/formats/theme/playback.ts';
import { settings } from '../host/store.ts';
import { easeOut, timedEffect, type Effect } from './effects.ts';
import { SPARK_TICKS } from './spark-emitter.ts';

// Effects that any game can use. Durations are in theme ticks of 50 ms.

/** A number that rises and fades. */
export function floatingText(text: string, at: Point, tint: number, size = 0.42): Effect {
  return timedEffect(18, 'real', ({ painter }, progress) => {
    const rise = settings.peek().reducedMotion ? 1 : 0.4 + 1.3 * easeOut(progress);
    painter.text(text, { x: at.x, y: at.y - size * rise }, size, tint, Math.min(1, 3 * (1 - progress)));
  });
}

export function sparks(at: Point, tint: number, count: number, radius: number): Effect {
  let isEmitted = false;
  // It runs for as long as its particles live, so that they count towards the limit on effects.
  return timedEffect(SPARK_TICKS, 'game', ({ painter }) => {
    if (!isEmitted) painter.emitSparks(at, tint, count, radius);
    isEmitted = true;
  });
}

export function ripple(at: Point, tint: number, diameter: number): Effect {
  return timedEffect(10, 'real', ({ painter }, progress) =>
    painter.builtInSprite('air', 'ring', at, diameter * (0.4 + 0.6 * easeOut(progress)), { tint, alpha: 1 - progress }),
  );
}

export function flare(at: Point, tint: number, diameter: number, ticks: number, strength = 0.75): Effect {
  return timedEffect(ticks, 'game', ({ painter }, progress) =>
    painter.builtInSprite('air', 'glow', at, diameter * (0.6 + 0.4 * easeOut(progress)), {
      tint,
      alpha: strength * (1 - progress) ** 2,
    }),
  );
}

/** Plays an animation once. A still picture holds for `hold`; nothing lasts beyond `limit`. */
export function playOnce(
  animation: Animation,
  at: Point,
  size: number,
  { hold, limit = Infinity, angle = 0 }: { hold: number; limit?: number; angle?: number },
): Effect {
  return {
    clock: 'game',
    draw({ painter }, age) {
      const frame = age < limit ? onceFrame(animation.ticks, age, hold) : null;
      if (frame !== null) painter.sprite('air', animation, frame, at, size, { angle });
      return frame !== null;
    },
  };
}
