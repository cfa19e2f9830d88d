/** What grows. Each stands with its foot at the origin, unless it is seen from above. */
import { times } from '../strip.ts';
import { faded, flat, line } from '../vector/paint.ts';
import { circle, each, ellipse, path, placed, polar, radial } from '../vector/shapes.ts';
import {
  at,
  haze,
  inkOf,
  limb,
  mix,
  ragged,
  scalloped,
  shaded,
  shadow,
  solid,
  strewn,
  type Roll,
  type Tones,
} from './brush.ts';

export const BARK: Tones = ['#b98552', '#8a5a34', '#5c3a26'];
export const SNOW: Tones = ['#ffffff', '#f1f8ff', '#aac6ea'];

/** A mass of leaves round the origin, built of smaller masses that are lighter towards the sun. */
export function foliage(roll: Roll, tones: Tones, radius: number, fruit?: string): string {
  const [light, body, shade] = tones;
  const clumps = [
    [0.44, 0.3],
    [-0.42, 0.34],
    [0.02, 0.44],
    [0.46, -0.2],
    [-0.5, -0.12],
    [0.04, -0.46],
    [-0.12, -0.06],
  ] as const;
  const shapes = clumps.map(([x, y]) => ({
    x: x * radius,
    y: y * radius,
    shape: scalloped(ragged(roll, 10, radius * 0.48, radius * 0.42, 0.14)),
  }));
  const outline = each(shapes, ({ x, y, shape }) => at(x, y, 1, line(inkOf(tones), 4, shape)));
  const leaves = each(shapes, ({ x, y, shape }) => {
    const sun = Math.max(0, 0.42 - (x * 0.5 + y) / radius / 1.3);
    const colour = mix(mix(shade, body, 0.6), mix(body, light, 0.45), Math.min(1, sun * 1.3));
    const cap = flat(mix(colour, light, 0.45), scalloped(ragged(roll, 7, radius * 0.22, radius * 0.15, 0.25)));
    const dabs = strewn(roll, 4, radius * 0.3, radius * 0.24, () =>
      placed(0, 0, -30, flat(mix(colour, light, 0.85), ellipse(0, 0, 2.4, 1.3))),
    );
    return at(
      x,
      y,
      1,
      shaded(
        [mix(colour, light, 0.6), colour, mix(colour, shade, 0.8)],
        shape,
        radius * 0.15,
        at(-radius * 0.1, -radius * 0.14, 1, cap),
        dabs,
      ),
    );
  });
  const berries = (colour: string): string =>
    strewn(
      roll,
      9,
      radius * 0.72,
      radius * 0.62,
      () =>
        flat(inkOf(tones), circle(0.4, 0.6, 3.4)) +
        flat(colour, circle(0, 0, 2.9)) +
        faded(0.7, flat('#fff', circle(-0.9, -0.9, 0.9))),
    );
  return outline + leaves + (fruit ? berries(fruit) : '');
}

export function tree(roll: Roll, leaves: Tones, bark = BARK, fruit?: string): string {
  const trunk = solid(bark, path('M-16,2Q-7,-4 -8,-34H8Q7,-4 17,2Q8,4 4,1Q0,7 -5,1Q-9,4 -16,2Z'), 6);
  return shadow(7, -4, 50, 21) + trunk + at(0, -56, 1, foliage(roll, leaves, 49, fruit));
}

export function fir(needles: Tones, isSnowy: boolean): string {
  const tier = (half: number, height: number): string => {
    const skirt = (width: number, y: number, dip: number): string =>
      `M0,${-height}Q${width * 0.4},${(y - height) * 0.42} ${width},${y}` +
      each(
        [0.55, 0, -0.55, -1],
        (share) => `Q${width * (share + 0.3)},${y + dip * 1.7} ${width * share},${y + (share === -1 ? 0 : dip * 0.5)}`,
      ) +
      `Q${-width * 0.4},${(y - height) * 0.42} 0,${-height}Z`;
    const snow = isSnowy ? shaded(SNOW, path(skirt(half * 0.8, -height * 0.27, 4.5)), 6) : '';
    return solid(needles, path(skirt(half, 0, 6)), 8, snow);
  };
  const tiers = [
    [37, 44, -14],
    [30, 38, -36],
    [21, 34, -58],
  ] as const;
  return (
    shadow(7, -2, 38, 15) +
    limb(BARK, 10, 'M0,-2V-16') +
    each(tiers, ([half, height, y]) => at(0, y, 1, tier(half, height)))
  );
}

