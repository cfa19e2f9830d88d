import { pickFrom } from '../../../play/random.ts';
import type { Board } from '../board.ts';
import type { War } from '../rules/rules.ts';

/** Where the creeps of a match go. Boards are numbered clockwise. */

/** The living boards of the other teams, in order. */
export function opponentsOf({ state, team }: Board): Board[] {
  return state.boards.filter((other) => other.team !== team && other.lives > 0);
}

/** The first of some boards that comes after another, going round the table. */
function nextAmong(boards: Board[], { index }: Board): Board[] {
  return [...boards.filter((other) => other.index > index), ...boards].slice(0, 1);
}

/** Every board that a creep sent now from `home` could arrive on. */
export function possibleTargets({ sending }: War, home: Board): Board[] {
  const opponents = opponentsOf(home);
  if (sending === 'next') return nextAmong(opponents, home);
  return sending === 'team' ? opponents.slice(0, 1) : opponents;
}

/** The boards that each get a copy of a sent creep. */
export function destinationsOfSent(war: War, home: Board): Board[] {
  const targets = possibleTargets(war, home);
  if (war.sending !== 'random') return targets;
  const chosen = pickFrom(home.state.random, targets);
  return chosen ? [chosen] : [];
}

/** Where a creep that has escaped walks next; undefined if it is dropped. It never visits its sender's team. */
export function destinationOfEscaped({ sending }: War, home: Board, from: Board): Board | undefined {
  const opponents = opponentsOf(home);
  if (sending === 'all') return opponents.find((board) => board === from);
  return sending === 'random' ? pickFrom(home.state.random, opponents) : nextAmong(opponents, from)[0];
}
