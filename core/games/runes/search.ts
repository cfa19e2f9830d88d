import { ALL_CELLS, areNeighbours, CELLS, COLUMNS, findCombos, RUNES, settle, type Combo, type Rune } from './board.ts';
import { burningCells, leavesTrace } from './drift.ts';
import { livingFoes } from './fight.ts';
import { feeds } from './formulas.ts';
import type { Standing } from './model.ts';
import { has } from './powers.ts';

type Board = (Rune | null)[];

interface Line {
  board: Board;
  path: number[];
  penalty: number;
  /** What the board is worth as it stands, and that with the promise of the pairs on it. */
  worth: number;
  promise: number;
}

/** What a quick hand can do within the time, and what anyone can read off the board and follow. */
export const PATHS = { expert: { steps: 22, diagonals: true }, hint: { steps: 12, diagonals: false } };
const BEAM_WIDTH = 90;
const WORTH = {
  combo: 100,
  fedStone: 6,
  attackAll: 90,
  neededHeart: 25,
  shieldBroken: 800,
  pair: 7,
  hazard: 45,
  step: 1,
};
const NEIGHBOURS = ALL_CELLS.map((cell) => ALL_CELLS.filter((other) => areNeighbours(cell, other)));

/** The combos that a board makes for certain: with its cascades, but without the stones that will fall in. */
export function sureCombos(start: Board): Combo[] {
  const [board, all] = [[...start], [] as Combo[]];
  for (let combos = findCombos(board); combos.length > 0; combos = findCombos(board)) {
    all.push(...combos);
    for (const { cells } of combos) for (const cell of cells) board[cell] = null;
    settle(board);
  }
  return all;
}

function appraiser(battle: Standing): (board: Board) => number {
  const { setup, state } = battle;
  const need = 1 - state.health / state.maxHealth;
  const fed = new Map(
    RUNES.map((rune) => [rune, setup.team.filter((member) => member && feeds(battle, rune, member.attribute)).length]),
  );
  const shield =
    Math.max(0, ...livingFoes(battle).map(({ enemy }) => enemy.comboShield)) / (has(battle, 'doubleCombos') ? 2 : 1);
  const { attackAll } = setup.mission;
  return (board) => {
    const combos = sureCombos(board);
    const bonus = shield > 0 && combos.length >= shield ? WORTH.shieldBroken : 0;
    return combos.reduce((sum, { rune, cells: { length } }) => {
      const members = fed.get(rune) ?? 0;
      const sweep = attackAll > 0 && length >= attackAll && members > 0 ? WORTH.attackAll : 0;
      return (
        sum +
        WORTH.combo +
        sweep +
        length * (members * WORTH.fedStone + (rune === 'heart' ? need * WORTH.neededHeart : 0))
      );
    }, bonus);
  };
}

function pairsOn(board: Board): number {
  let pairs = 0;
  for (let cell = 0; cell < CELLS; cell++)
    pairs +=
      Number(board[cell] === board[cell + COLUMNS]) + Number(cell % COLUMNS > 0 && board[cell] === board[cell - 1]);
  return pairs;
}

/** A beam search for a good drift: the cell to pick up, and then each to move to. Empty if the board is best left alone. */
export function findDrift(battle: Standing, { steps, diagonals } = PATHS.expert): number[] {
  const { stones } = battle.state;
  const appraise = appraiser(battle);
  const isHarmless = has(battle, 'soothe');
  const [burning, traces] = [burningCells(battle), leavesTrace(battle)];
  const isFree = (cell: number): boolean => !stones[cell]?.weathered;
  const board = stones.map((stone) => stone?.rune ?? null);

  const extended = (line: Line, from: number, to: number): Line => {
    const next = line.board.with(from, line.board[to] ?? null).with(to, line.board[from] ?? null);
    const burns = !isHarmless && (burning.includes(to) || (traces && line.path.includes(to)));
    const penalty = line.penalty + WORTH.step + (burns ? WORTH.hazard : 0);
    const worth = appraise(next) - penalty;
    return { board: next, path: [...line.path, to], penalty, worth, promise: worth + WORTH.pair * pairsOn(next) };
  };

  let best: Line = { board, path: [], penalty: 0, worth: appraise(board), promise: 0 };
  let beam = ALL_CELLS.filter(isFree).map((cell) => ({ ...best, path: [cell] }));
  for (let length = 0; length < steps; length++) {
    const lines = beam.flatMap((line) => {
      const from = line.path.at(-1) ?? 0;
      return (NEIGHBOURS[from] ?? [])
        .filter(
          (to) => to !== line.path.at(-2) && isFree(to) && (diagonals || [1, COLUMNS].includes(Math.abs(to - from))),
        )
        .map((to) => extended(line, from, to));
    });
    best = lines.reduce((a, b) => (b.worth > a.worth ? b : a), best);
    // Many lines differ only in the way they came; one for each cell and worth keeps the beam varied.
    const distinct = new Map(lines.map((line) => [line.promise * CELLS + (line.path.at(-1) ?? 0), line]));
    beam = [...distinct.values()].sort((a, b) => b.promise - a.promise).slice(0, BEAM_WIDTH);
  }
  return best.path;
}
