/** The frames, ribbons and surfaces that the style sheets build every panel from. */
import type { PNG } from 'pngjs';
import { rasterise } from '../vector/paint.ts';
import { at, box, downward, fill, GOLD, INK, inked, oval, paired, picture, repeat, stroke } from './brush.ts';

/** Nine slices of 32 units: oak beams, with a brass plate on each corner. */
function frame(): string {
  const plate =
    inked('url(#gold)', 'M1.5 7Q1.5 1.5 7 1.5H29L25 7L29 12.5H18Q12.5 12.5 12.5 18V29L7 25L1.5 29Z', 3) +
    stroke('#fffbe0', 1.2, 'M3.4 22V8Q3.4 3.4 8 3.4H22', 0.8) +
    inked('#fff3b0', oval(8.5, 8.5, 2.2), 2, '#8a4d12');
  return picture(
    96,
    96,
    GOLD,
    stroke('#000', 17, box(9, 9, 78, 78, 4), 0.22),
    stroke(INK, 12, box(7, 7, 82, 82, 3)),
    stroke('#9a6231', 8, box(7, 7, 82, 82, 3)),
    stroke('#d59a55', 1.8, 'M3.9 90V3.9H90M10 85.9H85.9V10'),
    stroke('#63391b', 1.8, 'M6 92.1H92.1V6M86 10.1H10.1V86'),
    repeat(4, (corner) => at(48, 48, 1, at(-48, -48, 1, plate), corner * 90)),
  );
}

/** Three slices: a swallow tail of 60 units at each end of a band that stretches. */
function ribbon(light: string, middle: string, dark: string): string {
  const tail =
    inked(middle, 'M48 16H97L84 39L97 62H48Z', 4) +
    fill('#000', 'M48 16H97L84 39L97 62H48Z', 0.2) +
    inked(dark, 'M48 62V50H66Z', 3);
  return picture(
    200,
    66,
    downward('cloth', light, middle, middle),
    paired(100, 0, tail),
    inked('url(#cloth)', box(34, 3, 132, 48, 3), 4),
    stroke('#ffd257', 1.8, 'M35 7.5H165M35 46.5H165'),
  );
}

/** Noise that tiles, as a veil of one colour. It is baked into a PNG, so the filter costs a player nothing. */
function mottle(id: string, frequency: string, level: number, strength: number): string {
  const veil = `0 0 0 0 ${level} 0 0 0 0 ${level * 0.7} 0 0 0 0 ${level * 0.4} ${strength} 0 0 0 ${-0.35 * strength}`;
  return `<filter id="${id}" x="0" y="0" width="1" height="1" color-interpolation-filters="sRGB">
    <feTurbulence type="fractalNoise" baseFrequency="${frequency}" numOctaves="3" seed="${id.length}" stitchTiles="stitch"/>
    <feColorMatrix values="${veil}"/></filter><rect width="100%" height="100%" filter="url(#${id})"/>`;
}

function baked(width: number, height: number, ...parts: string[]): PNG {
  return rasterise(picture(width, height, ...parts), width);
}

function planks(): PNG {
  const tones = ['#472b19', '#402616', '#4a2e1a', '#3d2415'];
  return baked(
    500,
    320,
    ...tones.map((tone, row) => fill(tone, box(0, row * 80, 500, 80))),
    mottle('grain', '0.006 0.22', 0.08, 0.7),
    repeat(
      4,
      (row) => fill('#150b06', box(0, row * 80, 500, 2), 0.55) + fill('#ffd9a0', box(0, row * 80 + 2, 500, 1), 0.07),
    ),
  );
}

function masonry(): PNG {
  const tones = ['#2b3140', '#262c3a', '#2f3545', '#232937', '#2a2e3b'];
  const block = (index: number): string => {
    const [row, column] = [Math.floor(index / 5), index % 5];
    const [x, y] = [column * 100 - (row % 2) * 50, row * 50];
    const tone = tones[(row * 3 + (column % 4) * (row + 2)) % tones.length] ?? INK;
    return fill(tone, box(x + 2, y + 2, 96, 46, 7)) + stroke('#8c9ac0', 2, `M${x + 9} ${y + 4}h82`, 0.13);
  };
  return baked(400, 300, fill('#151822', box(0, 0, 400, 300)), repeat(30, block), mottle('pits', '0.04', 0.03, 0.6));
}

export function materials(): [string, string | PNG][] {
  return [
    ['frame.svg', frame()],
    ['ribbon-red.svg', ribbon('#d2402f', '#a8231f', '#560f12')],
    ['ribbon-dark.svg', ribbon('#5d4c70', '#3d3050', '#1b1426')],
    ['planks.png', planks()],
    ['masonry.png', masonry()],
    ['parchment.png', baked(300, 300, fill('#f8e9c4', box(0, 0, 300, 300)), mottle('stains', '0.04', 0.75, 0.22))],
  ];
}
