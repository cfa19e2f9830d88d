/** The Brazier: open fire, and at last a dragon's head. */
import { limb, solid, at, haze, type Tones } from '../../terrain/brush.ts';
import { flat } from '../../vector/paint.ts';
import { each, ellipse, flipped, path, placed } from '../../vector/shapes.ts';
import { deck, keep } from './ballista.ts';
import { ball, both, drum, flame, grooves, hoop, opening, part, rivets, stoneDrum, stroke, wall } from './kit.ts';
import { pens, strokes, type Beat, type Look } from './look.ts';
import { BASALT, BRICK, DARK, GOLD, IRON, LAMP, MARBLE, ORANGE, RED, SAND, STONE } from './palette.ts';

/** A bowl with its rim at `y`, and the fire in it. */
function bowl(metal: Tones, y: number, radius: number, fire: string): string {
  const front = `M${-radius},${y}Q0,${y + radius * 0.6} ${radius},${y}`;
  return [
    solid(metal, ellipse(0, y, radius, radius * 0.3), 2, flat(ORANGE[2], ellipse(0, y, radius - 3, radius * 0.22))),
    fire,
    part(
      metal,
      `${front}C${radius},${y + radius} ${-radius},${y + radius} ${-radius},${y}Z`,
      4,
      rivets(y + 8, radius * 0.85, GOLD),
    ),
    limb(metal, 3.6, front),
  ].join('');
}

const swell = (beat: Beat): number => [1, 1.2, 1.1][beat] ?? 1;

function brazier(beat: Beat): string {
  return [
    drum(BRICK, 32, 36, 27, 1),
    both(() => limb(IRON, 4.4, 'M12,14Q24,22 17,31q1,5 6,2')),
    limb(IRON, 4.4, 'M0,16V37'),
    bowl(IRON, 3, 26, flame(0, 9, 1.2 * swell(beat), beat)),
  ].join('');
}

function altar(beat: Beat): string {
  const horn = (): string => part(SAND, 'M27,8Q45,2 41,-19Q36,-6 26,-4Z', 2.4);
  const fire = both(() => flame(15, 3, 0.8 * swell(beat), beat + 1)) + flame(0, 6, 1.15 * swell(beat), beat);
  return [
    drum(STONE, 31, 35, 33, 1),
    stoneDrum(BRICK, 12, 31, 20, 4, opening(0, 38, 4.5, 11, GOLD[1])),
    both(horn),
    bowl(GOLD, -1, 31, fire),
    ball(RED, 0, 14, 4),
  ].join('');
}

function inferno(beat: Beat): string {
  const heat = beat === 1 ? LAMP[0] : GOLD[1];
  const face =
    'M-22,12L-5,19Q-18,25 -22,12ZM22,12L5,19Q18,25 22,12ZM-21,27l7,5l4,-3l5,5l5,-4l5,4l5,-5l4,3l7,-5L16,39l-6,-2l-5,5l-5,-3l-5,3l-5,-5l-6,2Z';
  const spikes = each([-30, -16, 0, 16, 30], (x) =>
    placed(x, 8 - (x * x) / 110, x * 0.7, part(GOLD, 'M-5,0L0,-12L5,0Z', 1.5)),
  );
  return [
    both(() => placed(24, 8, 22, flame(0, 0, 0.92 * (beat ? 1.05 : 1), beat + 1)) + flame(36, 38, 0.55, beat)),
    wall(BASALT, 0, 35, 31, 2, haze(ORANGE[2], 0.9, 0, 27, 30, 22), stroke(RED[2], 3, face), flat(heat, path(face))),
    both(() => flame(14, 5, 1.05 * swell(beat), beat)),
    flame(0, 8, [1.3, 1.42, 1.36][beat] ?? 1, beat),
    spikes,
    hoop(GOLD, 0, 32, 3.4),
  ].join('');
}

function dragonHead(beat: Beat): string {
  const sides = (draw: () => string): string => draw() + flipped(draw());
  const skull = 'M-19,0Q-20,-16 -5,-18Q7,-18 13,-9Q22,-6 29,-9Q37,-9 39,0Q37,9 29,9Q22,6 13,9Q7,18 -5,18Q-20,16 -19,0Z';
  const wing = 'M-16,-8L-4,-41Q-12,-33 -22,-39Q-24,-29 -35,-29Q-30,-19 -37,-12Z';
  const eye = (): string =>
    part(LAMP, 'M-4,-14Q8,-16 11,-4Q-1,-4 -4,-14Z', 1, flat(DARK, ellipse(4, -9.5, 1.6, 4))) +
    flat(DARK, ellipse(32, -4.4, 2.6, 1.7));
  return at(
    beat === 1 ? -3 : 0,
    0,
    1,
    beat ? placed(29, 0, 90, flame(0, 0, beat === 1 ? 0.56 : 0.48, beat)) : '',
    sides(
      () => part(ORANGE, wing, 2, grooves(ORANGE, 'M-17,-9L-22,-39M-18,-9L-35,-29')) + limb(RED, 3, 'M-15,-10L-4,-40'),
    ),
    part(RED, 'M-12,-10Q-32,-10 -44,0Q-32,10 -12,10Z', 3),
    part(RED, skull, 3, grooves(RED, 'M17,-4q3,4 0,8M23,-4q3,4 0,8')),
    sides(eye),
    sides(() => part(MARBLE, 'M-7,-14Q-20,-20 -31,-14Q-19,-13 -10,-6Z', 1.6)),
    each([-33, -23, -13], (x) => flat(GOLD[1], path(`M${x - 5},0l7,-3l3,3l-3,3Z`))),
  );
}

const fire = { ...strokes(ORANGE, 'wobble', 1.4, '1:1'), ...pens('splash', ORANGE, 'wobble', 1, '1:1') };
const shared = { extends: 'TOWER1', strokes: fire, sound: 'fire' } as const;

export const BRAZIER: Look[] = [
  { ...shared, id: 'brazier', name: 'Brazier', draw: brazier },
  { ...shared, id: 'brazier-2', name: 'Great Brazier', draw: altar },
  { ...shared, id: 'inferno', name: 'Inferno', draw: inferno },
  {
    ...shared,
    id: 'dragon',
    name: "Dragon's Maw",
    draw: () =>
      keep(STONE, 34) +
      each([-18, 0, 18], (x) => opening(x, 42 - Math.abs(x) / 6, 3.4, 10, ORANGE[1])) +
      deck(GOLD, STONE, 34),
    turret: dragonHead,
    projectile: 'flame',
  },
];
