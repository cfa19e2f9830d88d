/** Pixel sprites as rows of letters, and the palette that turns them into images. */
import { PNG } from 'pngjs';
import { times } from '../strip.ts';

const SIZE = 19;
export const CLEAR = '.';

/** What the letters L, M and D mean in a sprite of each colour: light, medium and dark. */
const RAMPS = {
  teal: ['b8fff0', '3fe0c5', '178a84'],
  blue: ['bfe9ff', '5aa9ff', '2b55c4'],
  orange: ['ffe9a8', 'ff9a45', 'b9531e'],
  red: ['ffb09c', 'f04a5c', '921f3c'],
  violet: ['e6d6ff', 'b18cff', '6543c0'],
  amber: ['ffe9a8', 'ffc24b', 'b9531e'],
  pink: ['ffc9f0', 'e86fd0', '8f3496'],
  green: ['dcff8c', '62cf4a', '237a3e'],
  white: ['ffffff', 'dcdce4', '7f86a6'],
} as const;

export type Ramp = keyof typeof RAMPS;

const FIXED: Record<string, string> = {
  k: '070b14', // outline
  n: '1b2540', // night
  g: '3a4a6e', // gunmetal
  i: '62759e', // iron
  s: 'aebdd8', // steel
  w: 'ffffff',
  y: RAMPS.amber[1],
  b: RAMPS.blue[2],
  c: RAMPS.blue[1],
  v: RAMPS.violet[2],
  x: RAMPS.red[1],
};

/** Gives the letter at a position measured from the sprite's centre. */
export type Sprite = (x: number, y: number) => string;

/** Light falls from above, so h (hue) and t (steel) are bright on the upper half only, and m is dark on the lower. */
const UPPER_HALF: Record<string, string> = { h: 'L', m: 'M', t: 'w' };
const LOWER_HALF: Record<string, string> = { h: 'M', m: 'D', t: 's' };

/** Reads one column of a sheet of upper halves. The last row is the axis, and the lower half is the reflection. */
export function fromSheet(sheet: string, column: number): Sprite {
  const rows = sheet
    .trim()
    .split('\n')
    .map((row) => row.trim().split(' ')[column] ?? '');
  return (x, y) => {
    const row = rows[rows.length - 1 - Math.abs(y)] ?? '';
    const letter = row[x + (row.length - 1) / 2] ?? CLEAR;
    return (y > 0 ? LOWER_HALF : UPPER_HALF)[letter] ?? letter;
  };
}

export function recoloured(sprite: Sprite, letters: Record<string, string>): Sprite {
  return (x, y) => letters[sprite(x, y)] ?? sprite(x, y);
}

export function outlined(sprite: Sprite): Sprite {
  return (x, y) => {
    if (sprite(x, y) !== CLEAR) return sprite(x, y);
    const neighbours = [sprite(x - 1, y), sprite(x + 1, y), sprite(x, y - 1), sprite(x, y + 1)];
    return neighbours.some((letter) => letter !== CLEAR) ? 'k' : CLEAR;
  };
}

export function paint(sprite: Sprite, ramp: Ramp, size = SIZE): PNG {
  const [L, M, D] = RAMPS[ramp];
  const palette: Record<string, string> = { ...FIXED, L, M, D, [CLEAR]: '' };
  const centre = (size - 1) / 2;
  const pixels = times(size * size, (pixel) => {
    const letter = sprite((pixel % size) - centre, Math.floor(pixel / size) - centre);
    if (!(letter in palette)) throw new Error(`The pixel palette has no letter "${letter}"`);
    return letter === CLEAR ? '00000000' : `${palette[letter]}ff`;
  });
  const image = new PNG({ width: size, height: size });
  image.data.write(pixels.join(''), 'hex');
  return image;
}
