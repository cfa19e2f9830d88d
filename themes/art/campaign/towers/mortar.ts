/** The Mortar Pit: fat barrels that point at the sky. */
import { at, limb, solid, type Tones } from '../../terrain/brush.ts';
import { flat } from '../../vector/paint.ts';
import { each, ellipse, placed, polar } from '../../vector/shapes.ts';
import {
  ball,
  battlement,
  cloud,
  drape,
  drum,
  flame,
  glint,
  grooves,
  hoop,
  part,
  planks,
  stoneDrum,
  stroke,
  TILT,
} from './kit.ts';
import { strokes, type Beat, type Look } from './look.ts';
import {
  BASALT,
  BRICK,
  COPPER,
  DARK,
  GOLD,
  IRON,
  MARBLE,
  OAK,
  ORANGE,
  RED,
  SAND,
  SLATE,
  STONE,
  WOOD,
} from './palette.ts';

/** It stands on the origin, and is squashed by its shot. */
function barrel(metal: Tones, trim: Tones, radius: number, full: number, beat: Beat, ...on: string[]): string {
  const length = full * ([1, 0.78, 0.92][beat] ?? 1);
  const belly = radius * (beat === 1 ? 1.4 : 1.2);
  const body = `M${-radius * 0.9},${-length}C${-radius},${-length / 2} ${-belly * 1.35},${radius * 0.6} 0,${radius * 0.6}C${belly * 1.35},${radius * 0.6} ${radius},${-length / 2} ${radius * 0.9},${-length}Z`;
  const blast = [
    '',
    flame(0, 3 - length, Math.min(0.84, radius / 22)),
    cloud(MARBLE, [-radius * 0.3, -length - 3, radius * 0.42], [radius * 0.25, -length - 5, radius * 0.5]),
  ];
  return [
    part(metal, body, radius * 0.35, glint(`M${-radius * 0.6},${-length}L${-radius * 0.68},-3`, radius / 7)),
    hoop(trim, -length * 0.42, radius * 1.02, radius / 5),
    ...on,
    solid(trim, ellipse(0, -length, radius * 1.12, radius * 0.62), 2),
    flat(DARK, ellipse(0, -length, radius * 0.8, radius * 0.4)),
    blast[beat],
  ].join('');
}

function shells(x: number, y: number, radius: number): string {
  return (
    ball(IRON, x - radius, y, radius) + ball(IRON, x + radius, y, radius) + ball(IRON, x, y - radius * 1.5, radius)
  );
}

function sandbags(y: number, angles: number[]): string {
  return each(angles, (degrees) => {
    const [x, depth] = polar(30, degrees);
    const bag = part(SAND, 'M-10,-5Q0,-8 10,-5Q13,0 10,5Q0,8 -10,5Q-13,0 -10,-5Z', 2.6, grooves(SAND, 'M7,-4q2,4 0,8'));
    return placed(x, y + depth * TILT * 1.3, -x * Math.sign(depth) * 0.7, bag);
  });
}

function pit(beat: Beat): string {
  return [
    flat(OAK[2], ellipse(0, 22, 33, 15)),
    sandbags(19, [250, 290, 210, 330]),
    placed(-4, 14, 20, barrel(IRON, COPPER, 16, 36, beat)),
    sandbags(26, [15, 165, 50, 130, 90]),
    sandbags(18, [25, 155, 68, 112]),
  ].join('');
}

function bastion(beat: Beat): string {
  return [
    stoneDrum(STONE, 16, 33, 35, 3),
    battlement(STONE, 14, 37, placed(-4, 8, 18, barrel(COPPER, GOLD, 19, 39, beat))),
    drape(ORANGE, 0, 27, 7, 18),
    shells(-32, 40, 5.5),
  ].join('');
}

function earthshaker(beat: Beat): string {
  const cracks = (data: string): string =>
    stroke(ORANGE[2], 3.6, data) + stroke(beat === 1 ? '#fff' : GOLD[1], 1.6, data);
  const rock = (x: number, y: number, size: number): string =>
    at(x, y, size, part(SLATE, 'M-11,8L-13,-4L-5,-14L7,-11L13,0L10,8Q0,11 -11,8Z', 4, cracks('M-3,-13l4,8l-4,5l4,9')));
  return [
    rock(-33, 16, 1),
    rock(33, 16, 1),
    drum(BASALT, 22, 32, 36, 3),
    placed(-2, 14, 8, barrel(BASALT, GOLD, 28, 42, beat, cracks('M-14,0l7,4l4,-4l5,8l6,-7l8,1'))),
    rock(-29, 34, 1.1),
    rock(29, 34, 1.1),
    rock(0, 39, 0.8),
  ].join('');
}

function hailfire(beat: Beat): string {
  const tube = (x: number, y: number, degrees: number, length: number, own: Beat): string =>
    placed(x, y, degrees, barrel(RED, GOLD, 9, length, own));
  const late: Beat = beat === 2 ? 1 : 0;
  return [
    stoneDrum(BRICK, 20, 34, 31, 4),
    tube(-8, 4, -14, 42, late),
    tube(8, 4, 14, 42, late),
    tube(-17, 12, -33, 32, beat),
    tube(17, 12, 33, 32, beat),
    tube(0, 13, 0, 30, beat),
    part(WOOD, 'M-29,9Q0,23 29,9V22Q0,37 -29,22Z', 3, planks(WOOD, 29)),
    limb(IRON, 3, 'M-29,10Q0,24 29,10'),
    ball(GOLD, 0, 23, 4.5),
  ].join('');
}

const shared = { extends: 'TOWER3', strokes: strokes(ORANGE), projectile: 'shell', projectileSound: 'thud' } as const;

export const MORTAR: Look[] = [
  { ...shared, id: 'mortar', name: 'Mortar Pit', draw: pit },
  { ...shared, id: 'mortar-2', name: 'Mortar Bastion', draw: bastion },
  {
    id: 'earthshaker',
    name: 'Earthshaker',
    extends: 'TOWER33',
    draw: earthshaker,
    strokes: strokes(GOLD),
    projectile: 'great-shell',
  },
  { ...shared, id: 'hailfire', name: 'Hailfire', draw: hailfire, strokes: strokes(RED), projectile: 'fire-shell' },
];
