import { leastBy } from '../../play/bodies.ts';
import type { Board } from './board.ts';
import { strike } from './damage.ts';
import { creepsNear } from './nearby.ts';
import type { Lob } from './state.ts';
import { hasWorkLeft } from './work-limit.ts';

/** A shell strikes the nearest creep within this many cells of where it lands. */
const LANDING_RADIUS = 0.5;

export function flyLobs(board: Board): void {
  if (board.lobs.length > 0) board.lobs = board.lobs.filter((lob) => fly(board, lob));
}

/** Returns whether the shell is still in the air. */
function fly(board: Board, lob: Lob): boolean {
  lob.x += lob.dx;
  lob.y += lob.dy;
  if (--lob.flightLeft > 0) return true;
  const beneath = hasWorkLeft(board) ? creepsNear(board, lob, LANDING_RADIUS, lob.payload.hits) : [];
  strike(
    board,
    lob.payload,
    leastBy(beneath, (creep) => creep.squaredDistanceTo(lob)),
    lob,
    { x: lob.dx, y: lob.dy },
  );
  return false;
}
