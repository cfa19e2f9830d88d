import type { Point } from '../../../core/formats/map-file.ts';
import type { Board } from '../../../core/games/defence/board.ts';
import type { Creep } from '../../../core/games/defence/creep.ts';
import { creepsNear } from '../../../core/games/defence/nearby.ts';

/** In cells. It is wider than most creeps, since they do not stand still to be clicked. */
const PICK_RADIUS = 0.6;

/** Finds the creep nearest to the pointer. That is asked in every frame, so the answer is kept for the tick. */
export class CreepPicker {
  private last: { board: Board; at: Point; tick: number; id: number | undefined } | undefined;

  pick(board: Board, at: Point): Creep | undefined {
    const { tick } = board.state;
    if (this.last?.board !== board || this.last.at !== at || this.last.tick !== tick)
      this.last = { board, at, tick, id: nearestCreep(board, at)?.id };
    return this.last.id === undefined ? undefined : board.creeps.get(this.last.id);
  }
}

function nearestCreep(board: Board, at: Point): Creep | undefined {
  let nearest: Creep | undefined;
  let least = Infinity;
  for (const creep of creepsNear(board, at, PICK_RADIUS, 'both')) {
    const distance = creep.squaredDistanceTo(at);
    if (distance < least) [nearest, least] = [creep, distance];
  }
  return nearest;
}
