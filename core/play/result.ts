import type { Game } from './game.ts';
import { hashOf } from './hash.ts';

/** How a game without a screen came out. */
export interface Result {
  outcome: 'won' | 'lost' | 'stopped';
  ticks: number;
  score: number;
  hash: string;
}

export function resultOf({ outcome, tick, score, state }: Game): Result {
  return { outcome: outcome === 'playing' ? 'stopped' : outcome, ticks: tick, score, hash: hashOf(state) };
}
