import { FRAME_SIZE, PROJECTILE_FRAME_SIZE } from '../../../../core/formats/theme/keys.ts';
import type { Board } from '../../../../core/games/defence/board.ts';
import type { Rules } from '../../../../core/games/defence/rules/rules.ts';
import type { Painter } from '../../../stage/painter.ts';
import { PICTURE_TO_RADIUS } from '../../../theme/skin.ts';
import { STROKE_UNIT } from '../../../theme/strokes.ts';

/** What the parts of a board's view are handed for each frame. */
export interface BoardContext {
  painter: Painter;
  board: Board;
  /** In ticks; it follows the game's speed and stops in a pause. */
  time: number;
  /** Ticks since the last frame. */
  elapsed: number;
  /** The interpolation between the last two ticks, from 0 to 1. */
  blend: number;
  /** Leave out flashes and flying sparks. */
  noFlashes: boolean;
}

/** In cells, whatever resolution the theme has. */
export const SPRITE_SIZE = FRAME_SIZE * STROKE_UNIT;
export const PROJECTILE_SIZE = PROJECTILE_FRAME_SIZE * STROKE_UNIT;

export function creepSize({ creepRadius }: Rules): number {
  return creepRadius > 0 ? creepRadius * PICTURE_TO_RADIUS : SPRITE_SIZE;
}
