import { elementAt } from '../../../element-at.ts';
import { LIMITS } from '../../../formats/limits.ts';
import { creepKindOf, type Board } from '../board.ts';
import type { Traveller } from '../creep-fields.ts';
import { TICK } from '../quantities.ts';
import type { DefenceRefusal } from '../refusals.ts';
import type { War } from '../rules/rules.ts';
import { canAfford, pay, priceRefusal, type Seat } from '../seat.ts';
import { destinationOfEscaped, destinationsOfSent } from './targets.ts';

/** Whether a send now would only be too soon after the last, which is nothing to tell a person off for. */
export function isSendPending({ sendWait, sendingWave }: Seat): boolean {
  return sendWait > 0 || sendingWave !== null;
}

export function send(war: War, seat: Seat, kind: number, asWave: boolean): DefenceRefusal | null {
  const price = seat.board.rules.creeps[kind]?.price;
  if (!price) return { code: 'noSuchCreep' };
  if (seat.board.state.wave === 0) return { code: 'countdown' };
  const refusal = priceRefusal(seat, price);
  if (refusal) return refusal;
  if (isSendPending(seat)) return { code: 'stillSending' };

  dispatch(war, seat, kind);
  seat.sendWait = war.gap;
  if (asWave && war.waveSize > 1) seat.sendingWave = { kind, left: war.waveSize - 1 };
  return null;
}

/** Sends the next creeps of a wave, for as long as there is money for them. */
export function continueSending(war: War, seat: Seat): void {
  seat.sendWait -= TICK;
  for (let wave = seat.sendingWave; wave && seat.sendWait <= 0; wave = seat.sendingWave) {
    const canPay = seat.board.lives > 0 && canAfford(seat, creepKindOf(seat.board, wave).price);
    if (canPay) {
      dispatch(war, seat, wave.kind);
      seat.sendWait += war.gap;
    }
    if (!canPay || --wave.left === 0) seat.sendingWave = null;
  }
  seat.sendWait = Math.max(0, seat.sendWait);
}

/** The health that a creep sent in a round has. */
export function healthOfSent(war: War, round: number, usual: number): number {
  let health = usual;
  for (let past = war.overtimeRound; past < round && health < LIMITS.amount; past++) health *= 1 + war.overtimeGrowth;
  return Math.min(LIMITS.amount, Math.round(health));
}

/** Price and income count once, however many copies go out. */
function dispatch(war: War, seat: Seat, kind: number): void {
  const { price, income, health } = creepKindOf(seat.board, { kind });
  pay(seat, price);
  seat.income = Math.min(LIMITS.amount, seat.income + income);
  seat.tally.sent++;
  const maxHealth = healthOfSent(war, seat.board.state.wave, health);
  for (const board of destinationsOfSent(war, seat.board))
    announce(war, board, { kind, sender: seat.index, health: maxHealth, maxHealth });
}

/** An escaped creep lives on with the health that it has left, and without its slow. */
export function passOn(war: War, from: Board, creep: Traveller): void {
  if (creep.sender === null) return;
  const board = destinationOfEscaped(war, elementAt(from.state.seats, creep.sender).board, from);
  if (board) announce(war, board, creep);
}

function announce(war: War, board: Board, { kind, sender, health, maxHealth }: Traveller): void {
  const { speed, reward } = creepKindOf(board, { kind });
  const batch = { delay: 0, interval: 0, type: kind, health: maxHealth, reward, speed, count: 1 };
  const origin = { sender, health };
  board.streams.push({ batches: [batch], batch: 0, spawned: 0, wait: war.arrivalTicks * TICK, origin });
  board.emit({ type: 'incoming', kind });
}
