import { detail } from './detail.ts';

/** Something that is drawn for a while and changes nothing. */
export interface Effect<Scene> {
  /** `game` effects count ticks, and so hurry and pause with the game. `real` ones count the same length on the wall clock. */
  clock: 'game' | 'real';
  /** Returns false when it is over. */
  draw(scene: Scene, age: number): boolean;
}

/** With this many running, no more of a kind are added. Information is what tells the player something. */
const ROOM = { decoration: { least: 20, most: 250 }, information: { least: 150, most: 600 } };

export class Effects<Scene> {
  private running: { effect: Effect<Scene>; age: number }[] = [];

  hasRoomFor(importance: keyof typeof ROOM): boolean {
    return this.running.length < detail.allows(ROOM[importance]);
  }

  add(effect: Effect<Scene>, importance: keyof typeof ROOM = 'decoration'): void {
    if (this.hasRoomFor(importance)) this.running.push({ effect, age: NaN });
  }

  /** An effect starts with the first frame that shows it, so none is missed on a slow machine. */
  draw(scene: Scene, elapsed: Record<Effect<Scene>['clock'], number>): void {
    this.running = this.running.filter((entry) => {
      entry.age = Number.isNaN(entry.age) ? 0 : entry.age + elapsed[entry.effect.clock];
      return entry.effect.draw(scene, entry.age);
    });
  }
}

/** An effect that lasts `length`, and is told how much of that has gone, from 0 to 1. */
export function lasting<Scene>(
  length: number,
  clock: Effect<Scene>['clock'],
  draw: (scene: Scene, gone: number) => void,
): Effect<Scene> {
  return {
    clock,
    draw(scene, age) {
      if (age < length) draw(scene, age / length);
      return age < length;
    },
  };
}

export function easeOut(gone: number): number {
  return 1 - (1 - gone) ** 3;
}
