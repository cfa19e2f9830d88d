import { pickFrom } from '../../play/random.ts';
import { creepKindOf, type Board, type Coverage } from './board.ts';
import type { Columns, Creep } from './creep.ts';
import type { Crowd } from './crowd.ts';
import { isVisible } from './detection.ts';
import { currentSpeed } from './movement.ts';
import { coverageOf, isInRange, rowsOn } from './nearby.ts';
import { effectRule } from './parts/effects.ts';
import type { Stretch } from './route.ts';
import type { Strategy } from './rules/choices.ts';
import type { Tower } from './state.ts';
import type { Stats } from './units/kinds.ts';

/** A tower, or the spot at which a spell is aimed. */
export type Shooter = Pick<Tower, 'x' | 'y' | 'strategy' | 'lock' | 'target' | 'focus'>;

type Ranked = Exclude<Strategy, 'random'>;

interface Search {
  board: Board;
  shooter: Shooter;
  stats: Stats;
  /** Creeps that it is firing at already. */
  taken: readonly Creep[];
}

interface Candidate {
  creep: Creep;
  rank: number;
}

/** A column times a sign, which no creep's rank is above. For most strategies it is the rank. */
const CEILINGS: Record<Ranked, { column: keyof Columns; sign: number }> = {
  farthest: { column: 'progress', sign: 1 },
  last: { column: 'progress', sign: -1 },
  strongest: { column: 'health', sign: 1 },
  weakest: { column: 'health', sign: -1 },
  fastest: { column: 'speed', sign: 1 },
  closest: { column: 'progress', sign: 0 },
};

const NONE: readonly Creep[] = [];

export function holdsTarget({ effects }: Stats): boolean {
  return effects.some((effect) => effectRule(effect).holdsTarget);
}

export function chooseTarget(board: Board, shooter: Shooter, stats: Stats, taken = NONE): Creep | undefined {
  if (board.creeps.size === 0) return undefined;
  const search = { board, shooter, stats, taken };
  const crowds = board.creeps.reachedBy(stats.hits);
  const held = shooter.target !== null && (shooter.lock || holdsTarget(stats)) && board.creeps.get(shooter.target);
  if (held && crowds.includes(held.crowd) && !held.isUnderground && canTarget(search, held.crowd, held.row))
    return held;

  const { strategy } = shooter;
  if (strategy === 'random') return pickAny(search, crowds);
  // In a crowd the closest creep is nearly always close by, and the rest need not be measured.
  const near = strategy === 'closest' ? bestAmong(search, crowds, 'inner', strategy) : undefined;
  return near ?? bestAmong(search, crowds, 'whole', strategy);
}

function bestAmong(
  search: Search,
  crowds: readonly Crowd[],
  part: keyof Coverage,
  strategy: Ranked,
): Creep | undefined {
  const { board, shooter, stats } = search;
  const isByPlace = strategy === 'farthest' || strategy === 'last';
  let best: Candidate | undefined;
  for (const crowd of crowds) {
    if (crowd.size === 0) continue;
    const stretches = coverageOf(board, shooter, stats.range, crowd.route)[part];
    const found = stretches.length > 0 && bestOn(search, crowd, stretches, strategy, isByPlace ? undefined : best);
    if (!found) continue;
    // First and last go by the distance left, so a shorter road counts as starting further along.
    if (isByPlace) found.rank += CEILINGS[strategy].sign * (board.creeps.longestRoad - crowd.route.end);
    if (!best || found.rank > best.rank || (found.rank === best.rank && found.creep.id < best.creep.id)) best = found;
  }
  return best?.creep;
}

function canTarget({ board, shooter, stats, taken }: Search, crowd: Crowd, row: number): boolean {
  const squared = crowd.route.squaredDistance(crowd.columns.progress[row] ?? 0, shooter.x, shooter.y);
  if (!isInRange(board, stats.range, squared)) return false;
  // Only now is the creep's object touched, which in a large crowd is rarely in the cache.
  if (!board.hasHiddenKinds && taken.length === 0) return true;
  const creep = crowd.at(row);
  return isVisible(board, creep) && !taken.includes(creep);
}

function pickAny(search: Search, crowds: readonly Crowd[]): Creep | undefined {
  const { board, shooter, stats } = search;
  const inRange: Creep[] = [];
  for (const crowd of crowds) {
    // Sorting the whole crowd is linear and serves every tower this tick; sorting those in range is neither.
    crowd.sort();
    for (const row of rowsOn(crowd, coverageOf(board, shooter, stats.range, crowd.route).whole))
      if (canTarget(search, crowd, row)) inRange.push(crowd.at(row));
  }
  return pickFrom(board.state.random, inRange);
}

/** The creep in range with the highest rank; of equals, the one that entered the board first. It must beat `rival`. */
function bestOn(
  search: Search,
  crowd: Crowd,
  stretches: readonly Stretch[],
  strategy: Ranked,
  rival: Candidate | undefined,
): Candidate | undefined {
  const { progress, health, id } = crowd.columns;
  const { column, sign } = CEILINGS[strategy];
  const ceilings = crowd.columns[column];
  let best = -1;
  let bestRank = rival ? rival.rank : -Infinity;
  let bestId = rival ? rival.creep.id : Infinity;
  for (const { from, to } of stretches) {
    let end = crowd.firstRowShortOf(from);
    for (let row = crowd.firstRowBehind(to); row < end; row++) {
      // Nearly every row is passed over here, and a loop that calls nothing is several times quicker.
      while (row < end && sign * (ceilings[row] ?? 0) < bestRank) row++;
      if (row === end) break;
      const ceiling = sign * (ceilings[row] ?? 0);
      if (ceiling === bestRank && (id[row] ?? 0) > bestId) continue;
      const reached = progress[row] ?? 0;
      if (reached < from || reached > to || (health[row] ?? 0) <= 0) continue;
      const rank = rankOf(search, crowd, strategy, row, ceiling);
      const isBetter = rank > bestRank || (rank === bestRank && (id[row] ?? 0) < bestId);
      if (!isBetter || !canTarget(search, crowd, row)) continue;
      best = row;
      bestRank = rank;
      bestId = id[row] ?? 0;
      // The rows are by progress, so none much further down can beat this one.
      if (strategy === 'farthest') end = Math.min(end, crowd.firstRowShortOf(reached));
    }
    if (strategy === 'farthest' && best >= 0) break;
  }
  return best < 0 ? undefined : { creep: crowd.at(best), rank: bestRank };
}

function rankOf(
  { board, shooter, stats }: Search,
  crowd: Crowd,
  strategy: Ranked,
  row: number,
  ceiling: number,
): number {
  const { columns, route } = crowd;
  if (strategy === 'closest') return -route.squaredDistance(columns.progress[row] ?? 0, shooter.x, shooter.y);
  if (strategy !== 'fastest') return ceiling;
  // A slowing tower would otherwise fix on the one creep that it can never slow.
  if (slows(stats) && creepKindOf(board, crowd.at(row)).slowImmune) return -1;
  return currentSpeed(columns, row, board.rules.roundsDown);
}

export function slows({ effects }: Stats): boolean {
  return effects.some((effect) => effect.kind === 'slow' && effect.seconds > 0);
}
