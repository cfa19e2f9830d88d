import { signal } from '@preact/signals';
import type { Game } from '../../core/play/game.ts';
import type { Playback } from '../../core/play/playback.ts';
import type { Position } from '../../core/play/recording.ts';
import { SLICE_MS } from '../host/slices.ts';

/** A playback on its way to a moment of its recording. */
export class Seek {
  /** The tick that it has got to. */
  readonly tick = signal(0);
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly playback: Playback<Game>,
    readonly target: Position,
    private readonly afterSlice: (hasArrived: boolean) => void,
  ) {}

  /** The first slice is played at once, which is all that most seeks need. */
  run(): void {
    const { playback, target } = this;
    const until = performance.now() + SLICE_MS;
    // Loading a large snapshot may take a slice by itself.
    let hasArrived = playback.seek(target, 0);
    while (!hasArrived && performance.now() < until) hasArrived = playback.seek(target, 1);
    this.tick.value = playback.game.tick;
    if (!hasArrived) this.timer = setTimeout(() => this.run());
    this.afterSlice(hasArrived);
  }

  cancel(): void {
    clearTimeout(this.timer);
  }
}
