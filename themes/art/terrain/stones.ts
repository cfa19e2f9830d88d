/** What does not grow. Each stands with its foot at the origin. */
import { faded, flat, line } from '../vector/paint.ts';
import { circle, each, ellipse, path, placed, polygon, star, type Point } from '../vector/shapes.ts';
import {
  at,
  haze,
  inkOf,
  inside,
  limb,
  mix,
  ragged,
  rounded,
  shaded,
  shadow,
  solid,
  strewn,
  type Roll,
  type Tones,
} from './brush.ts';

export const BONE: Tones = ['#fffdf2', '#efe3c4', '#b39c7a'];

/** A faceted boulder. `cap` is the moss or snow on it. */
export function rock(roll: Roll, tones: Tones, half: number, height: number, cap?: Tones): string {
  const point = (x: number, y: number): Point => [(x + roll(-0.09, 0.09)) * half, (y + roll(-0.06, 0.06)) * height];
  const [left, shoulder, top, peak, brow] = [
    point(-1, -0.12),
    point(-0.82, -0.62),
    point(-0.36, -0.98),
    point(0.34, -1),
    point(0.82, -0.62),
  ];
  const [right, toe, heel, near, far] = [
    point(1, -0.08),
    point(0.42, 0.16),
    point(-0.5, 0.14),
    point(-0.3, -0.5),
    point(0.3, -0.54),
  ];
  const shape = polygon([left, shoulder, top, peak, brow, right, toe, heel]);
  const faces =
    flat(tones[2], polygon([far, brow, right, toe])) +
    flat(mix(tones[1], tones[0], 0.35), polygon([left, shoulder, near, heel])) +
    flat(tones[0], polygon([shoulder, top, peak, brow, far, near]));
  const crack =
    half > 14
      ? faded(
          0.55,
          line(
            inkOf(tones),
            1.3,
            path(`M${far.join()}l${-half * 0.14},${height * 0.2}l${half * 0.1},${height * 0.14}`),
          ),
        )
      : '';
  const cover = cap
    ? at(-half * 0.1, -height * 0.9, 1, shaded(cap, rounded(ragged(roll, 11, half * 1.05, height * 0.48, 0.35)), 3))
    : '';
  const outline = line(inkOf(tones), Math.min(3.6, 1.2 + half * 0.12), shape);
  return (
    shadow(half * 0.2, 0, half * 1.15, height * 0.3) +
    outline +
    flat(tones[1], shape) +
    inside(shape, faces, crack, cover)
  );
}

export function boulders(roll: Roll, tones: Tones, cap?: Tones): string {
  const side = roll(0, 1) < 0.5 ? -1 : 1;
  const heap = [
    [24, -22, 22, 42],
    [-10, -10, 35, 62],
    [27, 2, 19, 28],
    [-27, 6, 14, 18],
    [4, 9, 9, 11],
  ] as const;
  return each(heap, ([x, y, half, height]) => at(x * side, y, 1, rock(roll, tones, half, height, cap)));
}

export function pebbles(roll: Roll, tones: Tones, count: number, reach = 15): string {
  return strewn(roll, count, reach, reach * 0.6, () => {
    const half = roll(3.2, 6.5);
    return rock(roll, tones, half, half * 1.1);
  });
}

export function crystal(tones: Tones, half: number, height: number): string {
  const shape = polygon([
    [-half * 0.7, 0],
    [-half, -height * 0.72],
    [0, -height],
    [half, -height * 0.72],
    [half * 0.7, 0],
    [0, half * 0.35],
  ]);
  const lit = flat(
    tones[0],
    polygon([
      [-half * 0.7, 0],
      [-half, -height * 0.72],
      [0, -height],
      [-half * 0.3, -height * 0.68],
      [-half * 0.2, 1],
    ]),
  );
  const dark = flat(
    tones[2],
    polygon([
      [half * 0.7, 0],
      [half, -height * 0.72],
      [0, -height],
      [half * 0.4, -height * 0.68],
      [half * 0.25, 1],
    ]),
  );
  return line(inkOf(tones), Math.min(3.4, half * 0.5), shape) + flat(tones[1], shape) + lit + dark;
}

export function crystals(roll: Roll, tones: Tones, base: Tones, glow: number): string {
  const shards = [
    [-16, -10, -26, 11, 58],
    [17, -10, 24, 12, 64],
    [0, -6, roll(-6, 6), 15, 88],
    [-22, 0, -52, 8, 34],
    [20, 2, 50, 8, 32],
  ] as const;
  const foot = each(
    [
      [-17, 8, 14],
      [15, 9, 12],
      [-1, 12, 9],
    ] as const,
    ([x, y, half]) => at(x, y, 1, rock(roll, base, half, half * 1.2)),
  );
  const growth = each(shards, ([x, y, lean, half, height]) => placed(x, y, lean, crystal(tones, half, height)));
  return (
    shadow(5, 0, 46, 18) +
    haze(tones[1], glow, 0, -28, 68) +
    growth +
    foot +
    at(-6, -66, 1, flat('#fff', star(4, 8, 1.6)))
  );
}

