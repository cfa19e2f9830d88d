import { strike } from './damage.ts';
import { payloadLook, type Field } from './field.ts';
import { forCreepsNear } from './nearby.ts';
import { lengthOf, pointOn } from './route.ts';
import type { Creep, Shot } from './state.ts';

/** Flies every straight shot for one tick. `longestMove` is the most progress that any creep made in it. */
export function flyShots(field: Field, longestMove: number): void {
  const { board } = field;
  if (board.shots.length > 0) board.shots = board.shots.filter((shot) => fly(field, shot, longestMove));
}

/** Returns whether the shot is still in the air. */
function fly(field: Field, shot: Shot, longestMove: number): boolean {
  const duration = Math.min(1, shot.flightLeft);
  const radius = field.rules.creepRadius + field.rules.shotRadius;
  const half = duration / 2;
  const sweep = lengthOf(shot.dx, shot.dy) * half + radius;

  let struck: Creep | undefined;
  let earliest = Infinity;
  const consider = (creep: Creep): void => {
    const time = contactTime(field, shot, creep, radius);
    if (time <= duration && time < earliest) {
      struck = creep;
      earliest = time;
    }
  };
  forCreepsNear(field, shot.x + shot.dx * half, shot.y + shot.dy * half, sweep, consider, longestMove);

  const flown = Math.min(earliest, duration);
  const from = { x: shot.x, y: shot.y };
  shot.x += shot.dx * flown;
  shot.y += shot.dy * flown;
  shot.flightLeft -= 1;
  if (!struck && shot.flightLeft > 0) return true;
  field.emit({ type: 'shotEnded', look: payloadLook(field, shot.payload), from, at: { x: shot.x, y: shot.y } });
  if (struck) strike(field, shot.payload, struck, shot);
  return false;
}

/**
 * When in the tick, from 0 to 1, a shot first touches a creep; Infinity if it does not.
 * Both are moving, and the creep may turn corners, so each leg that it crossed is tested on its own.
 */
function contactTime({ route }: Field, shot: Shot, creep: Creep, radius: number): number {
  const moved = creep.progress - creep.previous;
  if (moved === 0) return firstContact(creep.x - shot.x, creep.y - shot.y, -shot.dx, -shot.dy, radius);

  const first = creep.previous >= route.leg(creep.leg).from ? creep.leg : route.legAt(creep.previous);
  for (let index = first; index <= creep.leg; index++) {
    const leg = route.leg(index);
    const entered = Math.max(leg.from, creep.previous);
    const start = (entered - creep.previous) / moved;
    const end = (Math.min(leg.to, creep.progress) - creep.previous) / moved;
    const at = pointOn(leg, entered);
    const pace = moved / (leg.to - leg.from);
    const [gapX, gapY] = [at.x - shot.x - shot.dx * start, at.y - shot.y - shot.dy * start];
    const time = start + firstContact(gapX, gapY, leg.dx * pace - shot.dx, leg.dy * pace - shot.dy, radius);
    if (time <= end) return time;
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
