import { dome, faded, flat, glow, INK, plate, seams } from '../paint.ts';
import { bar, blob, each, group, hull, mirrored, path, placed, scaled } from '../shapes.ts';
import { flash } from './artillery.ts';

/** About 76 long, centred on the origin. */
function rocket(level: number): string {
  return [
    plate('coral', hull('-12,7 -30,15 -35,15 -31,0')),
    plate('steel', bar(-30, 20, 0, 17, 3)),
    dome(level === 4 ? 'amber' : 'coral', blob('46,0 28,9 17,9 17,9')),
    flat('#ff5d6c', bar(6, 10, 0, 17, 0)),
  ].join('');
}

export function projectile(level: number, flicker: number): string {
  const flame = glow('amber', hull(`-30,8 -42,9 ${-54 - flicker * 12},0`));
  // Stouter than on the rack, or it would vanish in flight on a small field.
  return placed(5, 0, 0, group(`transform="scale(0.44 ${0.62 + level * 0.05})"`, flame, rocket(level)));
}

/** Each rocket's x and y on the rack. The last one is the one that fires. */
const RACKS = [
  { size: 1.25, slots: [[6, 0]] },
  {
    size: 1.1,
    slots: [
      [10, -18],
      [10, 18],
    ],
  },
  {
    size: 1.02,
    slots: [
      [4, -29],
      [4, 29],
      [22, 0],
    ],
  },
  {
    size: 0.94,
    slots: [
      [-2, -44],
      [-2, 44],
      [14, -23],
      [14, 23],
      [30, 0],
    ],
  },
];

export function launcher(level: number, pose: number): string {
  const { size = 1, slots = [] } = RACKS[level - 1] ?? {};
  const half = 10 + level * 10;
  const loaded = each(slots, ([x = 0, y = 0], index) => {
    const fired = index === slots.length - 1 && pose > 0;
    if (!fired) return placed(x, y, 0, scaled(size, rocket(level)));
    return pose === 3
      ? placed(x - 12, y, 0, faded(0.8, scaled(size * 0.8, rocket(level))))
      : pose === 1
        ? flash('amber', x - 8, y, 2, pose)
        : '';
  });
  return [
    plate('iron', hull(`24,${half - 8} 14,${half} -30,${half} -40,${half - 10}`)),
    flat(
      INK,
      each(slots, ([x = 0, y = 0]) => bar(-28, Math.min(x + 16, 22), y, 9, 4)),
    ),
    loaded,
    plate(level === 4 ? 'amber' : 'iron', hull(`-30,${half * 0.7} -42,${half * 0.7} -50,${half * 0.4}`)),
    seams(mirrored(path(`M-34,${half * 0.5}H-43`))),
    glow('coral', bar(-43, -37, 0, half * 0.5, 3)),
  ].join('');
}
