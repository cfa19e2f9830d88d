import type { Point } from '../../../../core/formats/map-file.ts';
import { FRAME_SIZE, PROJECTILE_FRAME_SIZE } from '../../../../core/formats/theme/keys.ts';
import type { Board } from '../../../../core/games/defence/board.ts';
import type { Creep } from '../../../../core/games/defence/creep.ts';
import type { Rules } from '../../../../core/games/defence/rules/rules.ts';
import type { CreepKind } from '../../../../core/games/defence/units/kinds.ts';
import type { Effect } from '../../../stage/effects.ts';
import type { Painter } from '../../../stage/painter.ts';
import { PICTURE_TO_RADIUS } from '../../../theme/skin.ts';
import { STROKE_UNIT } from '../../../theme/strokes.ts';

/** What the parts of a board's view are handed for each frame. */
export interface BoardContext {
  painter: Painter;
  board: Board;
  /** In ticks; it follows the game's speed and stops in a pause. */
  time: number;
  /** The time for what sways, circles or throbs only for show. With reduced motion it stands still. */
  idleTime: number;
  /** Ticks since the last frame. */
  elapsed: number;
  /** The interpolation between the last two ticks, from 0 to 1. */
  blend: number;
  /** Leave out flashes and flying sparks. */
  noFlashes: boolean;
  /** Effects fade where they are, rather than flying apart. */
  reducedMotion: boolean;
  /** Another player's board, shown small: it gets no numbers, badges or ornament. */
  isThumbnail: boolean;
}

export type BoardEffect = Effect<BoardContext>;

/** In cells, whatever resolution the theme has. */
export const SPRITE_SIZE = FRAME_SIZE * STROKE_UNIT;
export const PROJECTILE_SIZE = PROJECTILE_FRAME_SIZE * STROKE_UNIT;
const SMALLEST_BOSS = 1.6;
/** The golden angle: any number of things that are each turned by it end up evenly spread. */
export const SCATTER = 2.4;

/** The width of a creep's picture, in cells. */
export function creepSize({ creepRadius }: Rules, { size, boss }: CreepKind): number {
  const usual = creepRadius > 0 ? creepRadius * PICTURE_TO_RADIUS : SPRITE_SIZE;
  return usual * (boss ? Math.max(size, SMALLEST_BOSS) : size);
}

/** Where a creep is drawn: between ticks, and along the path rather than across a corner. */
export function creepPosition(creep: Creep, blend: number): Point {
  return creep.crowd.route.pointAt(creep.previous + (creep.progress - creep.previous) * blend);
}

/** The point at a distance from another, in the direction of an angle. */
export function offset({ x, y }: Point, angle: number, distance: number): Point {
  return { x: x + Math.cos(angle) * distance, y: y + Math.sin(angle) * distance };
}
