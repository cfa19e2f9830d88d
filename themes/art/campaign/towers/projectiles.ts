/** What the towers throw. Each flies to the right, and is drawn from -25 to 25. */
import { at, limb, solid, type Tones } from '../../terrain/brush.ts';
import { flat } from '../../vector/paint.ts';
import { circle, ellipse, flipped, group, path, placed } from '../../vector/shapes.ts';
import { flask } from './alchemist.ts';
import { arrow } from './archer.ts';
import { barb, bolt, spike } from './ballista.ts';
import { ball, flame, part, stroke } from './kit.ts';
import { BASALT, BLUE, FEATHER, GOLD, ICE, IRON, MARBLE, ORANGE, PLAGUE, POISON, RED, SAND, STRAW } from './palette.ts';
import { wing } from './roost.ts';
import { meteor } from './spells.ts';

function bird(body: Tones, feathers: Tones, coverts: Tones): string[] {
  return [1, 0.6].map((spread) => {
    const side = (): string =>
      group(`transform="scale(1.4 ${spread})"`, placed(-1, 2, 125, at(0, 0, 0.56, wing(feathers, coverts))));
    const tail = part(feathers, 'M-6,0L-21,-6L-18,0L-21,6Z', 1.5);
    return (
      side() +
      flipped(side()) +
      tail +
      solid(body, ellipse(1, 0, 12, 5), 2) +
      part(GOLD, 'M15,-3L22,0L15,3Z', 1) +
      solid(MARBLE, circle(12, 0, 4.6), 1)
    );
  });
}

const tumbling = (brew: Tones): string[] =>
  [0, 90, 180, 270].map((degrees) => placed(0, 0, degrees, at(0, 4, 0.7, flask(brew))));
const fireball = (beat: number): string => placed(21, 0, -90, flame(0, 0, 1.12, beat));

/** The frames of each, which loop. */
export const PROJECTILES = {
  arrow: () => [at(-20, 0, 1.1, arrow(38))],
  'gold-arrow': () => [at(-19, 0, 1.3, arrow(32, GOLD))],
  shell: () => [ball(IRON, 0, 0, 13)],
  'great-shell': () => [ball(BASALT, 0, 0, 21) + stroke(GOLD[1], 2.6, 'M-17,8l9,-3l5,7l7,-11l9,3l5,-9M4,1l-2,-12')],
  'fire-shell': () => [0, 1].map((beat) => at(0, 0, 0.8, fireball(beat)) + ball(RED, 7, 0, 8)),
  shard: () => [
    part(
      ICE,
      'M23,0L-8,-9L-22,0L-8,9Z',
      0,
      flat(ICE[2], path('M23,0H-22L-8,9Z')),
      flat(ICE[0], path('M23,0L-8,-9L-5,-3Z')),
    ),
  ],
  bolt: () => [bolt(-20, 23, BLUE)],
  spike: () => [spike(-21, 23)],
  harpoon: () => [limb(SAND, 3, 'M-22,0q5,-6 10,0t10,0') + barb(23)],
  flask: () => tumbling(POISON),
  'plague-flask': () => tumbling(PLAGUE),
  falcon: () => bird(FEATHER, FEATHER, ORANGE),
  griffin: () => bird(STRAW, MARBLE, GOLD),
  flame: () => [0, 1].map(fireball),
  meteor: () => [0, 1].map((beat) => at(9, 0, 0.54, meteor(beat))),
} satisfies Record<string, () => string[]>;

export type ProjectileName = keyof typeof PROJECTILES;
