import type { Point } from '../../../../core/formats/map-file.ts';
import type { TowerLook } from '../../../../core/formats/theme/keys.ts';
import { easeOut, timedEffect, type Effect } from '../../../stage/effects.ts';
import { PALETTE } from '../../../theme/palette.ts';
import { pensOf, ring, straight, type StrokeUse } from '../../../theme/strokes.ts';
import type { BoardContext } from './context.ts';
import { creepPosition } from './creeps.ts';
import { drawProjectile } from './projectiles.ts';

const BEAM_TICKS = { DIRECT: 4, ORBIT: 10 };
export const SPLASH_TICKS = 8;
/** A beam leaves from the muzzle, not from the middle of the tower. */
const MUZZLE = 0.3;
/** How far to the side of its target an orbital strike enters the field, for each cell that it falls. */
const ORBIT_SLANT = 0.15;

/** The colour of the light that a weapon gives off. */
export function glowOf(look: TowerLook, use: StrokeUse): number {
  return pensOf(look, use)[0]?.rgb ?? PALETTE.money;
}

/** A beam follows its target, and stays where that died. */
export function beam(look: TowerLook, from: Point, target: number, struck: Point): Effect<BoardContext> {
  const shot = look.shot ?? 'DIRECT';
  let at = struck;
  return timedEffect(BEAM_TICKS[shot], 'game', ({ painter, board, time, blend }, progress) => {
    const creep = board.creeps.get(target);
    if (creep) at = creepPosition(board.route, creep, blend);
    const [seed, alpha] = [target + Math.floor(time), Math.min(1, 2 * (1 - progress))];
    const line = straight(from, at);
    const aimed = straight(line.at(Math.min(MUZZLE, line.length), 0), at);
    painter.stroke(pensOf(look, shot === 'ORBIT' ? 'target' : 'shot'), aimed, seed, alpha);
    if (shot === 'DIRECT') return;
    const height = Math.max(at.y, 1);
    painter.stroke(
      pensOf(look, 'shot'),
      straight({ x: at.x + height * ORBIT_SLANT, y: at.y - height }, at),
      seed,
      alpha,
    );
  });
}

export function splashRing(look: TowerLook, at: Point, radius: number): Effect<BoardContext> {
  return timedEffect(SPLASH_TICKS, 'game', ({ painter, time }, progress) => {
    painter.stroke(
      pensOf(look, 'splash'),
      ring(at, radius * (0.25 + 0.75 * easeOut(progress))),
      Math.floor(time),
      Math.min(1, 1.6 * (1 - progress)),
    );
  });
}

/** The rules remove a shot in the tick that it lands, so an effect draws the end of its flight. */
export function shotLanding(look: TowerLook, from: Point, to: Point): Effect<BoardContext> {
  const line = straight(from, to);
  return timedEffect(1, 'game', (context, progress) =>
    drawProjectile(
      context,
      look,
      line.at(line.length * (0.5 + progress / 2), 0),
      Math.atan2(to.y - from.y, to.x - from.x),
      0,
    ),
  );
}
