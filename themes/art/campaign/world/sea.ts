/** The sea, and the cliffs that rise from it. */
import { at, dice, haze, inkOf, mix, ragged, solid } from '../../terrain/brush.ts';
import { SNOW } from '../../terrain/plants.ts';
import { faded, flat, line } from '../../vector/paint.ts';
import { each, ellipse, path, type Point, polygon } from '../../vector/shapes.ts';
import { edges, isNear, points, roughened, smoothed } from './geometry.ts';
import { anywhere, COAST, HEIGHT, ISLANDS, isLand, regionAt, WIDTH } from './layout.ts';

const SHORES = [COAST, ...ISLANDS];

/** The cliffs grow towards the east. */
const footOf = ([x, y]: Point): Point => [x, y + 24 + (20 * x) / WIDTH + 6 * Math.sin(x / 47) + 2 * Math.sin(x / 7)];

function cliffs(shore: Point[]): string {
  const roll = dice(shore.length);
  const facing = edges(shore).filter(([from, to]) => to[0] < from[0]);
  return each(
    facing.toSorted(([a], [b]) => a[1] - b[1]),
    ([from, to]) => {
      const { cliff } = regionAt(from);
      const [light, body, shade] = cliff;
      const slope = Math.atan2(to[1] - from[1], from[0] - to[0]) + roll(-0.35, 0.35);
      const paint = slope < -0.25 ? light : slope < 0.3 ? body : shade;
      const [left, right] = [footOf(to), footOf(from)];
      const face = polygon([from, to, left, right]);
      const wet = polygon([[right[0], right[1] - roll(6, 10)], [left[0], left[1] - roll(6, 10)], left, right]);
      return (
        flat(paint, face) +
        line(mix(paint, shade, 0.6), 1, face) +
        flat(mix(paint, inkOf(cliff), 0.35), wet) +
        line(inkOf(cliff), 2.4, path(`M${left.join()} ${right.join()}`))
      );
    },
  );
}

function moonlight(): string {
  const roll = dice(8);
  const glints = each([-44, -32, 34, 45, 56], (y) =>
    line('#dfe8ff', 3, path(`M${roll(-40, -10)},${y}h${roll(24, 56)}`)),
  );
  const moon = path('M8,-25A33,25 0 1 0 32,10A26,19 0 0 1 8,-25Z');
  return at(1835, 1005, 1, haze('#a8c4ff', 0.6, 0, 0, 130, 90), faded(0.5, glints), flat('#fdf8dc', moon));
}

export function sea(): string {
  const roll = dice(5);
  const waterline = SHORES.map((shore) => shore.map(footOf));
  const shallows = (colour: string, width: number, opacity: number): string => {
    const shapes = waterline.map((shore) => polygon(smoothed(roughened(roll, shore, 99, width / 12), 2)));
    return faded(opacity, line(colour, width, ...shapes));
  };
  const waves = anywhere(620, roll).filter((point) => !isLand(point) && !isNear(waterline.flat(), point, 44));
  const spaced = waves.filter((point, index) => !isNear(waves.slice(0, index), point, 46));
  const floes = points('430,75 505,52 560,66 690,38 850,42 985,48 1075,66 1120,92 1195,185 1228,160');
  const feet = waterline.map(polygon);
  return [
    flat('#1c68b0', path(`M0,0H${WIDTH}V${HEIGHT}H0Z`)),
    shallows('#2584c4', 170, 0.75),
    shallows('#32a6d4', 96, 0.8),
    shallows('#62d2dc', 44, 0.85),
    `<g stroke-dasharray="46 16 14 22" opacity=".5">${line('#fff', 2, ...waterline.map((shore) => polygon(shore.map(([x, y]) => [x + (x - WIDTH / 2) / 60, y + (y - HEIGHT / 2) / 36]))))}</g>`,
    haze('#141458', 0.95, 1720, 1000, 900, 560),
    haze('#3c1440', 0.9, 1800, 130, 680, 520),
    faded(0.7, line('#f0ffff', 12, ...feet)),
    faded(
      0.4,
      each(spaced, ([x, y]) =>
        at(x, y, roll(0.7, 1.1), line('#d8f6ff', 2.4, path('M-18,0q6,1 9,-6q4,8 11,6q5,0 7,-4'))),
      ),
    ),
    each(floes, ([x, y]) => {
      const half = roll(10, 22);
      const floe = polygon(ragged(roll, 6, half, half / 2, 0.3));
      const ripple = faded(0.35, flat('#fff', ellipse(0, 5, half + 6, half / 2 + 3)));
      return at(x, y, 1, ripple, at(0, 5, 1, flat('#74b8e8', floe)), solid(SNOW, floe, 2));
    }),
    moonlight(),
    each(SHORES, cliffs),
  ].join('');
}
