import type { Medal } from '../../play/records.ts';
import { ROUNDING_GUARD } from './quantities.ts';
import type { Rules } from './rules/rules.ts';

const USUAL_SHARES = { silver: 0.5, gold: 1 };

/** The least lives that a winner has to keep. */
export function livesFor(medal: 'silver' | 'gold', { lives, medals = USUAL_SHARES }: Rules): number {
  return Math.max(1, Math.ceil(lives * medals[medal] - ROUNDING_GUARD));
}

/** Any win is worth bronze. */
export function medalFor({ lives, rules }: { lives: number; rules: Rules }): Medal {
  return lives >= livesFor('gold', rules) ? 'gold' : lives >= livesFor('silver', rules) ? 'silver' : 'bronze';
}
