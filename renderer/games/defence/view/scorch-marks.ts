import type { Point } from '../../../../core/formats/map-file.ts';
import { PALETTE } from '../../../theme/palette.ts';
import type { BoardContext } from './context.ts';

const LIFE_TICKS = 240;
const MOST_MARKS = 48;
const OPACITY = 0.42;
/** A blast this close to a mark, in cells, renews it. Otherwise a busy corner would turn black. */
const SAME_PLACE = 0.7;

/** What blasts leave on the ground, for a while. */
export class ScorchMarks {
  private marks: { at: Point; size: number; age: number }[] = [];

  add(at: Point, size: number): void {
    const near = this.marks.find((mark) => Math.hypot(mark.at.x - at.x, mark.at.y - at.y) < SAME_PLACE);
    if (near) Object.assign(near, { size: Math.max(size, near.size), age: 0 });
    else this.marks = [...this.marks.slice(1 - MOST_MARKS), { at, size, age: 0 }];
  }

  draw({ painter, elapsed }: BoardContext): void {
    this.marks = this.marks.filter((mark) => (mark.age += elapsed) < LIFE_TICKS);
    for (const { at, size, age } of this.marks) {
      const alpha = OPACITY * Math.min(1, 2 * (1 - age / LIFE_TICKS));
      painter.builtInSprite('floor', 'scorch', at, size, { tint: PALETTE.black, alpha, angle: 7 * (at.x + at.y) });
    }
  }
}
