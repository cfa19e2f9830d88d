import { COLUMN_FIELDS, type CreepRecord } from './creep-fields.ts';
import { COLUMNS, Creep, type Columns } from './creep.ts';
import { STEP } from './quantities.ts';
import { compareRows, Ranking } from './ranking.ts';
import type { Route } from './route.ts';

const FIRST_CAPACITY = 64;
/** The rows are sorted again once a creep may be this far from where it was at the last sort. */
const MOST_DRIFT = 2 * STEP;
/** Added to the drift at each move, so that rounding never hides a creep. */
const DRIFT_MARGIN = 1e-3;
/** The rows of dead creeps are left in place until they are this share of all. */
const MOST_DEAD = 0.125;
/** With more than this share of the rows to shift, ranking them all afresh is quicker. */
const MOST_MOVES = 1 / 64;
/** Putting more than this share of the rows in order by comparing them is slower than ranking them all. */
const MOST_COMPARED = 1 / 8;

/**
 * The creeps that walk one road, or fly over it, a row each in columns of numbers.
 *
 * Rows are in the order that the creeps had at the last sort, and none has moved further than `drift` since. So those
 * on a stretch of the path are within one run of rows, and a sort is needed only every few ticks. When that was is no
 * part of the state: a rule must give the same result for any order of rows, or put its own in order.
 */
export class Crowd {
  readonly columns = Object.fromEntries(COLUMNS.map((name) => [name, new Float64Array(FIRST_CAPACITY)])) as Columns;
  /** How many are in use. Those with no health left are dead, and are to be passed over. */
  rows = 0;
  /** How many creeps are alive. */
  size = 0;
  /** A creep keeps its slot for life, so that a sort moves only numbers and touches no object. */
  private readonly slots: Creep[] = [];
  private readonly freeSlots: number[] = [];
  private rowsBySlot = new Int32Array(FIRST_CAPACITY);
  /** Each row's progress at the last sort. */
  private sortedAt = new Float64Array(FIRST_CAPACITY);
  private spare: Float64Array = new Float64Array(FIRST_CAPACITY);
  private ranking = new Ranking(FIRST_CAPACITY);
  /** The rows in order, kept until a creep moves or comes, since each blast of a tick asks. It may list the dead. */
  private ranked: Int32Array | undefined;
  private drift = 0;

  constructor(
    readonly route: Route,
    private readonly regainOf: (creep: CreepRecord) => number,
  ) {}

  /** The living creep in the last row: the rearmost, if the rows have been sorted since the creeps moved. */
  get last(): Creep | undefined {
    let row = this.rows - 1;
    while (row >= 0 && (this.columns.health[row] ?? 0) <= 0) row--;
    return row < 0 ? undefined : this.at(row);
  }

  at(row: number): Creep {
    return this.slots[this.columns.slot[row] ?? 0] as Creep;
  }

  rowOf(slot: number): number {
    return slot < 0 ? -1 : (this.rowsBySlot[slot] ?? 0);
  }

  add(record: CreepRecord): Creep {
    const row = this.rows++;
    if (row === this.sortedAt.length) this.grow();
    const creep = new Creep(this, this.freeSlots.pop() ?? this.slots.length, record);
    this.slots[creep.slot] = creep;
    this.rowsBySlot[creep.slot] = row;
    for (const name of COLUMN_FIELDS) this.columns[name][row] = record[name];
    this.columns.slot[row] = creep.slot;
    this.columns.regain[row] = this.regainOf(record);
    // If it belongs further forward, it counts as having drifted there.
    const sortedAt = row === 0 ? record.progress : Math.min(record.progress, this.sortedAt[row - 1] ?? 0);
    if (sortedAt < record.progress) this.drift = Math.max(this.drift, record.progress - sortedAt + DRIFT_MARGIN);
    this.sortedAt[row] = sortedAt;
    this.ranked = undefined;
    this.size++;
    return creep;
  }

  /** From here no query finds it, so however many shots land this tick, it dies once. */
  remove(creep: Creep): void {
    // Its row stays a while, and must not count towards the longest move, since a save does not hold it.
    creep.health = creep.speed = this.columns.regain[creep.row] = 0;
    this.size--;
  }

  /** To be told, after the creeps have moved, the furthest that any did. */
  noteMove(longest: number): void {
    this.ranked = undefined;
    if (longest > 0) this.drift += longest + DRIFT_MARGIN;
    if (this.drift > MOST_DRIFT || this.hasManyDead) this.sort();
  }

  /**
   * In place of `noteMove`, for sorted creeps that have moved as a queue. Only the rows named may have passed those
   * above them, and no dead row is ahead of any above it. The rows are sorted again for the price of shifting a few.
   */
  noteQueuedMove(overtakers: readonly number[]): void {
    this.ranked = undefined;
    this.sortedAt.set(this.columns.progress.subarray(0, this.rows));
    let movesLeft = this.rows * MOST_MOVES;
    if (this.hasManyDead || overtakers.some((row) => (movesLeft -= this.moveUp(row)) < 0)) this.rearrange();
  }

