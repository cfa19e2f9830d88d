import type { Creep } from '../../../../core/games/defence/creep.ts';
import type { Crowd } from '../../../../core/games/defence/crowd.ts';
import { turnTowards } from '../../../theme/rotation.ts';
import type { Scene } from './scene.ts';

const TURN_PER_TICK = 0.45;

/** The figures of one memory. Times are in ticks; `FACING` is the leg that the creep has finished turning into. */
const [ID, KIND, BORN, HIT_AT, HEADING, FACING, FIGURES] = [0, 1, 2, 3, 4, 5, 6];

/**
 * What the pictures of one crowd need that the rules do not keep. It is one array, filed by the creeps' slots: an object
 * for each would be scattered over the heap, and fetching those took longer than drawing them.
 */
export class CreepMemories {
  private figures = new Float64Array(0);

  constructor(readonly crowd: Crowd) {}

  noteHit({ slot, id }: Creep, time: number): void {
    if (slot >= 0 && this.figures[slot * FIGURES + ID] === id) this.figures[slot * FIGURES + HIT_AT] = time;
  }

  /** Turns the creep in a row a little further towards the way of its leg, and returns its memory. */
  recall(row: number, leg: number, scene: Scene): number {
    const { columns } = this.crowd;
    const memory = ((columns.slot[row] ?? 0) | 0) * FIGURES;
    if (memory >= this.figures.length || this.figures[memory + ID] !== columns.id[row])
      this.meet(memory, this.crowd.at(row), leg, scene);
    if (this.figures[memory + FACING] !== leg) this.turn(memory, leg, scene);
    return memory;
  }

  kind(memory: number): number {
    return (this.figures[memory + KIND] ?? 0) | 0;
  }

  born(memory: number): number {
    return this.figures[memory + BORN] ?? 0;
  }

  hitAt(memory: number): number {
    return this.figures[memory + HIT_AT] ?? 0;
  }

  heading(memory: number): number {
    return this.figures[memory + HEADING] ?? 0;
  }

  private meet(memory: number, { id, kind }: Creep, leg: number, { time }: Scene): void {
    if (memory >= this.figures.length) {
      const larger = new Float64Array(2 * (memory + FIGURES));
      larger.set(this.figures);
      this.figures = larger;
    }
    const { dx, dy } = this.crowd.route.leg(leg);
    this.figures.set([id, kind, time, -Infinity, Math.atan2(dy, dx), leg], memory);
  }

  private turn(memory: number, leg: number, { elapsed }: Scene): void {
    const { dx, dy, length } = this.crowd.route.leg(leg);
    const before = this.heading(memory);
    const wanted = length > 0 ? Math.atan2(dy, dx) : before;
    const after = turnTowards(before, wanted, TURN_PER_TICK * elapsed);
    const isDone = Math.abs(after - before) < (TURN_PER_TICK * elapsed) / 2;
    this.figures[memory + HEADING] = isDone ? wanted : after;
    if (isDone) this.figures[memory + FACING] = leg;
  }
}
