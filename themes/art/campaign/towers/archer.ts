/** The Archer Post: green hoods over wood, and then stone. */
import { at, limb, solid, type Tones } from '../../terrain/brush.ts';
import { flat } from '../../vector/paint.ts';
import { circle, each, ellipse, placed } from '../../vector/shapes.ts';
import {
  ball,
  battlement,
  door,
  drape,
  hoop,
  nearArc,
  opening,
  part,
  planks,
  reflected,
  roof,
  stoneDrum,
  stroke,
  wall,
} from './kit.ts';
import { strokes, type Beat, type Look } from './look.ts';
import { DARK, GOLD, GREEN, MARBLE, OAK, RED, SAND, SKIN, STEEL, STONE, STRAW, WOOD } from './palette.ts';

/** From its nock at the origin to the right. */
export function arrow(length: number, head: Tones = STEEL): string {
  return [
    limb(SAND, 2, `M0,0H${length - 6}`),
    part(RED, 'M-1,-2.6h4l3,2.6l-3,2.6h-4l1.5,-2.6Z', 1),
    part(head, `M${length - 9},-4L${length},0L${length - 9},4l1.5,-4Z`, 1.4),
  ].join('');
}

/** An archer from the waist up, with a bow that reaches `half` above and below the hand. */
function bowman(beat: Beat, bow: Tones = STRAW, half = 16): string {
  const tip = beat === 1 ? 15 : 12;
  const pull = [2, 15, 8][beat] ?? 0;
  return [
    part(GREEN, 'M-12,8Q-12,-10 0,-11Q10,-10 10,8Z'),
    part(GREEN, 'M-15,-29Q-2,-33 5,-28Q11,-23 10,-15Q8,-8 -1,-8Q-11,-9 -11,-20Q-12,-25 -15,-29Z', 2.6),
    solid(SKIN, ellipse(2.5, -18, 6.4, 6), 1.4),
    flat(DARK, ellipse(1.6, -17.5, 1.1, 1.6), ellipse(6, -17.5, 1.1, 1.6)),
    limb(GREEN, 4.5, 'M4,-5L19,-7'),
    stroke('#fff6dc', 1.1, `M${tip},${-7 - half}L${pull},-7L${tip},${half - 7}`),
    limb(bow, half / 5, `M${tip},${-7 - half}Q${42 - tip},-7 ${tip},${half - 7}`),
    beat === 1 ? '' : at(pull, -7, 0.8, arrow(beat ? 31 : 38)),
    ball(SKIN, 20.5, -6, 2.2),
  ].join('');
}

function target(x: number, y: number, radius: number): string {
  const rings = each([RED[1], MARBLE[0], RED[1]], (colour, index) =>
    flat(colour, circle(x, y, radius * (0.8 - index * 0.27))),
  );
  return solid(SAND, circle(x, y, radius), 1.5, rings);
}

function post(beat: Beat): string {
  return [
    limb(OAK, 5, 'M-11,8L-14,31M11,8L14,31'),
    limb(OAK, 3.6, 'M-19,14L22,36M19,14L-22,36'),
    limb(WOOD, 6, 'M-18,8L-24,40M18,8L24,40'),
    wall(OAK, -7, 4, 26),
    at(-3, -11, 1.12, bowman(beat)),
    part(WOOD, 'M-28,-8Q0,7 28,-8L26,9Q0,24 -26,9Z', 3, planks(WOOD, 28)),
    limb(OAK, 3.4, 'M-28,-8Q0,7 28,-8'),
    drape(GREEN, 0, 0, 8, 22),
  ].join('');
}

function tower(beat: Beat): string {
  return [
    stoneDrum(STONE, 12, 35, 29, 4, door(46, 7, 15)),
    drape(GREEN, -19, 20, 5.5, 20),
    drape(GREEN, 19, 20, 5.5, 20),
    battlement(
      STONE,
      8,
      36,
      wall(STONE, -22, 4, 12),
      roof(RED, -24, 21, 20),
      reflected(at(16, 3, 0.88, bowman(beat))),
      at(16, 3, 0.88, bowman(beat)),
    ),
  ].join('');
}

function longbow(beat: Beat): string {
  const feather = part(RED, 'M-4,-27Q-6,-35 -18,-35Q-13,-27 -4,-27Z', 1);
  return [
    stoneDrum(MARBLE, 4, 36, 17, 8, opening(0, 34, 3.5, 13, GOLD[1])),
    hoop(GOLD, 35, 25),
    wall(GREEN, 3, 8, 26, -5),
    at(-7, -2, 1.14, feather, bowman(beat, GOLD, 29)),
    part(GREEN, 'M-27,0l9,6l5,-3l7,5l6,-4l6,4l7,-5l5,3l9,-6L22,11Q0,22 -22,11Z', 2.5),
    limb(GOLD, 2.6, 'M-22,11Q0,22 22,11'),
    target(-28, 33, 11),
  ].join('');
}

function volley(beat: Beat): string {
  const shaft = (): string => limb(STRAW, 3.6, 'M22,0H66') + part(STEEL, 'M60,-7L76,0L60,7l3,-7Z', 1.6);
  const fan = each([-122, -58, -106, -74, -90], (degrees) =>
    placed(0, 29, degrees, at(beat === 2 ? -8 : 0, 0, 1, shaft())),
  );
  const emblem = stroke(GOLD[1], 3, 'M0,27V15M-5,19L0,14L5,19M-13,25V15M-17,18L-13,13L-9,18M13,25V15M9,18L13,13L17,18');
  const mouth = solid(GOLD, ellipse(0, -2, 31, 10), 1.5, flat(DARK, ellipse(0, -2, 27, 7)));
  return [
    stoneDrum(STONE, 25, 34, 34, 3),
    mouth,
    beat === 1 ? '' : fan,
    part(GREEN, `${nearArc(-2, 30)}L24,24Q0,40 -24,24Z`, 5, emblem),
    hoop(GOLD, -2, 30, 4),
    hoop(GOLD, 24, 24),
  ].join('');
}

const shared = { extends: 'TOWER1', strokes: strokes(SAND), projectile: 'arrow', sound: 'bow' } as const;

export const ARCHER: Look[] = [
  { ...shared, id: 'archer', name: 'Archer Post', draw: post },
  { ...shared, id: 'archer-2', name: 'Archer Tower', draw: tower },
  {
    ...shared,
    id: 'longbow',
    name: 'Longbow Tower',
    draw: longbow,
    strokes: strokes(GOLD),
    projectile: 'gold-arrow',
    sound: 'longbow',
  },
  { ...shared, id: 'volley', name: 'Volley Gallery', draw: volley },
];