export function deadTree(bark: Tones): string {
  const twigs = 'M-22,-58L-38,-62M-22,-56L-24,-80M24,-62L38,-68M22,-60L22,-82M2,-70L-6,-92M-4,-2L-24,4M4,-2L24,5';
  const trunk = path(
    'M-15,2Q-5,-12 -9,-34Q-24,-44 -26,-60L-19,-60Q-14,-48 -3,-45L-2,-72L5,-72L6,-44Q18,-50 20,-64L27,-63Q24,-42 10,-32Q6,-12 17,3Z',
  );
  return (
    shadow(6, 0, 38, 14) + limb(bark, 4.5, twigs) + solid(bark, trunk, 5, flat(inkOf(bark), ellipse(0, -22, 3.5, 6)))
  );
}

export function willow(roll: Roll, leaves: Tones, bark: Tones): string {
  const strands = each([-42, 40, -33, 31, -22, 21], (x) =>
    limb(leaves, 6, `M${x * 0.9},-52Q${x * 1.08},-36 ${x},${roll(-26, -10)}`),
  );
  const roots =
    limb(bark, 6, 'M-3,-18Q-22,-14 -26,3M3,-18Q22,-14 27,3M0,-16Q-10,-6 -9,6M2,-16Q12,-6 11,6') +
    limb(bark, 15, 'M0,-16Q-4,-28 0,-44');
  return shadow(6, -2, 50, 20) + roots + strands + at(0, -62, 1, foliage(roll, leaves, 44));
}

export function frond(tones: Tones, length: number): string {
  const [a, b, c] = [length * 0.35, length * 0.6, length * 0.8];
  const leaf = path(
    `M0,0Q${a},${-length * 0.42} ${length},${length * 0.1}L${c},1L${c - 3},6L${b},0L${b - 4},7L${a},1L${a - 4},6Z`,
  );
  return solid(tones, leaf, 3);
}

export function palm(leaves: Tones): string {
  const side = each([40, 2, -38], (turn) => placed(0, 0, turn, frond(leaves, 40)));
  const crown = side + `<g transform="scale(-1 1)">${side}</g>` + placed(0, 0, -100, frond(leaves, 26));
  const nuts = each([-4, 4], (x) => solid(BARK, circle(x, 5, 4), 2));
  const rings = line(BARK[2], 1.3, path('M-5,-10h8M-3,-22h8M0,-34h8M2,-46h8'));
  return shadow(12, 0, 36, 13) + limb(BARK, 10, 'M-3,0Q0,-30 8,-62') + rings + at(8, -64, 1, crown, nuts);
}

export function cactus(tones: Tones): string {
  const ribs = faded(0.5, line(tones[2], 1.2, path('M-3,-70V-2M3,-70V-2')));
  const spines = line('#fff6d0', 1, path('M-9,-56l-4,-2M9,-62l4,-2M9,-14l4,-1M-9,-16l-4,-1M-28,-46l-4,-1M29,-54l4,-1'));
  const arms = limb(tones, 11, 'M0,-26H-13Q-23,-26 -23,-36V-52M0,-36H14Q24,-36 24,-46V-60');
  return (
    shadow(9, 1, 30, 11) + arms + limb(tones, 18, 'M0,-4V-70') + ribs + spines + at(2, -80, 1.1, blossom('#ff6fa0'))
  );
}

