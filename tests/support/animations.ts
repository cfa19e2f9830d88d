import { deflateSync } from 'node:zlib';
import { pngChunk } from './media.ts';

/** Pictures are written as rows of letters, such as `rg/b.`. A dot is transparent, and `h` is half-transparent blue. */
export const INKS: Record<string, number[]> = {
  '.': [0, 0, 0, 0],
  r: [255, 0, 0, 255],
  g: [0, 255, 0, 255],
  b: [0, 0, 255, 255],
  h: [0, 0, 255, 128],
  /** h over r. */
  m: [127, 0, 128, 255],
};

export interface Step {
  rows: string;
  left?: number;
  top?: number;
  ms?: number;
  /** The format's own number. */
  disposal?: number;
}

const short = (value: number) => [value & 255, value >> 8];
const paletteOf = (letters: string) => letters.split('').flatMap((letter) => INKS[letter].slice(0, 3));

/** With `palette`, a step has four colours of its own. */
export function gif(
  width: number,
  height: number,
  steps: (Step & { palette?: string; interlaced?: boolean; comment?: boolean })[],
) {
  const blocks = steps.flatMap(({ rows, left = 0, top = 0, ms = 100, disposal = 1, palette, interlaced, comment }) => {
    const lines = rows.split('/');
    const pass = (y: number) => (!interlaced ? 0 : y % 8 === 0 ? 0 : y % 4 === 0 ? 1 : y % 2 === 0 ? 2 : 3);
    const stored = [...lines.keys()].sort((a, b) => pass(a) - pass(b)).flatMap((y) => lines[y].split(''));
    const letters = palette ?? '.rgb';
    // Codes of one byte, with a clear code before each so that they never grow.
    const pixels = stored.flatMap((letter) => [2, 128, letters.indexOf(letter)]);
    return [
      [0x21, 0xf9, 4, (disposal << 2) | 1, ...short(ms / 10), letters.indexOf('.'), 0],
      comment ? [0x21, 0xfe, 1, 65, 0, 0x21, 0xfe, 1, 66, 0] : [],
      [0x2c, ...[left, top, lines[0].length, lines.length].flatMap(short)],
      [(palette ? 0x81 : 0) | (interlaced ? 0x40 : 0), ...paletteOf(palette ?? '')],
      [7, ...pixels, 1, 129, 0],
    ].flat();
  });
  const screen = [...short(width), ...short(height), 0x81, 1, 0, ...paletteOf('.rgb')];
  return Buffer.concat([Buffer.from('GIF89a'), Buffer.from([...screen, ...blocks, 0x3b])]);
}

function words(...values: number[]) {
  const bytes = Buffer.alloc(values.length * 4);
  values.forEach((value, index) => bytes.writeUInt32BE(value, index * 4));
  return bytes;
}

/** With a palette. `poster` is a picture that is no part of the animation. */
export function apng(width: number, height: number, steps: (Step & { blends?: boolean })[], poster?: string) {
  const letters = Object.keys(INKS).join('');
  const dataOf = (rows: string) =>
    deflateSync(
      Buffer.from(rows.split('/').flatMap((row) => [0, ...row.split('').map((ink) => letters.indexOf(ink))])),
    );
  let sequence = 0;
  const frames = steps.flatMap(({ rows, left = 0, top = 0, ms = 100, disposal = 0, blends = false }, index) => {
    const lines = rows.split('/');
    const control = words(sequence++, lines[0].length, lines.length, left, top, ms * 0x10000 + 1000);
    return [
      pngChunk('fcTL', Buffer.concat([control, Buffer.from([disposal, Number(blends)])])),
      index === 0 && !poster
        ? pngChunk('IDAT', dataOf(rows))
        : pngChunk('fdAT', Buffer.concat([words(sequence++), dataOf(rows)])),
    ];
  });
  return Buffer.concat([
    Buffer.from('\x89PNG\r\n\x1a\n', 'latin1'),
    pngChunk('IHDR', Buffer.concat([words(width, height), Buffer.from([8, 3, 0, 0, 0])])),
    pngChunk('acTL', words(steps.length, 0)),
    pngChunk('PLTE', Buffer.from(paletteOf(letters))),
    pngChunk('tRNS', Buffer.from(Object.values(INKS).map((ink) => ink[3]))),
    ...(poster ? [pngChunk('IDAT', dataOf(poster))] : []),
    ...frames,
    pngChunk('IEND', Buffer.alloc(0)),
  ]);
}
