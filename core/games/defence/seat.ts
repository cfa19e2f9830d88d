import { elementAt } from '../../element-at.ts';
import { LIMITS } from '../../formats/limits.ts';
import type { Board } from './board.ts';
import type { DefenceRefusal } from './refusals.ts';
import type { StoredSeat } from './state.ts';

/** One player, human or computer: a purse, a tally, and the board that they defend. */
export interface Seat extends StoredSeat {
  readonly index: number;
  readonly team: number;
  readonly isComputer: boolean;
  readonly board: Board;
  /** The kinds of tower that it may buy. */
  readonly shop: readonly number[];
}

export function ownerOf({ state }: Board, { owner }: { owner: number }): Seat {
  return elementAt(state.seats, owner);
}

export function canAfford({ board, money }: Seat, cost: number): boolean {
  return board.rules.sandbox || money >= cost;
}

export function priceRefusal(seat: Seat, cost: number): DefenceRefusal | null {
  return canAfford(seat, cost) ? null : { code: 'needsMoney', missing: cost - seat.money };
}

export function pay(seat: Seat, cost: number): void {
  if (seat.board.rules.sandbox) return;
  seat.money -= cost;
  seat.tally.spent += cost;
}

export function earn(seat: Seat, amount: number): void {
  seat.money = Math.min(LIMITS.amount, seat.money + amount);
}

/** Seats on one board share a reward evenly, so that they do not race for last hits. The killer has the odd coins. */
export function payReward(killer: Seat, reward: number): void {
  const { seats } = killer.board;
  const each = Math.floor(reward / seats.length);
  for (const seat of seats) {
    const amount = seat === killer ? reward - each * (seats.length - 1) : each;
    earn(seat, amount);
    seat.tally.earned += amount;
  }
}

/** A tower earns for the waves and rounds that it sees from start to end, or one could be rented for the last moment. */
export function promiseTowerIncome({ board, index }: Seat): void {
  for (const tower of board.towers) if (tower.owner === index) tower.incomeDue += tower.stats.income;
}

export function payTowerIncome(seat: Seat): void {
  for (const tower of seat.board.lives > 0 ? seat.board.towers : []) {
    const { owner, incomeDue: amount, x, y } = tower;
    if (owner !== seat.index || amount === 0) continue;
    tower.incomeDue = 0;
    earn(seat, amount);
    seat.tally.earned += amount;
    seat.board.emit({ type: 'earned', at: { x, y }, amount });
  }
}

/** Keeps the latest wave's line of the tally up to date. */
export function updateWaveResult({ tally, board, money }: Seat): void {
  const result = tally.waves.at(-1);
  if (result) Object.assign(result, { lives: board.lives, money });
}
