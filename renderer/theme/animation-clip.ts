import type Phaser from 'phaser';

type Frame = Phaser.Textures.Frame;

/** An animation unrolled to a frame for each tick, so that a crowd finds its frames without searching. */
export class AnimationClip {
  private readonly byTick: (Frame | undefined)[];
  private readonly loops: boolean;

  constructor(ticks: readonly number[], frames: readonly Frame[]) {
    const stop = ticks.indexOf(0);
    this.loops = stop < 0;
    const played = this.loops ? ticks : [...ticks.slice(0, stop), 1];
    this.byTick = played.flatMap((length, index) => Array.from({ length }, () => frames[index]));
  }

  /** `age` is in ticks. */
  at(age: number): Frame | undefined {
    const { byTick } = this;
    const tick = age > 0 ? age | 0 : 0;
    return byTick[this.loops ? tick % byTick.length : Math.min(tick, byTick.length - 1)];
  }
}
