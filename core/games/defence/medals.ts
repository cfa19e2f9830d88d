import { elementAt } from '../../element-at.ts';
import type { Medal } from '../../play/records.ts';
import type { Defence } from './defence.ts';

/** Gold for a win without a leak, silver for one with at least half the lives, and bronze for any other. */
export function medalFor({ state, setup }: Defence): Medal | null {
  if (state.outcome !== 'won') return null;
  const { lives } = elementAt(state.boards, 0);
  return lives >= setup.rules.lives ? 'gold' : lives >= setup.rules.lives / 2 ? 'silver' : 'bronze';
}
