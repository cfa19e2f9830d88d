import type { Point } from '../../../../core/formats/map-file.ts';
import type { TowerLook } from '../../../../core/formats/theme/keys.ts';
import type { Projectile } from '../../../../core/games/defence/state.ts';
import { detail } from '../../../stage/detail.ts';
import { PALETTE } from '../../../theme/palette.ts';
import { pensOf, straight } from '../../../theme/strokes.ts';
import { PROJECTILE_SIZE, type BoardContext } from './context.ts';

const TRACER_LENGTH = 0.42;
/** Beyond this many, more shots add nothing that the eye could follow. */
const MAX_DRAWN = { min: 200, max: 1500 };

/** Draws the theme's projectile, or else a short tracer in its shot strokes. */
export function drawProjectile(
  { painter, time }: BoardContext,
  look: TowerLook,
  at: Point,
  angle: number,
  seed: number,
): void {
  const [x, y] = [Math.cos(angle), Math.sin(angle)];
  if (look.projectileAni) {
    painter.builtInSprite('air', 'glow', { x: at.x - x * 0.18, y: at.y - y * 0.18 }, 0.4, {
      tint: PALETTE.money,
      alpha: 0.45,
    });
    return painter.animation('air', look.projectileAni, time, at, PROJECTILE_SIZE, { angle });
  }
  painter.stroke(
    pensOf(look, 'shot'),
    straight(at, { x: at.x - x * TRACER_LENGTH, y: at.y - y * TRACER_LENGTH }),
    seed,
  );
}

export function drawProjectiles(context: BoardContext): void {
  const { painter, board, blend } = context;
  const draw = ({ id, payload, x, y, dx, dy }: Projectile): void => {
    const at = { x: x - dx * (1 - blend), y: y - dy * (1 - blend) };
    drawProjectile(context, painter.sections[payload.look], at, Math.atan2(dy, dx), id);
  };
  board.shots.slice(0, detail.limit(MAX_DRAWN)).forEach(draw);
  board.missiles.slice(0, detail.limit(MAX_DRAWN)).forEach(draw);
}
