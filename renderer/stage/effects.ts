import Phaser from 'phaser';
import { detail } from './detail.ts';
import type { Painter } from './painter.ts';

export interface EffectContext {
  painter: Painter;
}

/** A visual effect. It never changes the game. */
export interface Effect<Context = EffectContext> {
  /** `game` effects pause and speed up with the game. `real` ones follow the wall clock. Both count in theme ticks. */
  clock: 'game' | 'real';
  /** Returns false when it is over. */
  draw(context: Context, age: number): boolean;
}

/** With this many effects running, no more of a priority are added. `information` is what the player needs to see. */
const LIMITS = { decoration: { min: 20, max: 250 }, information: { min: 150, max: 600 } };
type Priority = keyof typeof LIMITS;

/** The running effects of one viewport. */
export class Effects<Context extends EffectContext = EffectContext> {
  private running: { effect: Effect<Context>; age: number }[] = [];

  hasRoomFor(priority: Priority): boolean {
    return this.running.length < detail.limit(LIMITS[priority]);
  }

  add(effect: Effect<Context>, priority: Priority = 'decoration'): void {
    if (this.hasRoomFor(priority)) this.running.push({ effect, age: NaN });
  }

  /** An effect starts with the first frame that shows it, so none is missed on a slow machine. */
  draw(context: Context, elapsed: Record<Effect['clock'], number>): void {
    context.painter.advanceSparks(elapsed.game);
    this.running = this.running.filter((entry) => {
      entry.age = Number.isNaN(entry.age) ? 0 : entry.age + elapsed[entry.effect.clock];
      return entry.effect.draw(context, entry.age);
    });
  }
}

/** An effect that lasts for `ticks`, and is drawn with its progress from 0 to 1. */
export function timedEffect<Context = EffectContext>(
  ticks: number,
  clock: Effect['clock'],
  draw: (context: Context, progress: number) => void,
): Effect<Context> {
  return {
    clock,
    draw(context, age) {
      if (age < ticks) draw(context, age / ticks);
      return age < ticks;
    },
  };
}

export const easeOut: (progress: number) => number = Phaser.Math.Easing.Cubic.Out;
