/** The Falcon Roost: birds on nests, which spread their wings at a shot. */
import { at, limb, solid, type Tones } from '../../terrain/brush.ts';
import { flat } from '../../vector/paint.ts';
import { circle, ellipse, path, placed } from '../../vector/shapes.ts';
import {
  both,
  cloud,
  door,
  drape,
  drum,
  grooves,
  hoop,
  opening,
  part,
  planks,
  roof,
  stoneDrum,
  stroke,
} from './kit.ts';
import { strokes, type Beat, type Look } from './look.ts';
import { DARK, FEATHER, GOLD, GREEN, MARBLE, OAK, ORANGE, SAND, SLATE, STONE, STRAW, WOOD } from './palette.ts';

/** A right wing, spread from its shoulder at the origin. */
export function wing(tones: Tones, coverts: Tones): string {
  const feathers = 'M0,-3Q10,-19 33,-21Q33,-14 27,-11Q30,-10 31,-9Q28,-3 22,-2L25,1Q20,5 14,4Q12,10 0,10Z';
  const upper = flat(coverts[1], path('M-2,-4Q10,-20 28,-21Q22,-13 17,-11Q16,-5 10,-4Q8,3 -2,4Z'));
  return part(tones, feathers, 2, upper, grooves(tones, 'M27,-11L17,-9M22,-2L12,-3M14,4L7,1'));
}

/** Facing right, about the origin. */
function head(tones: Tones, ...marks: string[]): string {
  return [
    part(tones, 'M-9,8Q-11,-9 0,-9Q9,-9 9,-1L8,9L4,7L0,11L-4,7Z', 2, ...marks),
    part(GOLD, 'M6,-4Q16,-5 15,5Q12,2 6,3Z', 1.2),
    flat(GOLD[0], circle(2, -2.4, 2.9)),
    flat(DARK, circle(2.5, -2.4, 1.9)),
    stroke(DARK, 1.6, 'M-2,-6L6,-4'),
  ].join('');
}

/** It stands on the origin. Its wings are folded unless they are given a `lift`, in degrees. */
function falcon(lift?: number, span = 0.9): string {
  const breast =
    flat(SAND[0], ellipse(1.5, -10, 7.5, 12)) +
    stroke(FEATHER[1], 1.3, 'M-2,-13l1.5,2l1.5,-2M3,-10l1.5,2l1.5,-2M-2,-7l1.5,2l1.5,-2');
  const folded = both(() => part(FEATHER, 'M8,-21Q18,-14 12,2Q6,-8 8,-21Z', 2));
  return [
    lift === undefined ? '' : both(() => placed(7, -17, -lift, at(0, 0, span, wing(FEATHER, ORANGE)))),
    solid(FEATHER, ellipse(0, -12, 11, 14), 2.5, breast),
    lift === undefined ? folded : '',
    at(0, -27, 0.95, head(MARBLE, flat(SLATE[1], path('M-12,6V-12H12V-3H4L3,5L-1,1Z')))),
  ].join('');
}

function nest(y: number, radius: number, bird: string): string {
  const twigs = grooves(
    STRAW,
    'M-22,3q10,7 22,6M-12,3q14,5 30,-1M2,13q10,-1 17,-7M-17,10l9,3M-20,6l8,-4M-8,12l9,-7M6,12l7,-8',
  );
  const front = part(
    STRAW,
    'M-23,-3Q0,7 23,-3l4,1l-3,4l2,4l-5,1l0,4l-6,0Q0,20 -15,11l-6,1l1,-5l-6,-1l3,-4l-4,-4Z',
    3,
    twigs,
  );
  return at(0, y, radius / 24, solid(OAK, ellipse(0, -1, 23, 7), 2)) + bird + at(0, y, radius / 24, front);
}

