import type { Columns } from './creep.ts';

/** Insertion gives up after this many moves for each row: the creeps are in clumps that the buckets cannot tell apart. */
const MOST_MOVES = 8;

/** The one order of creeps: the furthest along first, and of two that are level, the one that entered first. */
export function compareRows({ progress, id }: Columns, a: number, b: number): number {
  return (progress[b] ?? 0) - (progress[a] ?? 0) || (id[a] ?? 0) - (id[b] ?? 0);
}

/** Ranks rows in linear time, however many have changed places. Its arrays are kept, since it is used every few ticks. */
export class Ranking {
  private readonly ranked: Int32Array;
  private readonly buckets: Int32Array;
  private readonly starts: Int32Array;

  constructor(capacity: number) {
    this.ranked = new Int32Array(capacity);
    this.buckets = new Int32Array(capacity);
    this.starts = new Int32Array(capacity + 1);
  }

  /** The living rows among the first `rows`, in order. The answer is good until the next call. */
  rank(columns: Columns, rows: number): Int32Array {
    const ranked = this.dealIntoBuckets(columns, rows);
    return finishByInsertion(columns, ranked) ? ranked : ranked.sort((a, b) => compareRows(columns, a, b));
  }

  /** With as many buckets as rows, few rows share one. */
  private dealIntoBuckets({ progress, health }: Columns, rows: number): Int32Array {
    const { ranked, buckets, starts } = this;
    let front = 0;
    for (let row = 0; row < rows; row++) if ((progress[row] ?? 0) > front) front = progress[row] ?? 0;
    const perProgress = (rows - 1) / (front + 1);

    starts.fill(0, 0, rows + 1);
    for (let row = 0; row < rows; row++) {
      if ((health[row] ?? 0) <= 0) continue;
      const bucket = ((front - (progress[row] ?? 0)) * perProgress) | 0;
      buckets[row] = bucket;
      starts[bucket + 1] = (starts[bucket + 1] ?? 0) + 1;
    }
    let living = 0;
    for (let bucket = 0; bucket <= rows; bucket++) starts[bucket] = living += starts[bucket] ?? 0;
    for (let row = 0; row < rows; row++) {
      if ((health[row] ?? 0) <= 0) continue;
      const bucket = buckets[row] ?? 0;
      const place = starts[bucket] ?? 0;
      ranked[place] = row;
      starts[bucket] = place + 1;
    }
    return ranked.subarray(0, living);
  }
}

/** Returns whether it finished. */
function finishByInsertion(columns: Columns, ranked: Int32Array): boolean {
  let movesLeft = ranked.length * MOST_MOVES;
  for (let next = 1; next < ranked.length; next++) {
    const row = ranked[next] ?? 0;
    let place = next;
    for (; place > 0 && compareRows(columns, row, ranked[place - 1] ?? 0) < 0; place--)
      ranked[place] = ranked[place - 1] ?? 0;
    ranked[place] = row;
    movesLeft -= next - place;
    if (movesLeft < 0) return false;
  }
  return true;
}
