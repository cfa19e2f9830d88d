/** The fort at each stage of its ruin. */
import { times } from '../strip.ts';
import { faded, flat, line } from '../vector/paint.ts';
import { circle, each, ellipse, path } from '../vector/shapes.ts';
import { at, dice, haze, inkOf, limb, mix, shaded, shadow, solid, type Tones } from './brush.ts';
import { BARK, SNOW } from './plants.ts';
import { pebbles } from './stones.ts';

export interface FortStyle {
  stone: Tones;
  roof: Tones;
  flag: Tones;
  roofs: 'cones' | 'domes' | 'snowy';
}

/** From whole to fallen. */
export const FORT_STAGES = 5;
const LAMP = '#ffd86b';
const GOLD: Tones = ['#fff2bf', '#ffc24b', '#b06a14'];

function masonry({ stone }: FortStyle, half: number, height: number, sag: number): string {
  const courses = times(Math.ceil(height / 9), (row) => {
    const joints = times(
      Math.ceil(half / 6),
      (index) => `M${-half + index * 13 + (row % 2 ? 3 : 9)},${sag * 0.4 - row * 9}v-8`,
    );
    return `M${-half},${-row * 9}Q0,${sag - row * 9} ${half},${-row * 9}${joints.join('')}`;
  });
  return faded(0.3, line(inkOf(stone), 0.9, path(courses.join(''))));
}

function slit(y: number, isLit: boolean): string {
  const shape = path(`M-3,${y}v-7a3,3 0 0 1 6,0v7Z`);
  return (
    (isLit ? haze(LAMP, 0.6, 0, y - 4, 11) : '') + line('#2a1f2e', 2.2, shape) + flat(isLit ? LAMP : '#2a1f2e', shape)
  );
}

function roofOf({ roof, roofs }: FortStyle, half: number, height: number): string {
  const eaves = `Q0,${half * 0.62} ${-half},0Z`;
  const shape =
    roofs === 'domes'
      ? `M${-half},0C${-half * 1.3},${-height * 0.62} ${-half * 0.2},${-height * 0.66} 0,${-height}C${half * 0.2},${-height * 0.66} ${half * 1.3},${-height * 0.62} ${half},0${eaves}`
      : `M${-half},0Q${-half * 0.35},${-height * 0.4} 0,${-height}Q${half * 0.35},${-height * 0.4} ${half},0${eaves}`;
  const tiles = faded(
    0.45,
    line(
      inkOf(roof),
      1,
      path(
        each(
          [0.24, 0.48],
          (share) =>
            `M${-half * 1.2},${-height * share - 3}Q0,${half * 0.6 - height * share} ${half * 1.2},${-height * share - 3}`,
        ),
      ),
    ),
  );
  const snow =
    roofs === 'snowy'
      ? shaded(
          SNOW,
          path(`M${-half},${-height}V${-height * 0.34}${`q${half / 4},9 ${half / 2},0`.repeat(4)}V${-height}Z`),
          2,
        )
      : '';
  return solid(roof, path(shape), half * 0.42, tiles, snow) + solid(GOLD, circle(0, -height, 2), 1);
}

function flame(x: number, y: number, size: number): string {
  const shape = path('M0,0C-13,0 -12,-12 -7,-18Q-6,-12 -3,-12Q-5,-22 3,-30Q2,-21 7,-16Q9,-17 9,-20C15,-10 12,0 0,0Z');
  return at(
    x,
    y,
    size,
    haze('#ff8a2a', 0.7, 0, -11, 26),
    line('#a3220f', 2, shape),
    flat('#ff6a1f', shape),
    at(0, 0, 0.68, flat('#ffc233', shape)),
    at(0, 0, 0.34, flat('#fff6c9', shape)),
  );
}

function scar(x: number, y: number): string {
  return (
    haze('#1a1018', 0.75, x, y, 17) +
    line('#1f1622', 1.6, path(`M${x - 3},${y - 14}l4,7l-5,6l6,5l-2,9M${x - 4},${y - 1}l-7,2M${x + 2},${y + 4}l7,-3`))
  );
}

/** `harm` is 0 for whole, 1 for cracked, 2 for roofless and 3 for a stump. */
function tower(style: FortStyle, half: number, full: number, harm: number): string {
  const { stone } = style;
  const height = full * (harm === 3 ? 0.42 : harm === 2 ? 0.82 : 1);
  const foot = `L${half + 1.5},0Q0,${half * 0.75} ${-half - 1.5},0Z`;
  const jagged = `l${half * 0.4},-3l${half * 0.25},8l${half * 0.4},-2l${half * 0.3},9l${half * 0.3},-7l${half * 0.35},-2`;
  const body = path(`M${-half},${-height}${harm > 1 ? jagged : `H${half}`}${foot}`);
  const marks = [
    masonry(style, half + 2, height, half * 0.6),
    harm < 3 ? slit(-height * 0.36, harm < 2) : '',
    harm > 0 ? scar(half * 0.25, -height * 0.55) : '',
  ];
  if (harm > 1) {
    const hollow = solid(
      [stone[2], mix(stone[2], '#140f22', 0.5), '#1f1622'],
      path(`M${-half},${4 - height}v-7l${half * 0.6},-6l${half * 0.4},4l${half * 0.5},-5l${half * 0.5},9v16H${-half}Z`),
      3,
    );
    return hollow + limb(BARK, 2.4, `M2,${4 - height}l7,-15`) + solid(stone, body, half * 0.55, ...marks);
  }
  const eavesShade = faded(0.35, flat(inkOf(stone), ellipse(0, 3 - height, half * 1.3, half * 0.5)));
  return (
    solid(stone, body, half * 0.55, ...marks, eavesShade) + at(0, -height, 1, roofOf(style, half + 4.5, half * 1.75))
  );
}

