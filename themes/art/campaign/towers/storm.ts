/** The Storm Rod: copper and violet glass. */
import { at, haze, limb, solid } from '../../terrain/brush.ts';
import { flat } from '../../vector/paint.ts';
import { circle, each, ellipse, path } from '../../vector/shapes.ts';
import { ball, battlement, both, cloud, drum, flare, hoop, opening, part, slab, stoneDrum, stroke } from './kit.ts';
import { pens, strokes, type Beat, type Look } from './look.ts';
import { COPPER, GOLD, IRON, LAMP, MARBLE, SLATE, STEEL, STONE, VIOLET } from './palette.ts';

const BOLT = 'M-3,-30H16L6,-9H18L-10,32L-3,3H-16Z';

function spark(data: string): string {
  return stroke(VIOLET[2], 4.2, data) + stroke(VIOLET[0], 2.2, data);
}

function orb(y: number, radius: number, beat: Beat): string {
  const arcs = ['', 'M13,-5l6,-5l1,6l8,-6M12,8l7,1l-2,5l9,1', 'M14,1l5,-3l1,5l6,-2'][beat] ?? '';
  return [
    haze(VIOLET[1], 0.6, 0, y, radius * 1.6),
    ball(VIOLET, 0, y, radius),
    at(0, y, radius / 46, flat('#fff', path(BOLT))),
    beat
      ? at(
          0,
          y,
          radius / 13,
          both(() => spark(arcs)),
        )
      : '',
    beat === 1 ? flare(VIOLET, 0, y, radius * 1.5) : '',
  ].join('');
}

/** Rings on a rod, from the widest at `y` upwards. */
function coil(y: number, radii: number[]): string {
  return each(radii, (radius, index) => solid(COPPER, ellipse(0, y - index * 9, radius, radius * 0.2 + 1.6), 2));
}

function rod(beat: Beat): string {
  return (
    stoneDrum(SLATE, 21, 35, 22, 6) +
    hoop(VIOLET, 24, 23, 4) +
    slab(IRON, 0, -18, 8, 40) +
    coil(11, [19, 15, 11]) +
    orb(-27, 14, beat)
  );
}

function spire(beat: Beat): string {
  const prong = (): string => part(GOLD, 'M6,-6C36,-8 36,-34 17,-46C26,-32 24,-16 6,-14Z', 2.4);
  return [
    stoneDrum(SLATE, 12, 35, 25, 6, opening(0, 42, 4.5, 13, VIOLET[0])),
    battlement(VIOLET, 11, 30, both(prong), slab(IRON, 0, -14, 10, 28), coil(5, [19, 15])),
    orb(-27, 16, beat),
  ].join('');
}

function tempest(beat: Beat): string {
  const bolt = (x: number, y: number, size: number): string =>
    at(x, y, size, part(beat === 1 ? MARBLE : LAMP, BOLT, 3));
  const whirl = each([7, 11, 16, 22], (radius, index) =>
    solid(
      index % 2 ? VIOLET : STEEL,
      ellipse((index + beat) % 2 ? 2.5 : -2.5, 20 - index * 8, radius, 3 + radius / 6),
      2,
    ),
  );
  return [
    stoneDrum(SLATE, 27, 35, 26, 4),
    hoop(COPPER, 28, 27),
    whirl,
    cloud(SLATE, [-26, -29, 11], [-10, -35, 11], [11, -35, 12], [29, -28, 10]),
    cloud(VIOLET, [-35, -21, 9], [-20, -23, 12], [0, -25, 14], [20, -21, 11], [35, -20, 8]),
    bolt(-31, 1, beat === 1 ? 0.72 : 0.6),
    bolt(31, 3, beat === 2 ? 0.72 : 0.6),
    beat === 1 ? flare(VIOLET, 0, -24, 22) : '',
  ].join('');
}

function thunderbolt(beat: Beat): string {
  return [
    drum(STONE, 30, 35, 32, 2),
    limb(VIOLET, 6, 'M-13,16A31,31 0 1 1 13,16'),
    each(
      [
        [-30, -21],
        [30, -21],
        [-27, 5],
        [27, 5],
      ] as const,
      ([x, y]) => solid(GOLD, circle(x, y, 4.5), 1.5),
    ),
    part(
      IRON,
      'M-27,12H24V20Q12,22 11,28L18,35H-18L-11,28Q-12,22 -20,20Z',
      3,
      flat(IRON[0], path('M-30,12H30v3H-30Z')),
    ),
    haze(LAMP[1], 0.7, 0, -14, 28),
    at(1, -15, [1, 1, 0.7][beat] ?? 1, part(beat === 1 ? LAMP : GOLD, BOLT, 3.5)),
    beat === 1 ? flare(LAMP, 0, -18, 29) : '',
  ].join('');
}

const lightning = (width: number): Look['strokes'] => strokes(VIOLET, 'zigzag', width, '1.5:6');

export const STORM: Look[] = [
  { id: 'storm', name: 'Storm Rod', extends: 'TOWER5', draw: rod, strokes: lightning(0.6) },
  { id: 'storm-2', name: 'Storm Spire', extends: 'TOWER5', draw: spire, strokes: lightning(0.8) },
  { id: 'tempest', name: 'Tempest', extends: 'TOWER53', draw: tempest, strokes: lightning(1.1) },
  {
    id: 'thunderbolt',
    name: 'Thunderbolt',
    extends: 'TOWER53',
    draw: thunderbolt,
    strokes: {
      ...strokes(LAMP, 'zigzag', 2.2, '3:16'),
      shot: 'ORBIT',
      ...pens('target', VIOLET, 'dashed', 0.4, '2:3'),
    },
    sound: 'thunder',
  },
];
