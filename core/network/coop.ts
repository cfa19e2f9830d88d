import type { Rules } from '../games/defence/rules/rules.ts';
import { scaled } from '../games/defence/rules/waves.ts';

/**
 * What each player after the first adds to the team's starting money and to its rewards, to make up for purses that
 * cannot be pooled. A whole purse each makes missions trivial, and the bare rewards make Survivor hopeless for four.
 */
const FOR_EACH_PARTNER = { money: 1 / 3, rewards: 0.05 };

/** Puts `count` people at the one board of a game that was made for one. */
export function coopRules(rules: Rules, count: number): Rules {
  const factor = 1 + FOR_EACH_PARTNER.rewards * (count - 1);
  const raised = <T extends { reward: number }>(paying: T): T => ({
    ...paying,
    reward: scaled(paying.reward, factor, 0),
  });
  return {
    ...rules,
    seats: Array.from({ length: count }, () => ({ team: 0, board: 0, isComputer: false, shop: null })),
    money: purseOfEach(rules, count),
    creeps: rules.creeps.map(raised),
    waves: { ...rules.waves, waves: rules.waves.waves.map(({ batches }) => ({ batches: batches.map(raised) })) },
  };
}

/** A share of the team's starting money, but enough for a tower if one player alone could buy one. */
function purseOfEach({ money, towers }: Rules, count: number): number {
  const share = Math.round((money * (1 + FOR_EACH_PARTNER.money * (count - 1))) / count);
  return Math.max(share, Math.min(money, ...towers.map(({ cost }) => cost)));
}