function perch(beat: Beat): string {
  const bark = grooves(OAK, 'M-5,14q-2,14 -7,24M5,16q0,12 5,22');
  return [
    cloud(GREEN, [-24, 35, 6], [-17, 32, 7], [17, 32, 7], [25, 35, 6]),
    part(
      OAK,
      'M-13,4Q-8,28 -25,39L-11,38L-7,44L3,39L14,43L14,37L25,38Q8,28 13,4Z',
      5,
      bark,
      flat(DARK, ellipse(-1, 27, 3.5, 5)),
    ),
    nest(6, 28, at(0, 5, 1.3, falcon([undefined, 8, 18][beat], 0.74))),
  ].join('');
}

function eyrie(beat: Beat): string {
  return [
    stoneDrum(STONE, 6, 36, 21, 6, door(46, 6, 14)),
    drape(ORANGE, -15, 14, 5, 22),
    drape(ORANGE, 15, 14, 5, 22),
    nest(1, 32, at(0, 1, 1.12, falcon([8, -14, 16][beat], 0.84))),
  ].join('');
}

function flock(beat: Beat): string {
  const lift = (offset: number): number => [15, -30, 0][(beat + offset) % 3] ?? 0;
  const holes = opening(-12, 14, 3.6, 9) + opening(0, 16, 3.6, 9) + opening(12, 14, 3.6, 9);
  return [
    stoneDrum(STONE, 22, 36, 24, 3, opening(0, 44, 5, 11)),
    drum(WOOD, -3, 17, 22, 0, planks(WOOD, 22), holes),
    hoop(OAK, 19, 25, 4),
    roof(ORANGE, -6, 29, 27),
    at(-25, -16, 0.55, falcon(lift(0))),
    at(25, -22, 0.55, falcon(lift(2))),
    at(-33, 38, 0.66, falcon()),
    at(32, 36, 0.66, falcon()),
  ].join('');
}

function griffin(beat: Beat): string {
  const lift = [20, -6, 10][beat] ?? 0;
  const claws = (x: number): string =>
    limb(GOLD, 6, `M${x},10V24`) +
    part(GOLD, `M${x - 6},29q0,-6 6,-6t6,6Z`, 1.5, stroke(DARK, 1.2, `M${x - 2},26v4M${x + 2},26v4`));
  return [
    part(
      SLATE,
      'M-34,40L-30,27L-18,21H20L31,27L35,40L18,46H-16Z',
      4,
      flat(SLATE[0], path('M-30,27L-18,21H20L31,27L16,33H-14Z')),
      grooves(SLATE, 'M-14,33l-3,13M16,33l3,13'),
    ),
    limb(STRAW, 3, 'M-18,22Q-36,24 -35,11'),
    part(FEATHER, 'M-35,13q-8,-4 -1,-12q8,7 1,12Z', 1.5),
    both(() => placed(9, -9, -lift, at(0, 0, 1.02, wing(GOLD, MARBLE)))),
    both(() => solid(STRAW, ellipse(14, 17, 9, 11), 3)),
    solid(STRAW, ellipse(0, 5, 15, 19), 4),
    claws(-7),
    claws(7),
    part(MARBLE, 'M-11,-18Q-18,-4 -14,5L-9,2L-6,10L-2,6L0,13L3,6L7,10L9,2L14,5Q18,-4 11,-18Z', 3),
    part(MARBLE, 'M-9,-25L-17,-40L-3,-33L-2,-43L6,-30Z', 2),
    at(0, -22, 1.35, head(MARBLE)),
  ].join('');
}

const shared = {
  extends: 'TOWER1',
  strokes: strokes(SAND),
  projectile: 'falcon',
  sound: 'falcon',
  projectileSound: 'talons',
} as const;

export const ROOST: Look[] = [
  { ...shared, id: 'roost', name: 'Falcon Roost', draw: perch },
  { ...shared, id: 'roost-2', name: 'Falcon Eyrie', draw: eyrie },
  { ...shared, id: 'flock', name: 'Wild Flock', draw: flock },
  {
    ...shared,
    id: 'griffin',
    name: 'Griffin Eyrie',
    draw: griffin,
    strokes: strokes(GOLD),
    projectile: 'griffin',
    sound: 'griffin',
  },
];
