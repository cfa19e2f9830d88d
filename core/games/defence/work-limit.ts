import type { Board } from './board.ts';

/**
 * A file may ask for hundreds of hits in a tick, each on every creep of a full board. So a board counts the creeps that
 * its attacks and healers reach, and once a tick has had its share, a hit touches only the creep that it strikes.
 */
export const WORK_LIMIT = 1_000_000;

/** Before each tick, and before a command that attacks, since the count is not part of the state. */
export function resetWork(board: Board): void {
  board.workLeft = board.rules.workLimit ?? Infinity;
}

export function hasWorkLeft(board: Board): boolean {
  return board.workLeft > 0;
}
