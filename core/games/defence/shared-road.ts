import type { Crowd } from './crowd.ts';
import type { Leg, Route, Stretch } from './route.ts';

/** Where two roads run together, the walkers of each wait for those of the other. */

/** A stretch of one road. `offset` added to a progress on the other road gives the same place on this one. */
export interface SharedStretch extends Stretch {
  road: number;
  other: number;
  offset: number;
}

/** In cells, or in progress. */
const TOLERANCE = 1e-6;
/** Roads that go to and fro over each other could share millions of stretches. Past this many, creeps do not wait. */
const MOST_SHARED = 1000;

export function sharedStretches(routes: readonly Route[]): SharedStretch[] {
  const all: SharedStretch[] = [];
  for (const [road, route] of routes.entries())
    for (const [other, otherRoute] of routes.entries()) {
      const found: SharedStretch[] = [];
      for (const leg of road === other ? [] : route.legs) {
        if (all.length + found.length >= MOST_SHARED) break;
        otherRoute.forLegsNear(leg.x + leg.dx / 2, leg.y + leg.dy / 2, leg.length / 2 + TOLERANCE, (otherLeg) => {
          const part = overlap(leg, otherLeg);
          const before =
            part && found.findLast(({ to, offset }) => isClose(to, part.from) && isClose(offset, part.offset));
          if (before) before.to = part.to;
          else if (part && all.length + found.length < MOST_SHARED) found.push({ ...part, road, other });
        });
      }
      all.push(...found);
    }
  return all;
}

function isClose(a: number, b: number): boolean {
  return Math.abs(a - b) <= TOLERANCE;
}

/** Two legs overlap where they lie on one line and are walked the same way, at the same pace and depth. */
function overlap(leg: Leg, other: Leg): Omit<SharedStretch, 'road' | 'other'> | undefined {
  if (leg.length === 0 || leg.underground !== other.underground) return undefined;
  const [span, otherSpan] = [leg.to - leg.from, other.to - other.from];
  const isAlike = isClose(leg.dx / span, other.dx / otherSpan) && isClose(leg.dy / span, other.dy / otherSpan);
  const [x, y] = [other.x - leg.x, other.y - leg.y];
  if (!isAlike || !isClose((x * leg.dy - y * leg.dx) / leg.length, 0)) return undefined;
  const start = leg.from + (span * (x * leg.dx + y * leg.dy)) / (leg.length * leg.length);
  const [from, to] = [Math.max(leg.from, start), Math.min(leg.to, start + otherSpan)];
  // Rounded, so that both roads agree on which of two level creeps is ahead.
  return to - from > TOLERANCE ? { from, to, offset: Math.round((start - other.from) * 1e4) / 1e4 } : undefined;
}

/**
 * Keeps each walker of a crowd a gap behind where the other crowd's were before this move. Both must have been sorted
 * before it. The stretch counts from a gap before its start, so that two roads merge in turn.
 */
export function waitForOthers(crowd: Crowd, others: Crowd, { from, to, offset }: SharedStretch, gap: number): void {
  const { progress, previous, health, id } = crowd.columns;
  const { previous: theirPrevious, health: theirHealth, id: theirId } = others.columns;
  let next = others.firstRowBehind(to + gap - offset);
  let ahead = Infinity;
  for (let row = crowd.firstRowBehind(to); row < crowd.rows; row++) {
    if ((health[row] ?? 0) <= 0) continue;
    const here = previous[row] ?? 0;
    if (here < from - 2 * gap) break;
    for (; next < others.rows; next++) {
      if ((theirHealth[next] ?? 0) <= 0) continue;
      const there = (theirPrevious[next] ?? 0) + offset;
      const isAhead = isClose(there, here) ? (theirId[next] ?? 0) < (id[row] ?? 0) : there > here;
      if (!isAhead || there < from - gap) break;
      ahead = there;
    }
    progress[row] = Math.max(here, Math.min(progress[row] ?? 0, ahead - gap));
  }
}
