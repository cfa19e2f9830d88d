import type { Board, Coverage } from './board.ts';
import type { Crowd } from './crowd.ts';
import type { Stretch } from './route.ts';
import type { Tower } from './state.ts';

const INNER_SHARE = 0.4;

/** The rows of the living creeps on some stretches of the path, given from the exit back, that pass a test. */
export function rowsOn(
  creeps: Crowd,
  stretches: readonly Stretch[],
  test: (progress: number) => boolean = () => true,
): number[] {
  const { progress, health } = creeps.columns;
  const found: number[] = [];
  for (const { from, to } of stretches) {
    const end = creeps.firstRowShortOf(from);
    for (let row = creeps.firstRowBehind(to); row < end; row++) {
      const reached = progress[row] ?? 0;
      if (reached >= from && reached <= to && (health[row] ?? 0) > 0 && test(reached)) found.push(row);
    }
  }
  return found;
}

/** The parts of the path within `radius` of a point, from the exit back, which is the order of the creeps. */
export function stretchesNear({ route }: Board, x: number, y: number, radius: number): Stretch[] {
  return route.stretchesWithin(x, y, radius).reverse();
}

/** The parts of the path that a tower reaches. A loaded tower asks every tick, so they are remembered. */
export function coverageOf(board: Board, tower: Tower): Coverage {
  const { range } = tower.stats;
  let known = board.coverage.get(tower);
  if (known?.range !== range) {
    const within = (radius: number): Stretch[] => stretchesNear(board, tower.x, tower.y, radius);
    const reach = reachOf(board, range);
    known = { range, whole: within(reach), inner: within(reach * INNER_SHARE) };
    board.coverage.set(tower, known);
  }
  return known;
}

/** How far from a tower a creep's centre can be. */
export function reachOf({ rules }: Pick<Board, 'rules'>, range: number): number {
  return rules.rangeTest === 'touching' ? range + rules.creepRadius : range;
}

/** Whether a creep at a progress is in a tower's range. */
export function isInRange(board: Board, tower: Tower, progress: number): boolean {
  const reach = reachOf(board, tower.stats.range);
  const squared = board.route.squaredDistance(progress, tower.x, tower.y);
  return board.rules.rangeTest === 'touching' ? squared <= reach * reach : squared < reach * reach;
}
