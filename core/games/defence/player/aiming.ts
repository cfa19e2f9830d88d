import { towerKindOf } from '../board.ts';
import type { DefenceCommand } from '../commands.ts';
import { accuracy, ATTACKS } from '../parts/attacks.ts';
import { reachOf } from '../nearby.ts';
import type { Strategy } from '../rules/choices.ts';
import type { Seat } from '../seat.ts';
import type { Tower } from '../state.ts';
import { slows } from '../targeting.ts';
import type { Threat } from './threat.ts';

/** A tower that would hit less often than this at the edge of its range does better to fire at the closest creep. */
const POOR_ACCURACY = 0.5;
/** A hit of more than this share of an escort's health is better spent on the boss. */
const HEAVY_HIT = 0.2;

/** The changes of strategy that suit a wave. Towers that would be out of action while they changed are left alone. */
export function aimsFor(seat: Seat, threats: readonly Threat[]): DefenceCommand[] {
  const { towers, rules } = seat.board;
  if (threats.length === 0 || rules.actionTicks > 0) return [];
  return towers.flatMap((tower) => {
    const usual = towerKindOf(seat.board, tower).strategy;
    if (tower.owner !== seat.index || usual !== 'farthest' || ATTACKS[tower.stats.attack].isUnaimed) return [];
    const strategy = strategyFor(seat, tower, threats);
    const isNew = strategy !== tower.strategy && rules.strategies.includes(strategy);
    return isNew ? { type: 'aim', tower: tower.id, strategy, lock: tower.lock } : [];
  });
}

function strategyFor({ board }: Seat, { stats }: Tower, threats: readonly Threat[]): Strategy {
  // Slowing the same creep again adds nothing.
  if (slows(stats)) return 'random';
  const [bosses, others] = [threats.filter(({ kind }) => kind.boss), threats.filter(({ kind }) => !kind.boss)];
  if (bosses.length > 0 && others.some(({ health }) => stats.damage > health * HEAVY_HIT)) return 'strongest';
  const misses = ({ speed }: Threat): boolean =>
    stats.attack === 'shot' && accuracy(board.rules, stats, speed, reachOf(board, stats.range)) < POOR_ACCURACY;
  return threats.every(misses) ? 'closest' : 'farthest';
}