function wall(style: FortStyle, isBreached: boolean, ...details: string[]): string {
  const merlons = (count: number): string => 'v-6h7v6h5'.repeat(count);
  const top = isBreached ? `${merlons(1)}l6,8l7,-2l5,9l9,-5l6,6l8,-9l7,-7${merlons(2)}` : merlons(7);
  return solid(style.stone, path(`M-39.5,0V-29${top}V0Z`), 3, masonry(style, 44, 28, 0), ...details);
}

function gate({ stone }: FortStyle, isBroken: boolean): string {
  const door = path('M-10,1V-12a10,10 0 0 1 20,0V1Z');
  const planks =
    line(inkOf(BARK), 1, path('M0,0V-22M-5,0V-22M5,0V-22')) + line('#39324a', 2, path('M-10,-5H10M-10,-13H10'));
  const hole = isBroken ? flat('#1a1018', path('M-7,2l2,-10l-3,-6l7,-6l5,5l5,2l-2,15Z')) : '';
  return line(inkOf(stone), 8.5, door) + line(stone[0], 6, door) + solid(BARK, door, 2, planks, hole);
}

function banner({ flag }: FortStyle, isTorn: boolean): string {
  const cloth = isTorn ? 'M1,-17q7,-3 14,1l-5,3l4,3l-7,1l-6,2Z' : 'M1,-17q7,-4 13,0t13,-1l-5,6l5,5q-7,4 -13,0t-13,0Z';
  return line('#2a1f2e', 2.2, path('M0,0V-18')) + solid(flag, path(cloth), 2.5);
}

/** How harmed each tower is at each stage: back left, back right, keep, front left, front right. */
const HARM = [
  [0, 0, 0, 0, 0],
  [0, 2, 0, 1, 1],
  [1, 2, 1, 2, 1],
  [2, 3, 1, 3, 2],
  [3, 3, 3, 3, 3],
] as const;

export function fort(style: FortStyle, stage: number): string {
  const roll = dice(stage);
  const { stone } = style;
  const [backLeft, backRight, keep, frontLeft, frontRight] = HARM[stage] ?? HARM[0];
  const from = (least: number, picture: string): string => (stage >= least ? picture : '');
  const dark: Tones = [stone[1], mix(stone[1], stone[2], 0.6), mix(stone[2], '#140f22', 0.2)];
  const yard = solid(dark, path('M-58,-4Q-58,-14 -46,-14H46Q58,-14 58,-4L66,46Q66,60 50,60H-50Q-66,60 -66,46Z'), 5);
  const drape = (x: number): string => at(x, -24, 1, solid(style.flag, path('M-3.5,0h7v14l-3.5,-3l-3.5,3Z'), 1.5));
  return [
    shadow(7, 36, 80, 36),
    yard,
    at(0, 6, 1, wall({ ...style, stone: dark }, stage > 2)),
    at(-41, 6, 1, tower(style, 13, 38, backLeft)),
    at(41, 6, 1, tower(style, 13, 38, backRight)),
    from(2, flame(41, stage > 2 ? -6 : -22, 0.8)),
    keep < 2 ? at(0, -70, 1, banner(style, stage > 2)) : '',
    at(0, 20, 1, tower(style, 22, 52, keep)),
    from(3, flame(-14, stage > 3 ? 4 : -26, 1.05)),
    at(
      0,
      52,
      1,
      wall(style, stage > 2, from(1, scar(22, -14))),
      stage < 3 ? drape(-22) : '',
      stage < 2 ? drape(22) : '',
      gate(style, stage > 1),
    ),
    at(-47, 52, 1, tower(style, 15, 38, frontLeft)),
    at(47, 52, 1, tower(style, 15, 38, frontRight)),
    from(2, flame(-46, stage > 2 ? 40 : 24, 0.85)),
    from(4, flame(24, 34, 1.1)),
    each(
      [
        [30, 60],
        [-34, 62],
        [58, 60],
        [-8, 64],
      ] as const,
      ([x, y], index) => from(index + 1, at(x, y, 1, pebbles(roll, stone, 4, 13))),
    ),
  ].join('');
}
