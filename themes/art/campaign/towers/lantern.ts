/** The Watch Lantern: warm light under teal roofs. */
import { times } from '../../strip.ts';
import { at, haze, limb, solid, type Tones } from '../../terrain/brush.ts';
import { faded, flat } from '../../vector/paint.ts';
import { circle, ellipse, path, placed, star } from '../../vector/shapes.ts';
import {
  ball,
  both,
  door,
  drum,
  flare,
  glint,
  hoop,
  nearArc,
  opening,
  part,
  roof,
  slab,
  stoneDrum,
  stroke,
  wall,
} from './kit.ts';
import { strokes, type Beat, type Look } from './look.ts';
import { GOLD, IRON, LAMP, MARBLE, OAK, ORANGE, RED, SLATE, STONE, TEAL, WOOD } from './palette.ts';

/** A glazed lamp about the origin, with an eye in its flame since it finds what hides. */
function lamp(frame: Tones, beat: Beat): string {
  const eye =
    flat('#fff', path('M-8,0Q0,-9 8,0Q0,9 -8,0Z')) +
    stroke(ORANGE[2], 1.3, 'M-8,0Q0,-9 8,0Q0,9 -8,0Z') +
    flat(ORANGE[2], circle(0, 0, 2.8));
  return [
    haze(LAMP[1], 0.75, 0, 0, beat === 1 ? 29 : 25),
    part(LAMP, 'M-17,-12H17L13,13H-13Z', 3, eye),
    stroke(frame[2], 2, 'M-11,-12L-9,13M11,-12L9,13'),
    slab(frame, 0, 12, 30, 5),
    roof(TEAL, -14, 21, 14),
    beat ? flare(LAMP, 0, 1, beat === 1 ? 23 : 12) : '',
  ].join('');
}

/** The lamp hangs to the left, since the game draws its badges at a tower's top right. */
function post(beat: Beat): string {
  return [
    at(15, 0, 1, stoneDrum(STONE, 26, 37, 15, 4)),
    limb(OAK, 4, 'M16,-20L0,-39'),
    limb(WOOD, 8, 'M16,26V-42'),
    limb(WOOD, 6, 'M26,-39H-24'),
    limb(IRON, 2, 'M-16,-38V-28'),
    at(-16, 0, 1.05, lamp(IRON, beat)),
  ].join('');
}

function watchtower(beat: Beat): string {
  const sconce = (): string =>
    limb(IRON, 2.4, 'M18,16Q32,18 32,6') +
    haze(LAMP[1], 0.7, 32, 0, 14) +
    slab(LAMP, 32, -5, 9, 11) +
    part(TEAL, 'M25,-5L32,-12L39,-5Z', 1.5);
  return [
    both(sconce),
    stoneDrum(STONE, 8, 36, 18, 8, door(46)),
    drum(TEAL, 4, 9, 25, -2),
    at(0, -12, 1.14, lamp(GOLD, beat)),
  ].join('');
}

function beacon(beat: Beat): string {
  const spread = [11, 19, 15][beat] ?? 0;
  const ray = (): string =>
    faded(0.55, flat(LAMP[1], path(`M6,-22L44,${-22 - spread}Q49,-22 44,${spread - 22}Z`))) +
    faded(0.8, flat('#fff', path(`M6,-22L42,${-22 - spread / 2.4}V${spread / 2.4 - 22}Z`)));
  const stripes =
    stroke(RED[1], 8, nearArc(3, 24) + nearArc(20, 28)) + faded(0.3, flat(SLATE[2], path('M8,-10L12,50H40V-10Z')));
  return [
    both(ray),
    stoneDrum(SLATE, 30, 36, 30, 3),
    wall(MARBLE, -8, 31, 14, 9, stripes, opening(0, 39, 4.5, 12)),
    drum(GOLD, -12, -8, 21, -2),
    wall(LAMP, -30, -14, 13, 0, flat('#fff', circle(0, -19, 5)), stroke(GOLD[2], 1.6, 'M-7,-30V-8M7,-30V-8')),
    roof(TEAL, -32, 18, 12),
    beat === 1 ? flare(LAMP, 0, -20, 24) : '',
  ].join('');
}

function sunLance(beat: Beat): string {
  const facets = times(8, (index) => placed(0, 0, index * 45, stroke(GOLD[2], 1.2, 'M15,0H21'))).join('');
  const sun = [
    solid(ORANGE, star(8, 30, 17, 22.5 + beat * 15), 2),
    solid(GOLD, star(8, 34, 17, beat * 15), 2.4),
    solid(GOLD, circle(0, 0, 21), 3, facets),
    solid(
      beat ? LAMP : ORANGE,
      circle(0, 0, 14),
      3,
      flat(LAMP[1], ellipse(-1, -1, 7.5, 7.5)),
      glint('M-10,-2Q-9,-9 -2,-10'),
    ),
    beat ? flare(LAMP, 0, 0, beat === 1 ? 28 : 20) : '',
  ];
  return [
    drum(MARBLE, 31, 36, 29, 2),
    drum(MARBLE, 18, 31, 13, 4),
    hoop(GOLD, 29, 17),
    limb(TEAL, 6, 'M-36,-10A36,32 0 0 0 36,-10'),
    both(() => ball(GOLD, 36, -12, 5)),
    at(0, -13, 0.96, ...sun),
  ].join('');
}

const shared = { extends: 'TOWER2', sound: 'light' } as const;

export const LANTERN: Look[] = [
  { ...shared, id: 'lantern', name: 'Watch Lantern', draw: post, strokes: strokes(LAMP, 'solid', 0.5) },
  { ...shared, id: 'lantern-2', name: 'Lantern Tower', draw: watchtower, strokes: strokes(LAMP, 'solid', 0.8) },
  { ...shared, id: 'beacon', name: 'Great Beacon', draw: beacon, strokes: strokes(LAMP, 'solid', 1.2) },
  {
    ...shared,
    id: 'sun-lance',
    name: 'Sun Lance',
    draw: sunLance,
    strokes: strokes([LAMP[0], ORANGE[1], ORANGE[2]], 'solid', 1.4),
  },
];
