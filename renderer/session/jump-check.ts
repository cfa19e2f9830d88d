import type { Game } from '../../core/play/game.ts';
import type { Session } from './session.ts';

/** For a view: the function that it returns tells whether the session has jumped since it was last called. */
export function jumpCheck({ jumps }: Pick<Session<Game>, 'jumps'>): () => boolean {
  let seen = jumps.peek();
  return () => {
    const before = seen;
    seen = jumps.peek();
    return seen !== before;
  };
}
