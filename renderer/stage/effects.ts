import { detail } from './detail.ts';
import type { Painter } from './painter.ts';

export interface EffectContext {
  painter: Painter;
}

/** A visual effect. It never changes the game. */
export interface Effect<Context = EffectContext> {
  /** `game` effects pause and speed up with the game. `real` ones follow the wall clock. Both count in theme ticks. */
  clock: 'game' | 'real';
  /** While an effect with this key runs, another is not added. */
  key?: string;
  /** Returns false when it is over. */
  draw(context: Context, age: number): boolean;
}

/** With this many effects running, no more of a priority are added. `information` is what the player needs to see. */
const LIMITS = {
  decoration: { min: 20, max: 250 },
  information: { min: 150, max: 600 },
  essential: { min: 1000, max: 1000 },
};
export type Priority = keyof typeof LIMITS;

/** The running effects of one viewport. */
export class Effects<Context extends EffectContext = EffectContext> {
  private running: { effect: Effect<Context>; age: number }[] = [];
  private readonly keys = new Set<string>();

  hasRoomFor(priority: Priority): boolean {
    return this.running.length < detail.limit(LIMITS[priority]);
  }

  add(effect: Effect<Context>, priority: Priority = 'decoration'): void {
    const { key } = effect;
    if (!this.hasRoomFor(priority) || (key && this.keys.has(key))) return;
    if (key) this.keys.add(key);
    this.running.push({ effect, age: NaN });
  }

  /** Also puts out the sparks of the painter's viewport. */
  clear(painter: Painter): void {
    this.running = [];
    this.keys.clear();
    painter.advanceSparks(SPARK_TICKS);
  }

  /** An effect starts with the first frame that shows it, so none is missed on a slow machine. */
  draw(context: Context, elapsed: Record<Effect['clock'], number>): void {
    this.running = this.running.filter((entry) => {
      entry.age = Number.isNaN(entry.age) ? 0 : entry.age + elapsed[entry.effect.clock];
      const goesOn = entry.effect.draw(context, entry.age);
      if (!goesOn && entry.effect.key) this.keys.delete(entry.effect.key);
      return goesOn;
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

/** In theme ticks. */
export const SPARK_TICKS = 7;

/** Not Phaser's own, since the views that use this are loaded before Phaser is. */
export function easeOut(progress: number): number {
  return 1 - (1 - progress) ** 3;
}
