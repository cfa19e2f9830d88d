import { elementAt } from '../../../element-at.ts';
import { LIMITS } from '../../../formats/limits.ts';
import { pay, priceRefusal } from '../construction.ts';
import type { CreepRecord } from '../creep.ts';
import { creepKindOf, type Field } from '../field.ts';
import { TICK } from '../quantities.ts';
import type { War } from '../rules/rules.ts';
import { destinationOfEscaped, destinationsOfSent } from './seats.ts';

/** Whether a send now would only be too soon after the last, which is nothing to tell a person off for. */
export function isSendPending({ board }: Field): boolean {
  return board.sendWait > 0 || board.sendingWave !== null;
}

export function send(fields: readonly Field[], field: Field, kind: number, asWave: boolean): string | null {
  const { war, creeps } = field.rules;
  const price = creeps[kind]?.price;
  if (!war || price === undefined) return 'No such creep can be sent';
  if (field.state.wave === 0) return 'Wait for the countdown to end';
  const refusal = priceRefusal(field, price) ?? (isSendPending(field) ? 'Still sending' : null);
  if (refusal) return refusal;

  dispatch(fields, field, war, kind);
  field.board.sendWait = war.gap;
  if (asWave && war.waveSize > 1) field.board.sendingWave = { kind, left: war.waveSize - 1 };
  return null;
}

/** Sends the next creeps of a wave, for as long as there is money for them. */
export function continueWave(fields: readonly Field[], field: Field, war: War): void {
  const { board } = field;
  board.sendWait -= TICK;
  for (let wave = board.sendingWave; wave && board.sendWait <= 0; wave = board.sendingWave) {
    const canPay = board.lives > 0 && priceRefusal(field, creepKindOf(field, wave).price) === null;
    if (canPay) {
      dispatch(fields, field, war, wave.kind);
      board.sendWait += war.gap;
    }
    if (!canPay || --wave.left === 0) board.sendingWave = null;
  }
  board.sendWait = Math.max(0, board.sendWait);
}

/** The health that a creep sent now has. */
export function healthOfSent({ state }: Field, war: War, usual: number): number {
  let health = usual;
  for (let round = war.overtimeRound; round < state.wave && health < LIMITS.amount; round++)
    health *= 1 + war.overtimeGrowth;
  return Math.min(LIMITS.amount, Math.round(health));
}

/** Price and income count once, however many copies go out. */
function dispatch(fields: readonly Field[], field: Field, war: War, kind: number): void {
  const { price, income, health } = creepKindOf(field, { kind });
  const { board } = field;
  pay(field, price);
  board.income = Math.min(LIMITS.amount, board.income + income);
  board.tally.sent++;
  const maxHealth = healthOfSent(field, war, health);
  for (const seat of destinationsOfSent(war, field.state, field.index)) {
    announce(elementAt(fields, seat), war, { kind, sender: field.index, health: maxHealth, maxHealth });
  }
}

/** An escaped creep lives on with the health that it has left, and without its slow. */
export function passOn(
  fields: readonly Field[],
  from: Field,
  war: War,
  { kind, sender, health, maxHealth }: CreepRecord,
): void {
  const seat = sender === null ? undefined : destinationOfEscaped(war, from.state, sender, from.index);
  if (seat !== undefined) announce(elementAt(fields, seat), war, { kind, sender, health, maxHealth });
}

function announce(field: Field, war: War, creep: Pick<CreepRecord, 'kind' | 'sender' | 'health' | 'maxHealth'>): void {
  const { speed, bounty } = creepKindOf(field, creep);
  const batch = { delay: 0, interval: 0, type: creep.kind, health: creep.maxHealth, reward: bounty, speed, count: 1 };
  const origin = { sender: creep.sender, health: creep.health };
  field.board.streams.push({ batches: [batch], batch: 0, spawned: 0, wait: war.arrivalTicks * TICK, origin });
  field.emit({ type: 'incoming', kind: creep.kind });
}
