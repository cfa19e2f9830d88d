/** The turrets that discharge rather than recoil. */
import { core, dome, faded, flat, glow, line, neon, plate, seams } from '../paint.ts';
import { bar, circle, each, hull, mirrored, path, placed, radial, regular, star } from '../shapes.ts';
import { kick } from './artillery.ts';

function crystal(degrees: number, length: number, width: number): string {
  const shoulder = length - width * 1.7;
  return placed(
    0,
    0,
    degrees,
    plate('ice', hull(`${length},0 ${shoulder},${width} 8,${width * 0.45}`)),
    faded(0.45, flat('#1f66c4', path(`M${length},0L${shoulder},${width}L8,${width * 0.45}V0Z`))),
    faded(0.8, line('#fff', 1.1, path(`M10,0H${length - 2}M${shoulder},${1 - width}L${shoulder + 3},0`))),
  );
}

/** The crystals on each side of the main one, as [degrees, length, half width]. */
const SIDE_CRYSTALS: [number, number, number][][] = [
  [[148, 36, 7]],
  [
    [140, 40, 8],
    [40, 54, 10],
  ],
  [
    [155, 42, 8],
    [108, 52, 10],
    [68, 58, 10],
    [32, 62, 10],
  ],
  [
    [150, 50, 7],
    [90, 50, 7],
    [30, 52, 7],
    [180, 68, 13],
    [120, 70, 13],
    [60, 70, 13],
  ],
];

export function frost(level: number, pose: number): string {
  const sides = each(SIDE_CRYSTALS[level - 1] ?? [], (side) => crystal(...side));
  const reach = 56 + level * 4;
  return [
    mirrored(sides),
    crystal(0, reach - kick(pose) * 5, 13 + level / 2),
    plate(level === 4 ? 'amber' : 'steel', regular(6, 20 + level * 1.5)),
    core('ice', 0, 10 + level + kick(pose) * 2),
    line('#fff', 1.6, radial(6, 0, path(`M0,0H${8 + level}`))),
    pose ? faded(kick(pose), neon('ice', 2.5, regular(6, 18 + pose * 13))) : '',
    pose ? glow('ice', placed(reach - 16, 0, 0, star(4, 18 * kick(pose), 4 * kick(pose)))) : '',
  ].join('');
}

export function tesla(level: number, pose: number): string {
  const arms = [4, 6, 8, 8][level - 1] ?? 8;
  const reach = 39 + level * 5;
  const bulb = level < 3 ? 10.5 : 9;
  const spark = path(`M14,0L24,${pose % 2 ? 9 : -9}L31,${pose % 2 ? -4 : 4}L40,${pose % 2 ? 10 : -10}L${reach + 4},0`);
  return [
    level === 4 ? plate('amber', star(8, 70, 26, 22.5)) : '',
    level >= 3 ? plate('violet', circle(0, 0, 32)) : '',
    plate('steel', radial(arms, 0, bar(10, reach, 0, 8))),
    plate(
      'orange',
      radial(
        arms,
        0,
        each([14, 20], (gap) => bar(reach - gap - 1, reach - gap + 2, 0, 14, 1.5)),
      ),
    ),
    dome('violet', radial(arms, 0, circle(reach, 0, bulb))),
    glow('violet', radial(arms, 0, circle(reach, 0, 3 + kick(pose) * 5))),
    dome('steel', circle(0, 0, 19 + level * 1.5)),
    seams(radial(12, 15, path(`M12,0H${19 + level * 1.5}`))),
    core('violet', 0, 10 + level * 1.5 + kick(pose) * 2),
    pose ? faded(0.4 + kick(pose) * 0.6, neon('violet', 3, radial(arms, 180 / arms, spark))) : '',
  ].join('');
}
