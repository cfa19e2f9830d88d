import type { Creep } from '../../../../core/games/defence/creep.ts';
import type { Crowd } from '../../../../core/games/defence/crowd.ts';
import { turnTowards } from '../../../theme/rotation.ts';
import type { BoardContext } from './context.ts';

const TURN_PER_TICK = 0.45;

/** The offsets of one creep's values. Times are in ticks; `SETTLED_LEG` is the leg that it has finished turning into. */
const [KIND, BORN, HIT_AT, HEADING, SETTLED_LEG, STRIDE] = [0, 1, 2, 3, 4, 5];

/**
 * Each creep's drawing state, which the rules do not keep. It is one flat array, indexed by the creep's slot, because
 * fetching an object for each creep takes longer than drawing it. Slots are read in no order, so the array is kept small
 * enough for the processor's cache.
 */
export class CreepViewStates {
  private values = new Float32Array(0);
  /** By slot: the creep that the values belong to. */
  private ids = new Float64Array(0);
  /** By slot: 1 for a creep that the rules list as active, as they do any that has a status. */
  private activeSlots = new Uint8Array(0);
  private nextId = 0;
  private active: readonly Creep[] | undefined;

  constructor(readonly crowd: Crowd) {}

  /** The rules make a new list whenever it changes, so the same one need not be read again. */
  markActive(active: readonly Creep[]): void {
    if (active === this.active) return;
    this.active = active;
    const own = active.filter(({ crowd }) => crowd === this.crowd);
    this.activeSlots = new Uint8Array(own.reduce((length, { slot }) => Math.max(length, slot + 1), 0));
    for (const { slot } of own) this.activeSlots[slot] = 1;
  }

  isActive(row: number): boolean {
    const slot = (this.crowd.columns.slot[row] ?? 0) | 0;
    return slot < this.activeSlots.length && this.activeSlots[slot] === 1;
  }

  recordHit({ slot, id }: Creep, time: number): void {
    if (slot >= 0 && this.ids[slot] === id) this.values[slot * STRIDE + HIT_AT] = time;
  }

  /** Gives each new creep its state. There can be none unless the game's `nextId` has moved on. */
  addNewCreeps(nextId: number, time: number): void {
    if (nextId === this.nextId) return;
    this.nextId = nextId;
    const { slot, id, health } = this.crowd.columns;
    for (let row = 0; row < this.crowd.rows; row++)
      if (this.ids[(slot[row] ?? 0) | 0] !== id[row] && (health[row] ?? 0) > 0) this.create(this.crowd.at(row), time);
  }

  /** Turns a row's creep towards the direction of its leg, and returns the offset of its state for the getters below. */
  update(row: number, leg: number, context: BoardContext): number {
    const state = ((this.crowd.columns.slot[row] ?? 0) | 0) * STRIDE;
    if (this.values[state + SETTLED_LEG] !== leg) this.turn(state, leg, context);
    return state;
  }

  kind(state: number): number {
    return (this.values[state + KIND] ?? 0) | 0;
  }

  born(state: number): number {
    return this.values[state + BORN] ?? 0;
  }

  hitAt(state: number): number {
    return this.values[state + HIT_AT] ?? 0;
  }

  heading(state: number): number {
    return this.values[state + HEADING] ?? 0;
  }

  private create({ slot, id, kind, progress }: Creep, time: number): void {
    if (slot >= this.ids.length) this.grow(2 * (slot + 1));
    this.ids[slot] = id;
    const leg = this.crowd.route.legAt(progress);
    const { dx, dy } = this.crowd.route.leg(leg);
    this.values.set([kind, time, -Infinity, Math.atan2(dy, dx), leg], slot * STRIDE);
  }

  private grow(slots: number): void {
    const { ids, values } = this;
    this.ids = new Float64Array(slots);
    this.values = new Float32Array(slots * STRIDE);
    this.ids.set(ids);
    this.values.set(values);
  }

  private turn(state: number, leg: number, { elapsed }: BoardContext): void {
    const { dx, dy, length } = this.crowd.route.leg(leg);
    const before = this.heading(state);
    const wanted = length > 0 ? Math.atan2(dy, dx) : before;
    const after = turnTowards(before, wanted, TURN_PER_TICK * elapsed);
    const isDone = Math.abs(after - before) < (TURN_PER_TICK * elapsed) / 2;
    this.values[state + HEADING] = isDone ? wanted : after;
    if (isDone) this.values[state + SETTLED_LEG] = leg;
  }
}
