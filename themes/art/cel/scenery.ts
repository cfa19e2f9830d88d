/** What backdrops are made of. They run from -500 to 500, and have no outlines, so that figures stand out. */
import { scramble } from '../../../core/play/random.ts';
import { times } from '../strip.ts';
import { flat } from '../vector/paint.ts';
import { circle, polygon, type Point } from '../vector/shapes.ts';
import { box } from './outlines.ts';
import { halo, newId } from './paint.ts';

export const WHOLE = box(0, 0, 1000, 1000, 0).svg;

/** Gives a number between its two arguments. */
export type Dice = (least: number, most: number) => number;

export function dice(seed: number): Dice {
  let thrown = 0;
  return (least, most) => least + ((scramble(seed * 7919 + ++thrown * 104_729) % 10_000) / 10_000) * (most - least);
}

export const several = (count: number, draw: (index: number) => string): string => times(count, draw).join('');

/** Fills shapes with colours that run evenly from the height `top` to `bottom`. */
export function washed(top: number, bottom: number, colours: string[], ...shapes: string[]): string {
  const id = newId();
  const stops = colours.map(
    (colour, index) => `<stop offset="${index / (colours.length - 1)}" stop-color="${colour}"/>`,
  );
  const gradient = `<linearGradient id="${id}" gradientUnits="userSpaceOnUse" x2="0" y1="${top}" y2="${bottom}">${stops.join('')}</linearGradient>`;
  return gradient + flat(`url(#${id})`, ...shapes);
}

/** A ragged skyline about the height `y`, filled down to `base`. */
export function ridge(roll: Dice, y: number, height: number, steps: number, base = 500): string {
  const crest = times(steps + 1, (step): Point => {
    const x = -520 + (1040 * (step + roll(-0.3, 0.3))) / steps;
    return [x, y - height * (step % 2 ? roll(0.5, 1) : roll(0, 0.3))];
  });
  return polygon([[-600, base], ...crest, [600, base]]);
}

/** A heap of circles, for leaves and clouds. */
export function billow(roll: Dice, x: number, y: number, width: number, height: number, size: number): string {
  return several(Math.ceil((4 * width * height) / size ** 2) + 4, () => {
    const [angle, reach] = [roll(0, 2 * Math.PI), Math.sqrt(roll(0, 1))];
    return circle(x + Math.cos(angle) * reach * width, y + Math.sin(angle) * reach * height, size * roll(0.5, 1.1));
  });
}

/** Specks of light between two heights. */
export function motes(roll: Dice, colour: string, count: number, top: number, bottom: number): string {
  return several(count, () => {
    const [x, y, size] = [roll(-490, 490), roll(top, bottom), roll(1, 2.6)];
    return halo(colour, 0.7, x, y, size * 5) + flat(colour, circle(x, y, size));
  });
}
