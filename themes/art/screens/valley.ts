/** The valley of the title screen, 1920 by 1080: a fort on a crag, the road up to it, and the swarm on that road. */
import {
  at,
  box,
  clipped,
  downward,
  fill,
  glow,
  GOLD,
  inked,
  oval,
  type Point,
  polygon,
  repeat,
  star,
  stroke,
  use,
} from './brush.ts';
import { BUG_STAMPS } from './bugs.ts';
import { BLAZE, cannon, COIL, FORT_PAINTS, outwork } from './fort.ts';
import { cloud, dice, hill, mountain, NATURE_STAMPS, plant, rays, treeline } from './nature.ts';

export const WIDTH = 1920;
export const HEIGHT = 1080;
export const LAND_PAINTS = GOLD + FORT_PAINTS + BLAZE + NATURE_STAMPS;
export const PAINTS = LAND_PAINTS + BUG_STAMPS;

/** Where the gate of the fort is. */
export const GATE: Point = [1490, 560];

export function sky(): string {
  return [
    downward('sky', '#1f5fc9', '#3f9be8', '#9adcf0', '#ffeab0', '#ffbd7a'),
    glow('sun', '#fff8d8'),
    fill('url(#sky)', box(0, 0, WIDTH, 700)),
    rays(1010, 430, 18, '#fff8d8', 0.11),
    fill('url(#sun)', oval(1010, 430, 480)),
    fill('#fffdf0', oval(1010, 430, 58)),
    at(1800, 330, 1.35, cloud('east', '#fff8ec', '#e6cbe0')),
    at(640, 400, 0.9, cloud('west', '#fff8ec', '#f5cfd0')),
    at(130, 330, 1.4, cloud('far', '#fff8ec', '#d9c8e8')),
    at(1270, 250, 0.55, cloud('high', '#ffffff', '#cfdcf5')),
    at(1720, 90, 0.5, cloud('top', '#eaf5ff', '#a9cbf2')),
  ].join('');
}

export function distance(): string {
  const farBrow = (x: number): number => 628 + 16 * Math.sin(x / 130) + 10 * Math.sin(x / 57);
  return [
    downward('farPeak', '#b7aae6', '#f2c9c4'),
    downward('nearPeak', '#8f8ad8', '#b5b4dc'),
    downward('lake', '#fff0c0', '#7fd6e6', '#3aa5d8'),
    downward('pasture', '#b4dc62', '#5fb545', '#3f9a42'),
    mountain(880, 470, 680, 'url(#farPeak)'),
    mountain(1160, 430, 680, 'url(#farPeak)'),
    mountain(470, 400, 680, 'url(#farPeak)'),
    mountain(1850, 340, 680, 'url(#nearPeak)'),
    mountain(230, 330, 690, 'url(#nearPeak)'),
    mountain(690, 425, 690, 'url(#nearPeak)'),
    treeline('#79b0b0', -20, WIDTH + 20, 22, farBrow),
    fill(
      '#79b0b0',
      polygon([
        ...Array.from({ length: 49 }, (_, index): Point => [index * 40, farBrow(index * 40)]),
        [WIDTH, 720],
        [0, 720],
      ]),
    ),
    fill('url(#lake)', box(0, 655, WIDTH, 110)),
    stroke('#fffdf0', 3, 'M960 664h100M930 675h70m24 0h70M975 687h90M800 680h50M900 700h60m50 0h30M700 692h60', 0.8),
    treeline('#3f9670', -20, 760, 36, (x) => 672 + Math.max(0, x - 380) * 0.15),
    hill('url(#pasture)', 'M-20 690Q300 660 600 712T1150 716Q1500 690 1940 700', HEIGHT),
  ].join('');
}