  /** Puts the living rows exactly in order. */
  sort(): void {
    if (this.hasManyDead || this.drift > 0) this.rearrange();
  }

  /** The first row that may hold a creep at or behind a progress. */
  firstRowBehind(progress: number): number {
    let low = 0;
    let high = this.rows;
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((this.sortedAt[middle] ?? 0) > progress) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  /** The row from which on every creep is short of a progress. */
  firstRowShortOf(progress: number): number {
    return this.firstRowBehind(progress - this.drift - DRIFT_MARGIN);
  }

  /** The creeps of some living rows, the furthest along first. */
  inOrder(rows: number[]): Creep[] {
    const isMany = rows.length > this.rows * MOST_COMPARED;
    if (this.drift > 0 && isMany) this.putInRank(rows);
    else if (this.drift > 0) rows.sort((a, b) => compareRows(this.columns, a, b));
    return rows.map((row) => this.at(row));
  }

  /** Every living creep, the furthest along first. */
  all(): Creep[] {
    return this.livingRows().map((row) => this.at(row));
  }

  /** The rows of `all`. */
  livingRows(): number[] {
    this.sort();
    const living: number[] = [];
    for (let row = 0; row < this.rows; row++) if ((this.columns.health[row] ?? 0) > 0) living.push(row);
    return living;
  }

  private get hasManyDead(): boolean {
    return this.rows - this.size > this.rows * MOST_DEAD;
  }

  private putInRank(rows: number[]): void {
    const isWanted = new Uint8Array(this.rows);
    for (const row of rows) isWanted[row] = 1;
    let place = 0;
    this.ranked ??= this.ranking.rank(this.columns, this.rows);
    for (const row of this.ranked) if (isWanted[row] === 1) rows[place++] = row;
  }

  /** Moves a row up among rows that are in order, and returns how far. */
  private moveUp(row: number): number {
    const { columns, sortedAt, rowsBySlot } = this;
    const reached = columns.progress[row] ?? 0;
    let place = row;
    for (let above = row - 1; above >= 0 && (sortedAt[above] ?? 0) <= reached; above--) {
      const isAlive = (columns.health[above] ?? 0) > 0;
      if (isAlive && compareRows(columns, above, row) < 0) break;
      // The dead that it is level with need not be passed, and there may be thousands at the exit.
      if (isAlive || (sortedAt[above] ?? 0) < reached) place = above;
    }
    if (place === row) return 0;
    for (const column of [sortedAt, ...Object.values(columns)]) {
      const value = column[row] ?? 0;
      for (let at = row; at > place; at--) column[at] = column[at - 1] ?? 0;
      column[place] = value;
    }
    for (let at = place; at <= row; at++) rowsBySlot[columns.slot[at] ?? 0] = at;
    return row - place;
  }

  /** Sorts the rows whatever has been noted, as is needed after a creep has been moved by other means. */
  rearrange(): void {
    const { columns, rowsBySlot } = this;
    const ranked = this.ranking.rank(columns, this.rows);
    for (let row = 0; row < this.rows; row++) {
      if ((columns.health[row] ?? 0) > 0) continue;
      const dead = this.at(row);
      this.freeSlots.push(dead.slot);
      dead.slot = -1;
    }
    for (const name of COLUMNS) {
      const old = columns[name];
      columns[name] = gather(old, ranked, this.spare);
      this.spare = old;
    }
    const { slot, progress } = columns;
    this.rows = ranked.length;
    for (let row = 0; row < ranked.length; row++) rowsBySlot[(slot[row] ?? 0) | 0] = row;
    this.sortedAt.set(progress.subarray(0, ranked.length));
    this.ranked = undefined;
    this.drift = 0;
  }

  private grow(): void {
    const capacity = 2 * this.sortedAt.length;
    const enlarged = (column: Float64Array): Float64Array<ArrayBuffer> => {
      const larger = new Float64Array(capacity);
      larger.set(column);
      return larger;
    };
    const enlargedRows = new Int32Array(capacity);
    enlargedRows.set(this.rowsBySlot);
    for (const name of COLUMNS) this.columns[name] = enlarged(this.columns[name]);
    this.rowsBySlot = enlargedRows;
    this.sortedAt = enlarged(this.sortedAt);
    this.spare = new Float64Array(capacity);
    this.ranking = new Ranking(capacity);
  }
}

function gather(column: Float64Array, rows: Int32Array, into: Float64Array): Float64Array {
  for (let place = 0; place < rows.length; place++) into[place] = column[rows[place] ?? 0] ?? 0;
  return into;
}
