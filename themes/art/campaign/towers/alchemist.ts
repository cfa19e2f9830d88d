/** The Alchemist's Still: glass and copper, full of something bright. */
import { at, haze, limb, solid, type Tones } from '../../terrain/brush.ts';
import { flat } from '../../vector/paint.ts';
import { circle, ellipse, path, placed } from '../../vector/shapes.ts';
import {
  ball,
  both,
  cloud,
  drum,
  flame,
  glint,
  hoop,
  opening,
  part,
  rivets,
  slab,
  stoneDrum,
  stroke,
  wall,
} from './kit.ts';
import { pens, strokes, type Beat, type Look } from './look.ts';
import {
  ACID,
  BASALT,
  BRICK,
  COPPER,
  DARK,
  GLASS,
  GOLD,
  IRON,
  MARBLE,
  PLAGUE,
  POISON,
  STONE,
  WOOD,
} from './palette.ts';

/** A round flask about the origin, 20 in radius. Its brew rises at a shot. */
export function flask(brew: Tones, beat: Beat = 0): string {
  const level = [-5, -17, -10][beat] ?? 0;
  const liquid = [
    flat(brew[2], path(`M-22,${level}H22V22H-22Z`)),
    flat(brew[1], path(`M-22,${level}H15Q16,16 -20,14Z`)),
    flat(brew[0], ellipse(0, level, 19, 3.4), circle(5, 7 - beat * 3, 2.6), circle(-3, 11 - beat * 4, 1.8)),
  ];
  const glass = part(GLASS, 'M-6,-28V-19A20,20 0 1 0 6,-19V-28Z', 3, ...liquid, glint('M-14,2Q-15,-9 -7,-13', 2.8));
  return slab(WOOD, 0, -34, 9, 8) + glass + slab(GLASS, 0, -29, 16, 4);
}

function furnace(tones: Tones, top: number, radius: number, beat: Beat): string {
  return stoneDrum(
    tones,
    top,
    35,
    radius,
    3,
    opening(0, 43, 8, 15, '#701c14'),
    flame(0, 43, beat === 1 ? 0.46 : 0.36, beat),
  );
}

function fumes(brew: Tones, x: number, y: number, beat: Beat): string {
  return (
    [
      '',
      cloud(brew, [x - 6, y + 2, 5], [x, y - 1, 6], [x + 6, y + 2, 4.5]),
      ball(brew, x - 7, y - 1, 3) + ball(brew, x + 6, y - 2, 2.4),
    ][beat] ?? ''
  );
}

function still(beat: Beat): string {
  return [
    limb(COPPER, 3.6, 'M-6,-28Q30,-42 30,-14q9,3 0,6q-9,3 0,5q9,3 0,6V18'),
    at(-8, 0, 1, furnace(BRICK, 17, 23, beat), at(0, -3, 1.08, flask(POISON, beat)), hoop(COPPER, 12, 18)),
    at(30, 31, 0.52, flask(POISON)),
    fumes(POISON, -8, -39, beat),
  ].join('');
}

function laboratory(beat: Beat): string {
  const porthole = solid(GOLD, circle(0, -1, 15), 2) + ball(beat === 1 ? ACID : POISON, 0, -1, 11);
  return [
    both(() => limb(GOLD, 3.4, 'M4,-33Q34,-44 34,-16q8,3 0,5q-8,3 0,5V10')),
    furnace(STONE, 19, 28, beat),
    part(
      COPPER,
      'M-6,-38V-30C-8,-22 -27,-20 -27,1Q-27,23 0,23Q27,23 27,1C27,-20 8,-22 6,-30V-38Z',
      6,
      glint('M-21,-2Q-20,-14 -10,-19'),
    ),
    hoop(GOLD, -25, 10),
    porthole,
    drum(GOLD, -40, -37, 8),
    at(-33, 28, 0.64, flask(POISON, beat)),
    at(33, 28, 0.64, flask(PLAGUE, beat)),
    fumes(POISON, 0, -40, beat),
  ].join('');
}

