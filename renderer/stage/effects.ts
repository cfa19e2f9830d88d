import { detail } from './detail.ts';

/** Something that is drawn for a while and changes nothing. */
export interface Effect<Context> {
  /** `game` effects count ticks, and so hurry and pause with the game. `real` ones count the same length on the wall clock. */
  clock: 'game' | 'real';
  /** Returns false when it is over. */
  draw(context: Context, age: number): boolean;
}

/** With this many running, no more of a kind are added. Information is what tells the player something. */
const ROOM = { decoration: { least: 20, most: 250 }, information: { least: 150, most: 600 } };

export class Effects<Context> {
  private running: { effect: Effect<Context>; age: number }[] = [];

  hasRoomFor(importance: keyof typeof ROOM): boolean {
    return this.running.length < detail.allows(ROOM[importance]);
  }

  add(effect: Effect<Context>, importance: keyof typeof ROOM = 'decoration'): void {
    if (this.hasRoomFor(importance)) this.running.push({ effect, age: NaN });
  }

  /** An effect starts with the first frame that shows it, so none is missed on a slow machine. */
  draw(context: Context, elapsed: Record<Effect<Context>['clock'], number>): void {
    this.running = this.running.filter((entry) => {
      entry.age = Number.isNaN(entry.age) ? 0 : entry.age + elapsed[entry.effect.clock];
      return entry.effect.draw(context, entry.age);
    });
  }
}

/** An effect that lasts `length`, and is told how much of that has progress, from 0 to 1. */
export function timedEffect<Context>(
  length: number,
  clock: Effect<Context>['clock'],
  draw: (context: Context, progress: number) => void,
): Effect<Context> {
  return {
    clock,
    draw(context, age) {
      if (age < length) draw(context, age / length);
      return age < length;
    },
  };
}

export function easeOut(progress: number): number {
  return 1 - (1 - progress) ** 3;
}
