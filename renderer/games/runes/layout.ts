import type { JSX } from 'preact';
import type { Point } from '../../../core/formats/map-file.ts';
import { columnOf, COLUMNS, rowOf, ROWS, type Rune } from '../../../core/games/runes/board.ts';

/** The battle is laid out in cells of the board. The page and the stage share these places. */
export const SCENE = { width: 12.8, height: 6.1 };
export const BOARD = { x: 6.7, y: 0.95, width: COLUMNS, height: ROWS };
export const STONE_SIZE = 0.94;
export const ARENA = { x: 0.1, y: 0.1, width: 6.3, height: 3.9 };
export const HEALTH_BAR = { x: 0.1, y: 4.1, width: 6.3, height: 0.36 };
export const DRIFT_BAR = { ...BOARD, y: 0.2, height: 0.55 };
const CARD = { width: 1, pitch: 1.06, y: 4.75, height: 1.2 };

export const RUNE_COLOURS: Record<Rune, number> = {
  water: 0x4aa8ff,
  fire: 0xff6a3d,
  earth: 0x5fd06a,
  light: 0xffd84b,
  dark: 0xa873ff,
  heart: 0xff7ab8,
};

type Box = typeof BOARD;

export const centreOf = ({ x, y, width, height }: Box): Point => ({ x: x + width / 2, y: y + height / 2 });
export const cellCentre = (cell: number): Point => ({
  x: BOARD.x + columnOf(cell) + 0.5,
  y: BOARD.y + rowOf(cell) + 0.5,
});
export const cardBox = (slot: number): Box => ({
  x: ARENA.x + slot * CARD.pitch,
  y: CARD.y,
  width: CARD.width,
  height: CARD.height,
});

export function foeBox(index: number, count: number): Box {
  const width = Math.min(3, ARENA.width / count);
  return { ...ARENA, x: ARENA.x + ARENA.width / 2 + (index - count / 2) * width, width };
}

export function placed({ x, y, width, height }: Box): JSX.IntrinsicElements['div']['style'] {
  const [across, down] = [100 / SCENE.width, 100 / SCENE.height];
  return {
    position: 'absolute',
    left: `${x * across}%`,
    top: `${y * down}%`,
    width: `${width * across}%`,
    height: `${height * down}%`,
  };
}