export function mushroom(cap: Tones, glow = false): string {
  const spots = flat(
    mix(cap[0], '#ffffff', 0.7),
    ellipse(-17, -52, 7, 5),
    ellipse(8, -62, 6, 4),
    ellipse(22, -46, 5, 4),
    ellipse(-1, -45, 4, 3),
  );
  const stem = solid(['#fffaf0', '#eadfcb', '#a99bb0'], path('M-12,0Q-6,-18 -8,-40H8Q7,-18 13,0Q0,7 -12,0Z'), 6);
  const top = solid(cap, path('M-38,-38Q-36,-72 0,-72Q36,-72 38,-38Q0,-22 -38,-38Z'), 8, spots);
  return shadow(5, 1, 30, 11) + (glow ? haze(cap[1], 0.6, 0, -38, 62) : '') + stem + top;
}

export function blossom(colour: string): string {
  const petals = radial(5, -90, circle(3.2, 0, 2.5));
  return (
    faded(0.3, at(0.6, 1.2, 1, flat('#10301c', petals))) + flat(colour, petals) + flat('#ffc93c', circle(0, 0, 1.8))
  );
}

export function tuft(roll: Roll, tones: Tones, height: number, count = 5): string {
  const leaves = times(count, (index) => {
    const lean = (index / (count - 1) - 0.5) * 2;
    const [x, y] = polar(height * roll(0.75, 1) * (1 - 0.2 * Math.abs(lean)), -90 + lean * 48);
    const foot = lean * count * 0.8;
    return path(`M${foot - 2.4},0Q${foot - 2.4},${y * 0.6} ${foot + x},${y}Q${foot + 2},${y * 0.45} ${foot + 2.4},0Z`);
  });
  const lit = each(leaves, (leaf, index) => flat(index % 2 ? tones[0] : tones[1], leaf));
  return faded(0.45, flat(tones[2], ellipse(1, 0, count * 2, 2.6))) + line(tones[2], 1.7, ...leaves) + lit;
}

export function flowers(roll: Roll, leaves: Tones, colour: string, count = 4): string {
  return strewn(
    roll,
    count,
    19,
    13,
    () => at(0, 5, 1, tuft(roll, leaves, 8, 3)) + at(0, -2, roll(0.75, 1.05), blossom(colour)),
  );
}

export function fern(roll: Roll, [light, body, shade]: Tones, radius: number): string {
  const leaf = (length: number): string =>
    path(`M0,0Q${length * 0.55},${-length * 0.36} ${length},0Q${length * 0.55},${length * 0.36} 0,0Z`);
  const ring = (length: number, colour: string): string =>
    radial(
      6,
      roll(0, 60),
      line(shade, 1.8, leaf(length)),
      flat(colour, leaf(length)),
      faded(0.5, line(shade, 0.8, path(`M0,0H${length * 0.7}`))),
    );
  return `<g transform="scale(1 .78)">${shadow(1.5, 3, radius * 0.9, radius * 0.9)}${ring(radius, body)}${ring(radius * 0.62, light)}</g>`;
}

export function reeds(roll: Roll, leaves: Tones): string {
  const rush = (x: number): string =>
    placed(
      x,
      0,
      x * 2.4,
      at(
        0,
        roll(-2, 2),
        1,
        line(leaves[2], 1.4, path('M0,0V-22')),
        line('#3b2418', 4.8, path('M0,-15V-22')),
        line('#9a6234', 3, path('M-.2,-15V-22')),
      ),
    );
  return each([-5, 0, 5], rush) + tuft(roll, leaves, 16);
}

export function lilies(roll: Roll, leaves: Tones, flower?: string): string {
  const pad = (x: number, y: number, size: number): string =>
    at(
      x,
      y,
      size,
      `<g transform="scale(1 .75) rotate(${roll(0, 360)})">`,
      line(leaves[2], 2.4, path('M0,0L11,-4A12,12 0 1 0 11,4Z')),
      flat(leaves[1], path('M0,0L11,-4A12,12 0 1 0 11,4Z')),
      line(leaves[0], 1, path('M0,0L-8,0M0,0L-2,8M0,0L-2,-8')),
      '</g>',
    );
  return pad(13, -8, 0.7) + pad(-6, 2, 1.15) + pad(14, 12, 0.5) + (flower ? at(-6, -1, 1.4, blossom(flower)) : '');
}