function plague(beat: Beat): string {
  const skull = [
    cloud(PLAGUE, [-21, 6, 9], [-13, -4, 10], [14, -4, 10], [22, 6, 9], [0, 12, 12]),
    part(MARBLE, 'M-14,2C-18,-20 18,-20 14,2Q13,7 8,8V14H-8V8Q-13,7 -14,2Z', 3, stroke(DARK, 1.4, 'M-3,10v5M3,10v5')),
    flat(DARK, ellipse(-6, -1, 4.2, 4.6), ellipse(6, -1, 4.2, 4.6), path('M0,3l2.4,4.4h-4.8Z')),
    flat(POISON[1], circle(-6, -0.5, beat ? 2.8 : 1.7), circle(6, -0.5, beat ? 2.8 : 1.7)),
  ];
  return [
    both(() => limb(BASALT, 7, 'M22,30L29,41') + limb(GOLD, 3, 'M34,8q12,2 8,11q-3,4 -8,1')),
    part(
      BASALT,
      'M-31,2C-46,26 -24,41 0,41C24,41 46,26 31,2Z',
      6,
      glint('M-29,15Q-30,24 -23,30'),
      rivets(18, 35, GOLD),
    ),
    solid(IRON, ellipse(0, 1, 36, 12), 2),
    solid(PLAGUE, ellipse(0, 1, 29, 8), 2),
    part(PLAGUE, 'M-19,6v13a3.5,3.5 0 0 0 7,0v-4q3,-3 5,0v10a3.5,3.5 0 0 0 7,0V8', 1.6),
    at(0, [-24, -26, -27][beat] ?? 0, [1.1, 1.3, 1.15][beat] ?? 1, ...skull),
    flame(-11, 46, 0.36, beat),
    flame(11, 46, 0.42, beat + 1),
  ].join('');
}

function acid(beat: Beat): string {
  const level = [-20, -6, -13][beat] ?? 0;
  const brew = [
    flat(ACID[1], path(`M-22,${level}H22V40H-22Z`)),
    flat(ACID[2], path(`M10,${level}H22V40H10Z`)),
    flat(ACID[0], ellipse(0, level, 20, 4), circle(3, 2, 3), circle(-4, 12, 2), circle(6, 15, 2.4)),
    glint('M-13,-20V16', 3),
  ];
  const nozzle = part(GOLD, 'M-6,-7H8L20,-3V3L8,7H-6Z', 2.4) + slab(IRON, 19, -5, 5, 10) + ball(COPPER, -3, 0, 7);
  return [
    solid(ACID, ellipse(27, 39, 16, 6), 2),
    limb(IRON, 6, 'M6,24Q28,26 22,-10'),
    at(-14, 0, 1, stoneDrum(BRICK, 23, 35, 25, 2), wall(GLASS, -28, 21, 20, 0, ...brew), hoop(GOLD, 21, 20, 4)),
    at(-14, 0, 1, part(GOLD, 'M-22,-28Q0,-16 22,-28Q20,-42 0,-42Q-20,-42 -22,-28Z', 4), ball(COPPER, 0, -42, 3.4)),
    placed(21, -12, beat === 1 ? -35 : -20, nozzle),
    beat === 1
      ? haze(ACID[0], 0.9, 38, -26, 11) + cloud(ACID, [39, -28, 6], [41, -35, 3.5])
      : at(40, beat * 8 - 4, 1, part(ACID, 'M0,-7Q7,4 0,4Q-7,4 0,-7Z', 1)),
  ].join('');
}

const splashes = (brew: Tones): Look['strokes'] => ({
  ...strokes(brew, 'wobble', 1.2, '0.8:1'),
  ...pens('splash', brew, 'wobble', 0.8, '1:1'),
});
const shared = {
  extends: 'TOWER1',
  strokes: splashes(POISON),
  projectile: 'flask',
  sound: 'cork',
  projectileSound: 'glass',
} as const;

export const ALCHEMIST: Look[] = [
  { ...shared, id: 'alchemist', name: "Alchemist's Still", draw: still },
  { ...shared, id: 'alchemist-2', name: 'Grand Still', draw: laboratory },
  {
    ...shared,
    id: 'plague',
    name: 'Plague Cauldron',
    draw: plague,
    strokes: splashes(PLAGUE),
    projectile: 'plague-flask',
  },
  {
    id: 'acid',
    name: 'Acid Jet',
    extends: 'TOWER1',
    draw: acid,
    strokes: splashes(ACID),

    sound: 'hiss',
  },
];
