import { elementAt } from '../../../element-at.ts';
import { end, noteStanding } from '../campaign.ts';
import { earn } from '../damage.ts';
import type { Field } from '../field.ts';
import type { War } from '../rules/rules.ts';
import type { DefenceState } from '../state.ts';
import { isAlive, opponentsOf, teamOf } from './seats.ts';

/** A match counts its rounds as the other games count waves. Round 0 is the countdown. */
export function roundLength(war: War, state: DefenceState): number {
  return state.wave === 0 ? war.countdownTicks : war.roundTicks;
}

export function ticksToIncome(war: War, state: DefenceState): number {
  return state.waveStart + roundLength(war, state) - state.tick;
}

/** Pays the income when it is due, and ends the match when the first seat's team is alone, or out. */
export function judgeWar(fields: readonly Field[], war: War): void {
  const { state } = elementAt(fields, 0);
  fields.forEach(noteStanding);
  if (!war.seats.some(({ team }, seat) => team === teamOf(war, 0) && isAlive(state, seat))) return end(fields, 'lost');
  if (opponentsOf(war, state, 0).length === 0) return end(fields, 'won');
  if (ticksToIncome(war, state) > 0) return;

  for (const field of fields) {
    const { board } = field;
    if (board.lives > 0) earn(board, board.income);
    board.tally.waves.push({ leaks: 0, lives: board.lives, money: board.money, income: board.income });
    field.emit({ type: 'waveCleared', wave: state.wave });
  }
  Object.assign(state, { wave: state.wave + 1, waveRunning: true, waveStart: state.tick });
}
