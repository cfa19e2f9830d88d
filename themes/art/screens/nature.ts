/** Skies, mountains and greenery. */
import { nextFraction, seededRandom } from '../../../core/play/random.ts';
import { at, clipped, fill, inked, oval, type Point, polygon, repeat, stamp, stroke, use } from './brush.ts';

export type Between = (low: number, high: number) => number;

export function dice(seed: number): Between {
  const random = seededRandom(seed);
  return (low, high) => low + (high - low) * nextFraction(random);
}

const LEAF_INK = '#17402c';

const PINE =
  fill('#12382c', oval(12, 0, 34, 7), 0.3) +
  inked('#6b4024', 'M-5 0V-20H5V0Z', 3, LEAF_INK) +
  repeat(3, (tier) =>
    at(
      0,
      -14 - tier * 25,
      1 - tier * 0.22,
      inked('#23794a', 'M0-52Q14-20 36-2Q24 3 18-1Q10 7 0 2Q-10 7-18-1Q-24 3-36-2Q-14-20 0-52Z', 4, LEAF_INK) +
        fill('#62b84a', 'M0-52Q-14-20-36-2Q-26 1-19-4Q-12 2-6-4Q2-26 0-52Z'),
    ),
  );

function crown(dark: string, middle: string, light: string): string {
  return (
    inked(
      dark,
      oval(-24, -14, 22, 17) + oval(24, -14, 22, 17) + oval(0, -32, 28, 25) + oval(0, -10, 26, 14),
      4,
      LEAF_INK,
    ) +
    fill(middle, oval(-26, -19, 18, 12) + oval(-4, -37, 22, 19) + oval(18, -22, 15, 9) + oval(-6, -18, 15, 9)) +
    fill(light, oval(-11, -45, 11, 7) + oval(-32, -23, 8, 5) + oval(4, -48, 4, 3) + oval(-8, -23, 6, 3))
  );
}

function tree(leaves: string): string {
  return (
    fill('#12382c', oval(14, 0, 42, 8), 0.3) +
    inked('#7a4a28', 'M-9 0Q-4-14-6-34H6Q4-14 10 0Z', 4, LEAF_INK) +
    at(0, -24, 1, leaves)
  );
}

const GREEN = crown('#2c8540', '#59b63e', '#b2e25c');

const ROCK =
  fill('#12382c', oval(10, 0, 40, 7), 0.3) +
  inked('#8b84a0', 'M-32 0-27-22-8-36 18-30 32-10 30 1Z', 4, '#3a3048') +
  fill('#dccfc4', 'M-32 0-27-22-8-36 18-30 4-19-12-15Z') +
  fill('#b3a7b0', 'M-32 0-12-15 4-19 8 1Z');

export const NATURE_STAMPS = Object.entries({
  pine: PINE,
  oak: tree(GREEN),
  maple: tree(crown('#c4502a', '#f08c2c', '#ffd25c')),
  bush: GREEN,
  rock: ROCK,
  tuft: fill('#3c9636', 'M-9 0-14-14-4-5-1-20 4-5 13-15 9 0Z'),
  daisy:
    fill(
      '#fffbe8',
      repeat(5, (petal) => oval(5 * Math.sin(petal * 1.257), -6 + 4 * Math.cos(petal * 1.257), 3.4)),
    ) + fill('#ffc22e', oval(0, -6, 2.6)),
})
  .map(([id, part]) => stamp(id, part))
  .join('');

/** A heap of cloud on a flat base, about 400 units wide. */
export function cloud(id: string, light: string, shade: string): string {
  const puffs = [
    [-150, -8, 44],
    [-88, -36, 58],
    [-10, -62, 76],
    [70, -34, 56],
    [134, -10, 44],
    [186, 4, 26],
    [-200, 6, 24],
  ] as const;
  const heap = (x: number, y: number, share: number): string =>
    puffs.map(([across, up, radius]) => oval(across + x, up + y, radius * share)).join('');
  return clipped(id, 'M-240-150H240V10Q0 30-240 10Z', fill(shade, heap(0, 0, 1)) + fill(light, heap(-6, -9, 0.87)));
}

export function rays(x: number, y: number, count: number, paint: string, opacity: number): string {
  const point = (turn: number): Point => [
    x + 1500 * Math.cos((turn * 2 * Math.PI) / count),
    y + 1500 * Math.sin((turn * 2 * Math.PI) / count),
  ];
  return fill(
    paint,
    repeat(count, (index) => polygon([[x, y], point(index), point(index + 0.3 + (index % 3) * 0.1)])),
    opacity,
  );
}

/** A peak with a lit face, a shaded face and a cap of snow. */
export function mountain(x: number, top: number, base: number, paint: string): string {
  const between = dice(x);
  const height = base - top;
  const edge = (slope: number): Point[] =>
    [0.16, 0.3, 0.42, 0.6, 0.78, 1].map((share, index) => [
      x + height * (slope * share + (index % 2 ? 0.05 : -0.05) * between(0.4, 1.4)),
      top + height * share,
    ]);
  const [left, ridge, right] = [edge(-1.15), edge(0.12), edge(1.2)];
  const outline = polygon([...left.toReversed(), [x, top], ...right]);
  const snowline = Array.from({ length: 13 }, (_, index): Point => [
    x + (index - 6) * height * 0.085,
    top + height * (index % 2 ? between(0.22, 0.28) : between(0.32, 0.42)),
  ]);
  return (
    fill(paint, outline) +
    clipped(`peak${x}`, outline, fill('#fff6ec', polygon([[x, top - height], ...snowline]))) +
    fill('#4a4aa8', polygon([...ridge.toReversed(), [x, top], ...right]), 0.3)
  );
}

/** The ragged top of a far wood, along `heightAt`. */
export function treeline(
  paint: string,
  from: number,
  to: number,
  size: number,
  heightAt: (x: number) => number,
): string {
  const between = dice(from + size);
  const step = size * 0.42;
  return fill(
    paint,
    repeat(Math.floor((to - from) / step), (index) => {
      const x = Math.round(from + index * step + between(-4, 4));
      const tall = Math.round(size * between(0.7, 1.4));
      return `M${x} ${Math.round(heightAt(x) - tall)}l${size * 0.45} ${tall + size / 2}h${-size * 0.9}Z`;
    }),
  );
}

/** A hill with sunlight along its brow. */
export function hill(paint: string, brow: string, bottom: number): string {
  return fill(paint, `${brow}V${bottom}H-20Z`) + stroke('#eaf78c', 5, brow, 0.55);
}

export function plant(name: string, ...places: (readonly [x: number, y: number, scale: number])[]): string {
  return places.map(([x, y, scale]) => at(x, y, scale, use(name))).join('');
}

/** Repaints a picture under another light. Colours written as `rgb()` give light of their own, and stay. */
export function relit(part: string, light: (red: number, green: number, blue: number) => number[]): string {
  return part.replace(/(?<==")#([\da-f]{6}|[\da-f]{3})(?=")/g, (_, hex: string) => {
    const full = hex.length === 3 ? hex.replace(/./g, '$&$&') : hex;
    const level = (index: number): number => parseInt(full.slice(2 * index, 2 * index + 2), 16);
    const levels = light(level(0), level(1), level(2)).map((value) => Math.min(255, Math.round(value)));
    return `#${levels.map((value) => value.toString(16).padStart(2, '0')).join('')}`;
  });
}
