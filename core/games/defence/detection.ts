import { creepKindOf, type Board } from './board.ts';
import type { Creep } from './creep.ts';
import { reachOf } from './nearby.ts';
import { Route, type Stretch } from './route.ts';
import type { Tower } from './state.ts';

/** Whether towers can aim at a creep. Blasts, pulses and stray shots hit a hidden one all the same. */
export function isVisible(board: Board, creep: Creep): boolean {
  if (!board.hasHiddenKinds || !creepKindOf(board, creep).hidden) return true;
  const { progress } = creep;
  return board.detected.get(creep.crowd.route)?.some(({ from, to }) => from <= progress && progress <= to) ?? false;
}

/** The parts of a route that some towers reach, joined where they overlap. */
export function stretchesReached(
  board: Board,
  route: Route,
  towers: readonly Pick<Tower, 'x' | 'y' | 'stats'>[],
): Stretch[] {
  const all = towers.flatMap(({ x, y, stats }) => route.stretchesWithin(x, y, reachOf(board, stats.range)));
  const joined: Stretch[] = [];
  for (const stretch of all.sort((a, b) => a.from - b.from)) {
    const last = joined.at(-1);
    if (last && stretch.from <= last.to) last.to = Math.max(last.to, stretch.to);
    else joined.push(stretch);
  }
  return joined;
}
