import type { Rotation } from '../../core/formats/theme/style-values.ts';
import { scramble } from '../../core/play/random.ts';

const FULL_TURN = 2 * Math.PI;

/** The angle to draw at. `heading` is what AUTO follows; a random direction comes from the unit's id, so it never changes. */
export function angleOf(rotation: Rotation, heading: number, id: number, ticks: number): number {
  if (rotation === 'AUTO') return heading;
  const direction = rotation.randomDirection && scramble(id) % 2 === 1 ? -1 : 1;
  return direction * rotation.perTick * ticks;
}

/** Turns the short way round, by no more than `max`. */
export function turnTowards(angle: number, wanted: number, max: number): number {
  const gap = wanted - angle - FULL_TURN * Math.round((wanted - angle) / FULL_TURN);
  return angle + Math.max(-max, Math.min(max, gap));
}
