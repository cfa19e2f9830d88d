import { runeOfLetter } from '../../core/games/runes/board.ts';
import { startGame } from './games.ts';

/** A board without a combo. */
const QUIET = 'WFELDH/ELDHWF/DHWFEL/WFELDH/ELDHWF';

export const runesOf = (rows: string) =>
  rows
    .replaceAll('/', '')
    .split('')
    .map((letter) => runeOfLetter(letter) ?? null);

export const startRunes = ({ mission, team, seed }) => startGame('runes', { mission, team: team?.split(',') }, seed);

export function battleOf({ mission = '1', team = 'brook,,,,,brook', rows = QUIET, seed = 1 } = {}) {
  const game = startRunes({ mission, team, seed });
  runesOf(rows).forEach((rune, cell) => (game.state.stones[cell]!.rune = rune!));
  return game;
}