export function crag(): string {
  const face =
    'M1150 560Q1490 500 1830 556L1852 620 1884 650 1900 730 1945 780V850Q1500 880 1040 790L1078 730 1092 660 1128 628Z';
  const between = dice(4);
  const slabs = repeat(26, (index) => {
    const tier = Math.floor(index / 13);
    const [x, y] = [1090 - tier * 50 + (index % 13) * 68 + between(-10, 10), 556 + tier * 108 + between(-16, 20)];
    const [wide, tall] = [between(62, 84), between(170, 210)];
    const slab = `M${x} ${y + 18}l18-18h${wide - 32}l16 20 8 ${tall}H${x - 10}Z`;
    return (
      inked('url(#cliff)', slab, 4, '#4a3348') +
      fill('#ffe2b0', `M${x} ${y + 18}l18-18h${wide - 32}l-${wide - 38} 26-14 ${tall * 0.6}-14 ${tall * 0.2}Z`, 0.45) +
      fill('#43305e', `M${x + wide - 14} ${y}l16 20 8 ${tall}h-26l4-${tall - 30}Z`, 0.35) +
      stroke('#4a3348', 2, `M${x + 22} ${y + between(50, 90)}l14 6 12-4`, 0.5) +
      (tier && index % 3
        ? inked(
            '#6cbf42',
            `M${x - 2} ${y + 18}l18-21h${wide - 28}l16 21q-10 12-20 0q-12 16-24 0q-14 14-${wide - 38} 0Z`,
            3,
            '#24562e',
          )
        : '')
    );
  });
  const fringe = repeat(16, (index) => `q-${18 + (index % 3) * 5} ${26 + (index % 2) * 12}-44 ${(7.5 - index) * 0.75}`);
  return [
    downward('cliff', '#d9a884', '#a67c7c', '#66527a'),
    downward('turf', '#c4e866', '#66bb40'),
    inked('#66527a', face, 5, '#4a3348'),
    clipped(
      'crag',
      face,
      slabs +
        fill('#2d2050', 'M1620 540H1950V880H1720Z', 0.2) +
        fill('#2d2050', 'M1100 540H1900V612Q1490 660 1100 606Z', 0.3),
    ),
    inked('url(#turf)', `M1136 572Q1160 520 1490 516T1840 572${fringe}Z`, 5, '#24562e'),
    plant('pine', [1810, 556, 1.15], [1180, 560, 0.85]),
  ].join('');
}

/** From the gate to the foreground: the middle of the road, and its depth on the page. */
const BENDS: Point[] = [
  [1490, 562],
  [1476, 592],
  [1390, 628],
  [1330, 672],
  [1400, 716],
  [1560, 752],
  [1600, 806],
  [1440, 846],
  [1200, 850],
  [1030, 880],
  [1000, 950],
  [1130, 1030],
  [1420, 1110],
  [1700, 1200],
];

/** The point that lies `share` of the way along a smooth curve through the bends. */
function along(share: number): Point {
  const place = share * (BENDS.length - 1);
  const [index, t] = [Math.floor(place), place % 1];
  const axis = (which: 0 | 1): number => {
    const [a = 0, b = 0, c = 0, d = 0] = [-1, 0, 1, 2].map(
      (offset) => BENDS[Math.max(0, Math.min(BENDS.length - 1, index + offset))]?.[which],
    );
    return b + 0.5 * t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a)));
  };
  return [axis(0), axis(1)];
}

/** How large a thing is that stands at this height on the page. */
function nearness(y: number): number {
  return 0.36 + Math.max(0, (y - 560) / 500) ** 1.6 * 1.15;
}

function roadBed(width: number, drop: number): string {
  return repeat(260, (step) => {
    const [x, y] = along(step / 260);
    return oval(
      Math.round(x),
      Math.round(y + drop),
      Math.round(nearness(y) * width),
      Math.round(nearness(y) * width * 0.46),
    );
  });
}

