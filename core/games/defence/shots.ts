import type { Board } from './board.ts';
import type { Creep } from './creep.ts';
import { Crowd } from './crowd.ts';
import { strike } from './damage.ts';
import { rowsOn, stretchesNear } from './nearby.ts';
import { compareRows } from './ranking.ts';
import { lengthOf, pointOn, type Route } from './route.ts';
import type { Shot } from './state.ts';
import { hasWorkLeft } from './work-limit.ts';

/** Testing whether a shot touches a creep is this share of the work of hitting one. */
const WORK_OF_A_TEST = 1 / 8;

interface Contact {
  creep: Creep;
  /** Within the tick, from 0 to 1. */
  time: number;
}

/** Flies every straight shot for one tick. `longestMove` is the most progress that any creep made in it. */
export function flyShots(board: Board, longestMove: number): void {
  if (board.shots.length > 0) board.shots = board.shots.filter((shot) => fly(board, shot, longestMove));
}

/** Returns whether the shot is still in the air. */
function fly(board: Board, shot: Shot, longestMove: number): boolean {
  const duration = Math.min(1, shot.flightLeft);
  let contact: Contact | undefined;
  for (const crowd of board.creeps.reachedBy(shot.payload.hits)) {
    const found =
      crowd.size === 0 || !hasWorkLeft(board) ? undefined : firstStruck(board, crowd, shot, duration, longestMove);
    if (found && found.time < (contact?.time ?? Infinity)) contact = found;
  }
  const flown = contact?.time ?? duration;
  const from = { x: shot.x, y: shot.y };
  shot.x += shot.dx * flown;
  shot.y += shot.dy * flown;
  shot.flightLeft -= 1;
  if (!contact && shot.flightLeft > 0) return true;
  board.emit({ type: 'shotEnded', look: shot.payload.look, from, at: { x: shot.x, y: shot.y } });
  if (contact) strike(board, shot.payload, contact.creep, shot, { x: shot.dx, y: shot.dy });
  return false;
}

/** Of creeps that a shot touches at the same moment, it strikes the one furthest along. */
function firstStruck(
  board: Board,
  crowd: Crowd,
  shot: Shot,
  duration: number,
  longestMove: number,
): Contact | undefined {
  const { columns, route } = crowd;
  const radius = board.rules.creepRadius + board.rules.shotRadius;
  const half = duration / 2;
  const sweep = lengthOf(shot.dx, shot.dy) * half + radius;
  const stretches = stretchesNear(route, shot.x + shot.dx * half, shot.y + shot.dy * half, sweep);
  // A creep that is now past a stretch may have crossed it in this tick.
  for (const stretch of stretches) stretch.to += longestMove;

  let struck = -1;
  let earliest = Infinity;
  const rows = rowsOn(crowd, stretches);
  board.workLeft -= rows.length * WORK_OF_A_TEST;
  for (const row of rows) {
    const time = contactTime(route, shot, columns.previous[row] ?? 0, columns.progress[row] ?? 0, radius);
    if (time <= duration && (time < earliest || (time === earliest && compareRows(columns, row, struck) < 0))) {
      struck = row;
      earliest = time;
    }
  }
  return struck < 0 ? undefined : { creep: crowd.at(struck), time: earliest };
}

/**
 * When in the tick, from 0 to 1, a shot first touches a creep that went from `previous` to `progress`; Infinity if it
 * does not. Both are moving, and the creep may turn corners, so each leg that it crossed is tested on its own.
 */
function contactTime(route: Route, shot: Shot, previous: number, progress: number, radius: number): number {
  const moved = progress - previous;
  if (moved === 0) {
    if (route.isUnderground(progress)) return Infinity;
    const { x, y } = route.pointAt(progress);
    return firstContact(x - shot.x, y - shot.y, -shot.dx, -shot.dy, radius);
  }
  const last = route.legAt(progress);
  for (let index = route.legAt(previous); index <= last; index++) {
    const leg = route.leg(index);
    const entered = Math.max(leg.from, previous);
    const start = (entered - previous) / moved;
    const end = (Math.min(leg.to, progress) - previous) / moved;
    const at = pointOn(leg, entered);
    const pace = moved / (leg.to - leg.from);
    const gapX = at.x - shot.x - shot.dx * start;
    const gapY = at.y - shot.y - shot.dy * start;
    const time = start + firstContact(gapX, gapY, leg.dx * pace - shot.dx, leg.dy * pace - shot.dy, radius);
    if (time <= end && !leg.underground) return time;
  }
  return Infinity;
}

/** When a gap that changes at a steady rate first shrinks to `radius`. */
function firstContact(gapX: number, gapY: number, rateX: number, rateY: number, radius: number): number {
  const clearance = gapX * gapX + gapY * gapY - radius * radius;
  if (clearance <= 0) return 0;
  const closing = -(gapX * rateX + gapY * rateY);
  const rate = rateX * rateX + rateY * rateY;
  const discriminant = closing * closing - rate * clearance;
  return closing <= 0 || discriminant < 0 ? Infinity : (closing - Math.sqrt(discriminant)) / rate;
}
