import type { JSX } from 'preact';
import type { Point } from '../../../core/formats/map-file.ts';
import { columnOf, COLUMNS, rowOf, ROWS, type Rune } from '../../../core/games/runes/board.ts';
import { FEET, GROUND } from './backdrops.ts';

/** The battle is laid out in cells of the board. The page and the stage share these places. */
export const SCENE = { width: 12.8, height: 6.6 };
export const BOARD = { x: 6.7, y: 1.15, width: COLUMNS, height: ROWS };
export const STONE_SIZE = 0.94;
export const ARENA = { x: 0.1, y: 0.1, width: 6.3, height: 4.5 };
export const HEALTH_BAR = { x: 0.1, y: 4.7, width: 6.3, height: 0.36 };
export const DRIFT_BAR = { ...BOARD, y: 0.4, height: 0.55 };
const CARD = { width: 1, pitch: 1.06, y: 5.3, height: 1.2 };
/** `share` is an enemy's size against its part of the arena, and `headroom` is for its countdown. */
const FOE = { largest: 3.4, share: 1.04, headroom: 0.42, margin: 0.09 };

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

/** The square of an enemy's picture. */
export function foeFigure(index: number, count: number): Box {
  const pitch = Math.min(FOE.largest, (ARENA.width - 2 * FOE.margin) / count);
  const size = Math.min(FOE.largest, pitch * FOE.share);
  const { x, y } = centreOf(ARENA);
  const middle = { x: x + (index - (count - 1) / 2) * pitch, y: y + GROUND * ARENA.width - FEET * size };
  return { x: middle.x - size / 2, y: middle.y - size / 2, width: size, height: size };
}

/** An enemy with its figures, which go above and below it. */
export function foeBox(index: number, count: number): Box {
  const figure = foeFigure(index, count);
  const width = Math.min(FOE.largest, (ARENA.width - 2 * FOE.margin) / count);
  const y = Math.max(ARENA.y, figure.y - FOE.headroom);
  return { x: centreOf(figure).x - width / 2, y, width, height: ARENA.y + ARENA.height - y };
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
