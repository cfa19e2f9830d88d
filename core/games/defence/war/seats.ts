import { elementAt } from '../../../element-at.ts';
import { pickFrom } from '../../../play/random.ts';
import type { War } from '../rules/rules.ts';
import type { DefenceState } from '../state.ts';

/** Who is in a match, and where its creeps go. Seats are numbered clockwise. */

export function isAlive(state: DefenceState, seat: number): boolean {
  return elementAt(state.boards, seat).lives > 0;
}

export function teamOf(war: War, seat: number): number {
  return elementAt(war.seats, seat).team;
}

/** The living opponents of a seat, in seat order. */
export function opponentsOf(war: War, state: DefenceState, seat: number): number[] {
  return war.seats
    .map((_, other) => other)
    .filter((other) => teamOf(war, other) !== teamOf(war, seat) && isAlive(state, other));
}

/** The first of some seats that comes after `seat`, going round the table. */
function nextAmong(seats: number[], seat: number): number[] {
  return [...seats.filter((other) => other > seat), ...seats].slice(0, 1);
}

/** Every board that a creep sent now could arrive on. */
export function possibleTargets(war: War, state: DefenceState, sender: number): number[] {
  const opponents = opponentsOf(war, state, sender);
  if (war.sending === 'next') return nextAmong(opponents, sender);
  return war.sending === 'team' ? opponents.slice(0, 1) : opponents;
}

/** The boards that each get a copy of a sent creep. */
export function destinationsOfSent(war: War, state: DefenceState, sender: number): number[] {
  const targets = possibleTargets(war, state, sender);
  return war.sending === 'random' ? [pickFrom(state.random, targets) ?? []].flat() : targets;
}

/** Where a creep that has escaped from a board walks next; undefined if it is dropped. It never visits its sender. */
export function destinationOfEscaped(war: War, state: DefenceState, sender: number, from: number): number | undefined {
  const opponents = opponentsOf(war, state, sender);
  if (war.sending === 'all') return opponents.find((seat) => seat === from);
  return war.sending === 'random' ? pickFrom(state.random, opponents) : nextAmong(opponents, from)[0];
}