export function meadow(): string {
  const between = dice(9);
  const scatter = (name: string, count: number): string =>
    repeat(count, () => {
      const y = between(820, 1080);
      return at(between(0, WIDTH), y, nearness(y) * between(0.6, 1.1), use(name));
    });
  const pebbles = repeat(110, () => {
    const [x, y] = along(between(0.1, 0.95));
    const size = nearness(y);
    return oval(x + between(-60, 60) * size, y + between(-28, 28) * size, between(3, 9) * size, between(2, 4) * size);
  });
  return [
    downward('meadow', '#a9dc52', '#62b83c', '#2f8a3c'),
    downward('ramp', '#93d04c', '#6cbb40'),
    plant(
      'pine',
      [1060, 770, 0.8],
      [1010, 778, 0.6],
      [690, 742, 0.6],
      [640, 748, 0.75],
      [560, 735, 0.6],
      [90, 740, 0.9],
      [170, 750, 1.1],
      [260, 735, 0.7],
    ),
    plant('maple', [750, 760, 0.65], [380, 750, 0.8]),
    // The spur that the road climbs.
    inked(
      'url(#ramp)',
      'M1130 830Q1230 760 1262 680Q1290 610 1420 590L1530 590Q1470 640 1480 672Q1640 690 1760 830Z',
      5,
      '#24562e',
    ),
    fill('#24562e', 'M1530 594Q1470 640 1480 672Q1640 690 1760 830H1660Q1640 730 1430 690Q1420 640 1530 594Z', 0.22),
    hill('url(#meadow)', 'M-20 800Q250 750 620 790T1180 792Q1420 770 1640 790T1940 800', HEIGHT),
    fill(
      '#e4f57a',
      repeat(16, () => oval(between(0, WIDTH), between(830, 1000), between(70, 190), between(8, 20))),
      0.2,
    ),
    scatter('tuft', 150),
    scatter('daisy', 60),
    fill('#3d7a2e', roadBed(104, 3), 0.55),
    fill('#a86e3c', roadBed(96, 0)),
    fill('#e6b66e', roadBed(90, 2)),
    fill('#f5d48e', roadBed(58, 2)),
    fill('#b98548', pebbles, 0.7),
    plant('bush', [1250, 590, 0.6], [1700, 596, 0.7], [1120, 806, 0.8], [1750, 812, 0.9], [1500, 680, 0.5]),
    plant('rock', [1190, 806, 0.7], [1690, 838, 0.8], [700, 900, 1.1]),
    plant('pine', [1850, 850, 1.5], [1790, 868, 1.1], [1915, 880, 1.8], [440, 850, 1.4], [350, 870, 1.8]),
    plant('oak', [580, 850, 1.3], [120, 890, 1.9]),
  ].join('');
}

export function lightning(path: string): string {
  return stroke('#4ff0d2', 14, path, 0.45) + stroke('#fff', 4.5, path);
}

export function blast(x: number, y: number, scale: number): string {
  const parts =
    fill('url(#blaze)', oval(0, 0, 110)) +
    inked('#ff7a1f', star(0, 0, 52, 27, 9), 4, '#b5301a') +
    at(0, 0, 1, fill('#ffd23c', star(0, 0, 38, 20, 8)), 14) +
    fill('#fffbe0', star(0, 0, 21, 12, 7));
  return at(x, y, scale, parts);
}

export function battle(): string {
  const between = dice(21);
  const kinds = ['ant', 'ladybird', 'mite', 'ant', 'grub', 'ladybird', 'mite'];
  const marchers: { y: number; part: string }[] = [];
  for (let share = 0.2, index = 0; share < 0.84; index++) {
    const [[x, y], [nextX, nextY]] = [along(share), along(share + 0.01)];
    const size = nearness(y);
    const foot = y + (index % 2 ? 24 : -12) * size + between(-3, 3);
    marchers.push({
      y: foot,
      part: at(x, foot, (x > nextX ? 0.86 : -0.86) * size, use(kinds[index % kinds.length] ?? 'ant')),
    });
    share += (0.01 * 62 * size) / Math.hypot(nextX - x, (nextY - y) * 1.5);
  }
  return [
    at(1226, 780, 0.72, outwork(COIL)),
    at(930, 826, -0.9, outwork(cannon(-10))),
    ...marchers.toSorted((a, b) => a.y - b.y).map(({ part }) => part),
    lightning('M1236 640 1282 664 1270 690 1330 690 1322 712 1392 700M1282 664 1316 648 1340 656'),
    blast(1002, 718, 0.5),
    stroke('#fff6d0', 7, 'M1026 726Q1086 750 1126 800', 0.7),
    blast(1142, 822, 0.95),
    at(1500, 1062, -2.75, use('king')),
    at(1740, 1040, -1.5, use('mite')),
  ].join('');
}

export function foreground(): string {
  const leaves = (x: number, y: number, scale: number): string =>
    at(
      x,
      y,
      scale,
      repeat(7, (leaf) =>
        at(
          0,
          0,
          1,
          inked(leaf % 2 ? '#1c6a44' : '#14503c', 'M0 0Q-34-70 0-150Q34-70 0 0Z', 4, '#0b2c26') +
            stroke('#3f9a54', 2.5, 'M0-20V-126'),
          (leaf - 3) * 26,
        ),
      ),
    );
  return (
    plant('rock', [790, 1086, 2.2]) +
    plant('bush', [650, 1100, 2.4], [300, 1110, 3]) +
    leaves(1900, 1120, 1.4) +
    leaves(40, 1120, 1.7) +
    leaves(890, 1130, 0.85)
  );
}
