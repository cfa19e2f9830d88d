import { elementAt } from '../../element-at.ts';
import type { Board } from './board.ts';
import type { Columns } from './creep.ts';
import { Crowd } from './crowd.ts';
import { ROUNDING_GUARD, STEP, TICK } from './quantities.ts';
import { waitForOthers } from './shared-road.ts';

/** The progress a tick of the creep in a row, slowed or not. */
export function currentSpeed({ speed, slowLeft, slowFactor }: Columns, row: number, roundsDown: boolean): number {
  if ((slowLeft[row] ?? 0) <= 0) return speed[row] ?? 0;
  const slowed = (speed[row] ?? 0) * (slowFactor[row] ?? 1);
  return roundsDown ? Math.floor(slowed + ROUNDING_GUARD) : slowed;
}

/** Moves every creep one tick, and regenerates it. Returns a length that no move exceeded. */
export function moveCreeps({ creeps, shared, rules: { queueGap, roundsDown } }: Board): number {
  const queues = queueGap === null ? [] : creeps.ground;
  for (const crowd of queues) crowd.sort();
  const crossings = shared.length > 0 && isGridlocked(queues, roundsDown) ? [] : shared;
  let longest = 0;
  for (const crowd of creeps.crowds) {
    if (crowd.rows === 0) continue;
    const furthest = advance(crowd, roundsDown);
    if (!queues.includes(crowd)) crowd.noteMove(furthest);
    longest = Math.max(longest, furthest);
  }
  const gap = (queueGap ?? 0) * STEP;
  for (const stretch of crossings)
    waitForOthers(elementAt(queues, stretch.road), elementAt(queues, stretch.other), stretch, gap);
  for (const crowd of queues) crowd.noteQueuedMove(holdBack(crowd.columns, crowd.rows, crowd.route.end, gap));
  return longest;
}

/** Each pass reads only two or three columns, which is twice as quick as one loop over them all. */
function advance({ columns, rows, route }: Crowd, roundsDown: boolean): number {
  // The places that they are leaving become the previous ones without being copied.
  [columns.previous, columns.progress] = [columns.progress, columns.previous];
  const longest = stride(columns, rows, route.end, roundsDown);
  regenerate(columns, rows);
  return longest;
}

/** Roads that form a ring can fill it. When all could walk and none did, they stop waiting for other roads for a tick. */
function isGridlocked(queues: readonly Crowd[], roundsDown: boolean): boolean {
  return queues.every(({ columns, rows }) => {
    const { health, progress, previous } = columns;
    for (let row = 0; row < rows; row++)
      if ((health[row] ?? 0) > 0 && (progress[row] !== previous[row] || currentSpeed(columns, row, roundsDown) === 0))
        return false;
    return true;
  });
}

/** Every creep goes as far as it would alone. So do the dead, since that is quicker than asking. */
function stride(columns: Columns, rows: number, end: number, roundsDown: boolean): number {
  const { progress, previous, speed, slowLeft } = columns;
  let longest = 0;
  for (let row = 0; row < rows; row++) {
    const distance = (slowLeft[row] ?? 0) > 0 ? slowedStride(columns, row, roundsDown) : (speed[row] ?? 0);
    const reached = (previous[row] ?? 0) + distance;
    // Two stores profile quicker here than one with `?:`.
    progress[row] = reached;
    if (reached > end) progress[row] = end;
    if (distance > longest) longest = distance;
  }
  return longest;
}

/**
 * Keeps each creep a gap behind the one ahead: front first, so that a queue closes up without a ripple.
 * Returns the rows that may have passed another.
 */
function holdBack({ progress, previous, health }: Columns, rows: number, end: number, gap: number): number[] {
  const overtakers: number[] = [];
  let rearmost = Infinity;
  // Creeps at exactly the same progress do not wait for each other, only for the rearmost of those ahead of them.
  let level = Infinity;
  const latch = new Float64Array(2);
  for (let row = 0; row < rows; row++) {
    if ((health[row] ?? 0) <= 0) {
      progress[row] = rearmost < end ? rearmost : end;
      continue;
    }
    const from = previous[row] ?? 0;
    // A store in place of an `if`, which the processor cannot foresee in a dense crowd. Place 0 is never read.
    latch[+(from < level)] = rearmost;
    level = from;
    const ahead = latch[1] ?? 0;
    const limit = ahead - gap;
    let reached = progress[row] ?? 0;
    if (reached > limit) progress[row] = reached = limit > from ? limit : from;
    // One that leaves the field holds nobody up.
    if (reached <= rearmost && reached < ahead && reached < end) rearmost = reached;
    else overtakers.push(row);
  }
  return overtakers;
}

/** Adding nothing to most creeps is quicker than a branch that the processor cannot foresee. */
function regenerate({ health, maxHealth, regain }: Columns, rows: number): void {
  for (let row = 0; row < rows; row++) {
    const healed = (health[row] ?? 0) + (regain[row] ?? 0);
    const full = maxHealth[row] ?? 0;
    health[row] = healed > full ? full : healed;
  }
}

/** A slow that ends within the tick counts for just that part of it. */
function slowedStride(columns: Columns, row: number, roundsDown: boolean): number {
  const left = columns.slowLeft[row] ?? 0;
  const slowedShare = Math.min(1, left / TICK);
  const distance = currentSpeed(columns, row, roundsDown) * slowedShare + (columns.speed[row] ?? 0) * (1 - slowedShare);
  columns.slowLeft[row] = Math.max(0, left - TICK);
  if (left <= TICK) columns.slowFactor[row] = 1;
  return distance;
}
