import { FIRST_SEAT, type Game } from './game.ts';
import { hashOf } from './hash.ts';

/** How a game without a screen came out. */
export interface Result {
  outcome: 'won' | 'lost' | 'stopped';
  ticks: number;
  score: number;
  hash: string;
}

/** The one hash of a game's state. It equals the hash of the snapshot that a recording stores for that moment. */
export function stateHash(game: Game): string {
  return hashOf(game.snapshot());
}

export function resultOf(game: Game, seat = FIRST_SEAT): Result {
  const outcome = game.outcomeFor(seat);
  return {
    outcome: outcome === 'playing' ? 'stopped' : outcome,
    ticks: game.tick,
    score: game.scoreFor(seat),
    hash: stateHash(game),
  };
}
