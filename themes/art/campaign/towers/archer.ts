/** The Archer Post: green hoods over wood, and then stone. */
import { at, limb, solid, type Tones } from '../../terrain/brush.ts';
import { flat } from '../../vector/paint.ts';
import { circle, each, ellipse, group, placed } from '../../vector/shapes.ts';
import {
  ball,
  battlement,
  door,
  drape,
  grooves,
  hoop,
  opening,
  part,
  pennant,
  planks,
  slab,
  stoneDrum,
  stroke,
  wall,
} from './kit.ts';
import { strokes, type Beat, type Look } from './look.ts';
import { DARK, GOLD, GREEN, MARBLE, OAK, RED, SAND, SKIN, STEEL, STONE, WOOD } from './palette.ts';

/** From its nock at the origin to the right. */
export function arrow(length: number, head: Tones = STEEL): string {
  return [
    limb(WOOD, 2, `M0,0H${length - 6}`),
    part(RED, 'M-2,-3.5h5l4,3.5l-4,3.5h-5l2,-3.5Z', 1),
    part(head, `M${length - 9},-4L${length},0L${length - 9},4l1.5,-4Z`, 1.4),
  ].join('');
}

/** An archer from the waist up, with a bow that reaches `half` above and below the hand. */
function bowman(beat: Beat, bow: Tones = WOOD, half = 16): string {
  const tip = beat === 1 ? 15 : 12;
  const pull = [2, 15, 8][beat] ?? 0;
  return [
    part(GREEN, 'M-12,8Q-12,-10 0,-11Q10,-10 10,8Z'),
    part(GREEN, 'M-15,-29Q-2,-33 5,-28Q11,-23 10,-15Q8,-8 -1,-8Q-11,-9 -11,-20Q-12,-25 -15,-29Z', 2.6),
    solid(SKIN, ellipse(2.5, -17, 6, 5.6), 1.4),
    flat(DARK, ellipse(1.6, -17.5, 1.1, 1.6), ellipse(6, -17.5, 1.1, 1.6)),
    limb(GREEN, 4.5, 'M4,-5L19,-7'),
    stroke('#fff6dc', 1.1, `M${tip},${-7 - half}L${pull},-7L${tip},${half - 7}`),
    limb(bow, half / 5, `M${tip},${-7 - half}Q${42 - tip},-7 ${tip},${half - 7}`),
    beat === 1 ? '' : at(pull, -7, 0.8, arrow(38)),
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
  const left = group('transform="scale(-1 1)"', at(11, -12, 0.95, bowman(beat === 0 ? 0 : beat === 1 ? 2 : 1)));
  return [
    stoneDrum(STONE, 0, 35, 25, 5, door(46)),
    drape(GREEN, -17, 12, 5.5, 22),
    drape(GREEN, 17, 12, 5.5, 22),
    battlement(STONE, -4, 32, pennant(GREEN, -3, -46, -10), left, at(12, -9, 1, bowman(beat))),
  ].join('');
}

function longbow(beat: Beat): string {
  const feather = part(RED, 'M-4,-27Q-6,-35 -18,-35Q-13,-27 -4,-27Z', 1);
  return [
    stoneDrum(MARBLE, 4, 36, 17, 8, opening(0, 34, 3.5, 13, GOLD[1])),
    hoop(GOLD, 35, 25),
    wall(GREEN, 3, 8, 26, -5),
    at(-7, -4, 1.18, feather, bowman(beat, GOLD, 28)),
    part(GREEN, 'M-27,0l9,6l5,-3l7,5l6,-4l6,4l7,-5l5,3l9,-6L22,11Q0,22 -22,11Z', 2.5),
    limb(GOLD, 2.6, 'M-22,11Q0,22 22,11'),
    target(-28, 33, 11),
  ].join('');
}

function volley(beat: Beat): string {
  const reach = [0, -24, -9][beat] ?? 0;
  const arrows = each([-150, -30, -130, -50, -110, -70, -90], (degrees) =>
    placed(0, 4, degrees, at(reach, 0, 1.3, arrow(39))),
  );
  const rack = part(GREEN, 'M-28,8A28,29 0 0 1 28,8Z', 4, grooves(GREEN, 'M0,6L-20,-16M0,6V-22M0,6L20,-16'));
  return [
    stoneDrum(STONE, 14, 32, 36, 3, door(46, 7, 13), opening(-22, 38, 2, 8), opening(22, 38, 2, 8)),
    battlement(WOOD, 10, 40, arrows, rack, limb(GOLD, 3.4, 'M-28,8A28,29 0 0 1 28,8'), ball(GOLD, 0, 2, 7)),
    slab(GREEN, 0, 20, 13, 9),
  ].join('');
}

const shared = { extends: 'TOWER1', strokes: strokes(SAND), projectile: 'arrow', sound: 'bow' } as const;

export const ARCHER: Look[] = [
  { ...shared, id: 'archer', name: 'Archer Post', draw: post },
  { ...shared, id: 'archer-2', name: 'Archer Tower', draw: tower },
  {
    ...shared,
    id: 'longbow',
    name: 'Longbow',
    draw: longbow,
    strokes: strokes(GOLD),
    projectile: 'gold-arrow',
    sound: 'longbow',
  },
  { ...shared, id: 'volley', name: 'Volley', draw: volley },
];
