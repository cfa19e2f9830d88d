import type { Board } from './board.ts';
import { refreshSupport } from './parts/auras.ts';
import type { DefenceRefusal } from './refusals.ts';
import { earn, type Seat } from './seat.ts';
import type { Purchase, Tower } from './state.ts';

/** A purchase can be taken back at its full price until the next wave starts. One made in a wave has fought, and cannot. */
export function notePurchase(seat: Seat, purchase: Purchase): void {
  const { rules, state } = seat.board;
  if (rules.canUndo && !state.waveRunning) seat.purchases.push(purchase);
}

/** Takes back the seat's latest purchase. */
export function undo(seat: Seat): DefenceRefusal | null {
  const { board, tally } = seat;
  const purchase = seat.purchases.pop();
  const tower = purchase && board.towersById.get(purchase.tower);
  if (!purchase || !tower) return { code: 'nothingToUndo' };
  const refund = board.rules.sandbox ? 0 : purchase.cost;
  earn(seat, refund);
  tally.spent = Math.max(0, tally.spent - refund);
  if (purchase.before) {
    Object.assign(tower, purchase.before);
    if (tower.busy?.action.kind === 'upgrade') tower.busy = null;
    refreshSupport(board);
  } else {
    tally.built = Math.max(0, tally.built - 1);
    removeTower(board, tower);
  }
  board.emit({ type: 'undone', at: { x: tower.x, y: tower.y }, refund });
  return null;
}

export function removeTower(board: Board, tower: Tower): void {
  board.towersById.delete(tower.id);
  board.towers = board.towers.filter((other) => other !== tower);
  refreshSupport(board);
}
