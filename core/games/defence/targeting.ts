import { pickFrom } from '../../play/random.ts';
import { creepKindOf, type Board } from './board.ts';
import type { Columns, Creep } from './creep.ts';
import { currentSpeed } from './movement.ts';
import { coverageOf, isInRange, rowsOn } from './nearby.ts';
import type { Stretch } from './route.ts';
import type { Strategy } from './rules/choices.ts';
import type { Tower } from './state.ts';

type Ranked = Exclude<Strategy, 'random'>;

/** A column times a sign, which no creep's rank is above. For most strategies it is the rank. */
const CEILINGS: Record<Ranked, { column: keyof Columns; sign: number }> = {
  farthest: { column: 'progress', sign: 1 },
  last: { column: 'progress', sign: -1 },
  strongest: { column: 'health', sign: 1 },
  weakest: { column: 'health', sign: -1 },
  fastest: { column: 'speed', sign: 1 },
  closest: { column: 'progress', sign: 0 },
};

export function chooseTarget(board: Board, tower: Tower): Creep | undefined {
  const { creeps } = board;
  if (creeps.size === 0) return undefined;
  const locked = tower.lock && tower.target !== null ? creeps.get(tower.target) : undefined;
  if (locked && isInRange(board, tower, locked.progress)) return locked;
  const { strategy } = tower;
  const { whole, inner } = coverageOf(board, tower);
  if (strategy === 'random') return anyOn(board, tower, whole);
  // In a crowd the closest creep is nearly always close by, and the rest need not be measured.
  return (
    (strategy === 'closest' ? bestOn(board, tower, inner, strategy) : undefined) ??
    bestOn(board, tower, whole, strategy)
  );
}

function anyOn(board: Board, tower: Tower, stretches: readonly Stretch[]): Creep | undefined {
  const { creeps } = board;
  // Sorting the whole crowd is linear and serves every tower this tick; sorting those in range is neither.
  creeps.sort();
  const rows = rowsOn(creeps, stretches, (progress) => isInRange(board, tower, progress));
  const row = pickFrom(board.state.random, rows);
  return row === undefined ? undefined : creeps.at(row);
}

/** The creep in range with the highest rank; of equals, the one that entered the board first. */
function bestOn(board: Board, tower: Tower, stretches: readonly Stretch[], strategy: Ranked): Creep | undefined {
  const { creeps } = board;
  const { progress, health, id } = creeps.columns;
  const { column, sign } = CEILINGS[strategy];
  const ceilings = creeps.columns[column];
  let best = -1;
  let bestRank = -Infinity;
  let bestId = Infinity;
  for (const { from, to } of stretches) {
    let end = creeps.firstRowShortOf(from);
    for (let row = creeps.firstRowBehind(to); row < end; row++) {
      const ceiling = sign * (ceilings[row] ?? 0);
      if (ceiling < bestRank) continue;
      const reached = progress[row] ?? 0;
      if (reached < from || reached > to || (health[row] ?? 0) <= 0) continue;
      const rank = rankOf(board, tower, strategy, row, ceiling);
      const isBetter = rank > bestRank || (rank === bestRank && (id[row] ?? 0) < bestId);
      if (!isBetter || !isInRange(board, tower, reached)) continue;
      best = row;
      bestRank = rank;
      bestId = id[row] ?? 0;
      // The rows are by progress, so none much further down can beat this one.
      if (strategy === 'farthest') end = Math.min(end, creeps.firstRowShortOf(reached));
    }
    if (strategy === 'farthest' && best >= 0) break;
  }
  return best < 0 ? undefined : creeps.at(best);
}

function rankOf(board: Board, tower: Tower, strategy: Ranked, row: number, ceiling: number): number {
  const { creeps } = board;
  if (strategy === 'closest') return -board.route.squaredDistance(creeps.columns.progress[row] ?? 0, tower.x, tower.y);
  if (strategy !== 'fastest') return ceiling;
  // A slowing tower would otherwise fix on the one creep that it can never slow.
  if (tower.stats.slowTime > 0 && creepKindOf(board, creeps.at(row)).slowImmune) return -1;
  return currentSpeed(creeps.columns, row, board.rules.wholeSpeeds);
}
