import { Defence } from '../../core/games/defence/defence.ts';
import { GAMES, playOut } from '../support/games.ts';
import { inTurns, msEach } from './timing.ts';

/** Whole games of the shipped config, with the computer in every seat and a new seed each time. */
export async function benchGames() {
  const wholeGame = (id: 'classic' | 'survivor' | 'wars') => {
    const { setup } = GAMES[id].start();
    let seed = 0;
    return () => {
      const game = new Defence({ ...setup, seed: ++seed });
      return 1000 / msEach(1, () => playOut(game, 'auto'));
    };
  };
  const games = { classic: wholeGame('classic'), survivor: wholeGame('survivor'), wars: wholeGame('wars') };
  return { perSecond: await inTurns(games, { warmUp: 0, rounds: 3 }) };
}
