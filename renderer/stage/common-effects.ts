import type { Point } from '../../core/formats/map-file.ts';
import type { Animation } from '../../core/formats/theme/keys.ts';
import { onceFrame } from '../../core/formats/theme/playback.ts';
import { settings } from '../host/store.ts';
import { easeOut, SPARK_TICKS, timedEffect, type Effect } from './effects.ts';
import type { BuiltInSprite } from './built-in-sprites.ts';
import type { Painter } from './painter.ts';

// Effects that any game can use. Durations are in theme ticks of 50 ms.

const SYMBOL_TO_TEXT = 0.8;

function floating(at: Point, size: number, draw: (painter: Painter, at: Point, alpha: number) => void): Effect {
  return timedEffect(18, 'real', ({ painter }, progress) => {
    const rise = settings.peek().reducedMotion ? 1 : 0.4 + 1.3 * easeOut(progress);
    draw(painter, { x: at.x, y: at.y - size * rise }, Math.min(1, 3 * (1 - progress)));
  });
}

/** A number that rises and fades. */
export function floatingText(text: string, at: Point, tint: number, size = 0.42): Effect {
  return floating(at, size, (painter, place, alpha) => painter.text(text, place, size, tint, alpha));
}

/** A symbol that rises and fades in step with text of that size. */
export function floatingSymbol(symbol: BuiltInSprite, at: Point, tint: number, size: number): Effect {
  return floating(at, size, (painter, place, alpha) =>
    painter.builtInSprite('air', symbol, place, SYMBOL_TO_TEXT * size, { tint, alpha }),
  );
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
