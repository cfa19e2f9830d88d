import type { Creep } from '../../../../core/games/defence/creep.ts';
import type { Crowd } from '../../../../core/games/defence/crowd.ts';
import { turnTowards } from '../../../theme/rotation.ts';
import type { BoardContext } from './context.ts';

const TURN_PER_TICK = 0.45;

/** The figures of one state. Times are in ticks; `FACING` is the leg that the creep has finished turning into. */
const [ID, KIND, BORN, HIT_AT, HEADING, FACING, FIGURES] = [0, 1, 2, 3, 4, 5, 6];

/**
 * What the pictures of one crowd need that the rules do not keep. It is one array, filed by the creeps' slots: an object
 * for each would be scattered over the heap, and fetching those took longer than drawing them.
 */
export class CreepViewStates {
  private figures = new Float64Array(0);

  constructor(readonly crowd: Crowd) {}

  noteHit({ slot, id }: Creep, time: number): void {
    if (slot >= 0 && this.figures[slot * FIGURES + ID] === id) this.figures[slot * FIGURES + HIT_AT] = time;
  }

  /** Turns the creep in a row a little further towards the way of its leg, and returns its state. */
  recall(row: number, leg: number, context: BoardContext): number {
    const { columns } = this.crowd;
    const state = ((columns.slot[row] ?? 0) | 0) * FIGURES;
    if (state >= this.figures.length || this.figures[state + ID] !== columns.id[row])
      this.meet(state, this.crowd.at(row), leg, context);
    if (this.figures[state + FACING] !== leg) this.turn(state, leg, context);
    return state;
  }

  kind(state: number): number {
    return (this.figures[state + KIND] ?? 0) | 0;
  }

  born(state: number): number {
    return this.figures[state + BORN] ?? 0;
  }

  hitAt(state: number): number {
    return this.figures[state + HIT_AT] ?? 0;
  }

  heading(state: number): number {
    return this.figures[state + HEADING] ?? 0;
  }

  private meet(state: number, { id, kind }: Creep, leg: number, { time }: BoardContext): void {
    if (state >= this.figures.length) {
      const larger = new Float64Array(2 * (state + FIGURES));
      larger.set(this.figures);
      this.figures = larger;
    }
    const { dx, dy } = this.crowd.route.leg(leg);
    this.figures.set([id, kind, time, -Infinity, Math.atan2(dy, dx), leg], state);
  }

  private turn(state: number, leg: number, { elapsed }: BoardContext): void {
    const { dx, dy, length } = this.crowd.route.leg(leg);
    const before = this.heading(state);
    const wanted = length > 0 ? Math.atan2(dy, dx) : before;
    const after = turnTowards(before, wanted, TURN_PER_TICK * elapsed);
    const isDone = Math.abs(after - before) < (TURN_PER_TICK * elapsed) / 2;
    this.figures[state + HEADING] = isDone ? wanted : after;
    if (isDone) this.figures[state + FACING] = leg;
  }
}
