import type { Point } from '../../formats/map-file.ts';
import { TICK } from './quantities.ts';
import type { DefenceRefusal } from './refusals.ts';
import { pay, priceRefusal, type Seat } from './seat.ts';
import { chooseTarget } from './targeting.ts';
import { fire } from './tower-tick.ts';
import { resetWork } from './work-limit.ts';

/** Why a spell cannot be cast anywhere just now, or null. */
export function spellRefusal(seat: Seat, index: number): DefenceRefusal | null {
  const spell = seat.board.rules.spells[index];
  if (!spell) return { code: 'noSuchSpell' };
  const left = seat.cooldowns[index] ?? 0;
  return left > 0 ? { code: 'coolingDown', left } : priceRefusal(seat, spell.cost);
}

/** A spell attacks once, as a tower would that stood where it is aimed. */
export function cast(seat: Seat, index: number, { x, y }: Point): DefenceRefusal | null {
  const { board } = seat;
  const spell = board.rules.spells[index];
  const refusal = spellRefusal(seat, index);
  if (refusal || !spell) return refusal;
  if (x < 0 || y < 0 || x > board.map.width || y > board.map.height) return { code: 'outsideField' };
  const shooter = { x, y, strategy: spell.strategy, lock: false, target: null, focus: 0 };
  const target = chooseTarget(board, shooter, spell.stats);
  if (!target) return { code: 'noTarget' };

  resetWork(board);
  pay(seat, spell.cost);
  seat.cooldowns[index] = spell.cooldown;
  board.emit({ type: 'cast', spell: index, at: { x, y } });
  fire(board, shooter, spell.stats, { owner: seat.index, tower: null, kind: null, look: spell.look }, target);
  board.creeps.applyShifts();
  return null;
}

/** Spells recharge only while creeps are coming, or waiting between waves would be free power. */
export function tickCooldowns({ board: { state, rules }, cooldowns }: Seat): void {
  if (!state.waveRunning && !rules.sandbox) return;
  cooldowns.forEach((left, index) => (cooldowns[index] = Math.max(0, left - TICK)));
}
