import { counted } from '../../../core/formats/text.ts';
import type { Pixels } from '../../../core/formats/theme/strip.ts';
import type { OptionNames, Pair, StripOptions } from '../../../core/strip-options.ts';
import { UserError } from '../../../core/user-error.ts';
import type { Frame } from './animation.ts';
import { crop, isEmpty } from './pixels.ts';
import { checkFrameCount } from './sources.ts';

/** A picture that divides into no larger squares than this is unlikely to be a sheet of them. */
const SMALLEST_LIKELY_CELL = 8;

function commonDivisor(a: number, b: number): number {
  return b === 0 ? a : commonDivisor(b, a % b);
}

/** The columns and rows of a picture that came alone and without options. */
export function guessGrid(name: string, { width, height }: Pixels, names: OptionNames): Pair {
  const cell = commonDivisor(width, height);
  const [short, long] = [Math.min(width, height), Math.max(width, height)];
  if (cell === short) return [width / cell, height / cell];
  if (cell < SMALLEST_LIKELY_CELL && long < 2 * short) return [1, 1];
  const example = cell < SMALLEST_LIKELY_CELL ? '' : `, such as ${width / cell}x${height / cell}`;
  throw new UserError(
    `${name} is ${width}x${height} px, which does not tell where its frames are. Set ${names.grid} to its columns and rows${example}, or ${names.frame} to the size of a frame. If it is one picture, set ${names.grid} to 1x1.`,
  );
}

/** The columns and rows that the options ask for, if they do. */
export function askedGrid(name: string, { width, height }: Pixels, { grid, frame }: StripOptions): Pair | undefined {
  const asked = grid ?? frame;
  if (!asked) return undefined;
  const [across, down] = asked;
  if (width % across !== 0 || height % down !== 0) {
    const parts = grid ? `${counted(across, 'column')} and ${counted(down, 'row')}` : `frames of ${across}x${down} px`;
    throw new UserError(
      `${name} is ${width}x${height} px, which does not divide into ${parts}. A sheet may have no margin or gaps.`,
    );
  }
  return grid ?? [width / across, height / down];
}

/** Row by row, without the empty cells at the end. */
export function cutSheet(name: string, sheet: Pixels, [columns, rows]: Pair, notes: string[]): Frame[] {
  checkFrameCount(columns * rows, name);
  const [width, height] = [sheet.width / columns, sheet.height / rows];
  const cells = Array.from({ length: columns * rows }, (_, cell) =>
    crop(sheet, { left: (cell % columns) * width, top: Math.floor(cell / columns) * height, width, height }),
  );
  const used = Math.max(1, cells.findLastIndex((cell) => !isEmpty(cell)) + 1);
  if (cells.length > 1) notes.push(`Cut ${name} into ${columns}x${rows} cells of ${width}x${height} px.`);
  if (used < cells.length) notes.push(`Left out ${counted(cells.length - used, 'empty cell')} at its end.`);
  return cells.slice(0, used).map((picture) => ({ picture }));
}
