/** The weapons of Horde, and what lies about its field. */
import { times } from '../strip.ts';
import { blurred, colour, dome, faded, flat, glow, line, neon, plate, seams, tones } from '../vector/paint.ts';
import { arc, bar, blob, circle, hull, path, placed, polar, polygon, radial, scaled, star } from '../vector/shapes.ts';

/** A crescent whose inner edge crosses the axis `depth` inside its outer one. */
function crescent(depth: number): string {
  const [x, y] = polar(69, 75);
  const rise = 69 - depth - x;
  const inner = (y ** 2 + rise ** 2) / (2 * rise);
  return path(`M${x},${-y}A69,69 0 0 1 ${x},${y}A${inner},${inner} 0 0 0 ${x},${-y}Z`);
}

export function slash(): string {
  return [
    faded(0.5, blurred(flat(colour('teal'), crescent(31)))),
    glow('teal', crescent(20)),
    flat('#fff', crescent(11)),
    faded(0.7, neon('teal', 1.6, arc(42, -30, 48), arc(34, -8, 36))),
  ].join('');
}

/** Nested copies of a flame, hotter towards its origin. */
function flame(shape: string): string {
  return [
    blurred(line(colour('fire'), 6, shape)),
    flat('#f5482a', shape),
    flat(colour('orange'), scaled(0.8, shape)),
    flat(colour('light'), scaled(0.58, shape)),
    blurred(flat('#fffbe0', scaled(0.38, shape))),
  ].join('');
}

export function fireball(): string {
  const outline =
    'M0,-36A36,36 0 0 1 0,36Q-30,38 -68,24Q-52,22 -46,15Q-72,13 -96,-3Q-64,-3 -48,-13Q-58,-21 -74,-27Q-34,-37 0,-36Z';
  return placed(28, 0, 0, flame(path(outline))) + glow('orange', circle(-58, 19, 3), circle(-56, -18, 2.5));
}

export function pillar(): string {
  const tongues = radial(8, 0, path('M0,-42C26,-58 48,-46 60,-28Q48,-34 38,-28Q42,-10 30,4L0,0Z'));
  return flame(tongues) + faded(0.75, line('#fff0a0', 2.6, radial(4, 10, path('M8,-12C26,-18 42,-2 40,20'))));
}

export function knife(): string {
  return [
    plate('bark', bar(-58, -20, 0, 15, 4)),
    seams(path('M-48,-7L-44,7M-39,-7L-35,7')),
    plate('steel', path('M-22,-11Q30,-20 69,0Q30,20 -22,11Z')),
    faded(0.7, flat('#fff', path('M-22,-10Q30,-19 67,0H-22Z'))),
    plate('teal', bar(-28, -18, 0, 44, 5)),
    dome('teal', circle(-60, 0, 9)),
  ].join('');
}

export function orb(): string {
  const gem = hull('62,0 24,42 -24,42 -62,0');
  const facets = [
    glow('teal', gem),
    flat('#1fbf8a', path('M-62,0L-24,42H24L62,0H34L13,22H-13L-34,0Z')),
    flat('#7dffc4', scaled(0.54, gem)),
    line(
      tones('teal')[0],
      2.4,
      gem,
      scaled(0.54, gem),
      path('M-62,0H-34M62,0H34M-24,42L-13,22M24,42L13,22M-24,-42L-13,-22M24,-42L13,-22'),
    ),
  ];
  return [
    faded(0.6, blurred(line('#3ff0a8', 14, placed(0, 0, 90, gem)))),
    placed(0, 0, -90, ...facets),
    flat('#fff', placed(-19, -22, 0, star(4, 19, 4))),
  ].join('');
}

/** A stack of weathered slabs, seen from above. */
export function boulder(): string {
  const slab = (radius: number, corners: number, x: number, y: number): string =>
    polygon(
      times(corners, (corner) =>
        polar(radius * (1 - ((corner * 7) % 4) * 0.035), (corner * 360) / corners + (corner % 3) * 7 + radius, [x, y]),
      ),
    );
  return [
    plate('sandstone', slab(70, 11, 0, 0)),
    faded(0.7, seams(path('M50,-30L60,-34M44,30L58,36M8,50L6,66M-40,36L-50,46M-56,-14L-66,-12'))),
    faded(0.3, flat('#000', slab(54, 9, 1, 3))),
    plate('sandstone', slab(53, 9, -4, -5)),
    faded(0.25, flat('#000', slab(35, 7, -4, -4))),
    plate('tan', slab(34, 7, -9, -11)),
    faded(0.7, seams(path('M14,-26L0,-16L2,-4L-10,2M0,-16L-12,-22M30,14L20,24L22,36'))),
    faded(0.25, flat('#000', placed(-22, 30, 20, blob('7,0 3,4 -6,3 -7,0')), circle(36, -14, 3))),
  ].join('');
}