/** A flat-topped rock in layers. */
export function mesa(roll: Roll, tones: Tones, half: number, height: number): string {
  const top = ragged(roll, 9, half * 0.84, half * 0.44, 0.14);
  const side = path(
    `M${-half * 0.76},${-height}L${-half * 0.84},${-height * 0.5}L${-half * 0.95},${-height * 0.42}L${-half},0L${-half * 0.5},${half * 0.3}L${half * 0.35},${half * 0.33}L${half},0L${half * 0.88},${-height * 0.55}L${half * 0.8},${-height * 0.62}L${half * 0.76},${-height}Z`,
  );
  const strata = each([0.12, 0.4, 0.66], (share, index) =>
    faded(
      0.45,
      line(
        index % 2 ? tones[0] : tones[2],
        height * 0.1,
        path(`M${-half},${-height * share}Q0,${half * 0.55 - height * share} ${half},${-height * share}`),
      ),
    ),
  );
  const clefts = faded(
    0.5,
    line(
      inkOf(tones),
      1.4,
      path(
        each(
          [-0.4, 0.1, 0.5],
          (x) =>
            `M${x * half},${-height * roll(0.5, 0.8)}l${roll(-3, 3)},${height * 0.3}l${roll(-4, 4)},${height * 0.2}`,
        ),
      ),
    ),
  );
  const face = solid(
    [mix(tones[0], '#ffffff', 0.4), tones[0], tones[1]],
    polygon(top),
    3,
    flat(mix(tones[0], tones[1], 0.35), rounded(ragged(roll, 7, half * 0.4, half * 0.18, 0.4))),
  );
  return (
    shadow(half * 0.22, 2, half * 1.15, half * 0.45) +
    solid(tones, side, half * 0.36, strata, clefts) +
    at(0, -height, 1, face)
  );
}

export function volcano(tones: Tones): string {
  const flows = path('M-8,-58Q-12,-40 -20,-32T-26,-6M6,-58Q6,-44 14,-34T14,-12M-1,-56V-40');
  const cone = path('M-48,0Q-28,-26 -19,-62H19Q28,-26 49,0Q30,14 0,14Q-30,14 -48,0Z');
  const lava = line('#d8341a', 7.5, flows) + line('#ff8a1f', 4.5, flows) + line('#ffe36b', 1.6, flows);
  const crater =
    solid(tones, ellipse(0, -62, 20, 9), 2) +
    flat('#ff6a1a', ellipse(0, -61.5, 15, 6)) +
    flat('#ffe36b', ellipse(0, -61, 9, 3.2));
  return (
    shadow(6, 2, 54, 20) +
    solid(tones, cone, 15, haze('#ff5a1a', 0.6, 0, -50, 44), lava) +
    crater +
    haze('#ffb03a', 0.65, 0, -66, 34)
  );
}

/** A column that has broken off. */
function column(tones: Tones, height: number): string {
  const shaft = path(`M-12,-8V${-height}l7,-6l5,7l6,-4l6,8V-8Q0,-2 -12,-8Z`);
  const flutes = faded(0.6, line(tones[2], 1.4, path(`M-6,0V${-height}M0,0V${-height}M6,0V${-height}`)));
  return shadow(7, 1, 26, 10) + solid(tones, path('M-18,4V-12H18V4Z'), 4) + solid(tones, shaft, 6, flutes);
}

export function ruin(roll: Roll, tones: Tones): string {
  const fallen = at(2, 10, 1, rock(roll, tones, 13, 15)) + at(-32, 8, 1, rock(roll, tones, 9, 11));
  return at(-18, -14, 1.1, column(tones, 66)) + at(23, -2, 1.05, column(tones, 40)) + fallen;
}

export function standingStone(roll: Roll, tones: Tones, rune: string): string {
  const sign = path('M-2,-56V-16M-2,-52L10,-42L-2,-33L10,-22M-2,-40L-12,-47');
  const stone =
    rock(roll, tones, 29, 84) + haze(rune, 0.6, 0, -36, 34) + line(rune, 3.6, sign) + line('#ffffff', 1.2, sign);
  return at(28, -8, 1, rock(roll, tones, 16, 38)) + stone + at(-30, 6, 1, rock(roll, tones, 14, 22));
}

export function skull(): string {
  const head = solid(BONE, path('M-8,-6Q-8,-12 0,-12Q8,-12 8,-6Q8,0 4,3V9H-4V3Q-8,0 -8,-6Z'), 2.5);
  return (
    shadow(2, 5, 14, 6) +
    limb(BONE, 2.6, 'M-7,-8Q-17,-8 -17,-18M7,-8Q17,-8 17,-18') +
    head +
    flat('#4a3226', circle(-3.6, -3.5, 2.2), circle(3.6, -3.5, 2.2))
  );
}

export function ribs(): string {
  return (
    shadow(1, 4, 22, 7) +
    limb(BONE, 2.2, `M-20,3H20${each([-12, -4, 4, 12], (x) => `M${x},3q-5,-8 2,${Math.abs(x) * 0.3 - 15}`)}`)
  );
}

export function log(tones: Tones): string {
  const end =
    flat(inkOf(tones), ellipse(17, 0, 4.6, 6)) +
    flat('#e8c48c', ellipse(17, 0, 3.2, 4.6)) +
    flat(tones[1], ellipse(17, 0, 1.2, 2));
  return shadow(2, 5, 23, 6) + placed(0, 0, -12, limb(tones, 3, 'M-5,-2l-4,-8') + limb(tones, 9, 'M-16,0H15') + end);
}

export function mound(roll: Roll, tones: Tones, half: number): string {
  const shape = rounded(ragged(roll, 8, half, half * 0.62, 0.25));
  return at(0.6, 1.6, 1, flat(tones[2], shape)) + shaded(tones, shape, half * 0.16);
}
