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

export function boulder(): string {
  const outline = polygon(times(15, (corner) => polar(70 - ((corner * 7) % 4) * 1.4, corner * 24 + (corner % 3) * 4)));
  const tuft = (x: number, y: number, radius: number): string[] =>
    times(9, (index) =>
      circle(...polar(radius * Math.sqrt(index / 8), index * 137.5, [x, y]), radius * (0.62 - (index % 3) * 0.1)),
    );
  const [light, body, shade] = tones('moss');
  const moss = [...tuft(-30, -28, 19), ...tuft(-2, -46, 12), ...tuft(-48, 2, 10), ...tuft(32, 37, 13)];
  return [
    dome('ash', outline),
    faded(0.18, flat('#fff', path('M-34,-26L4,-46L42,-26L44,10L8,32L-30,18Z'))),
    faded(0.6, seams(path('M42,-26L44,10L8,32L-30,18L-46,42M42,-26L54,-36M44,10L63,20M8,32L2,48L8,64'))),
    seams(path('M42,-26L26,-14L28,-2L14,6M26,-14L16,-18')),
    faded(0.25, flat('#000', placed(-18, 44, 20, blob('7,0 3,4 -6,3 -7,0')), circle(54, -6, 3), circle(-6, 12, 2.5))),
    line(shade, 3, ...moss),
    flat(body, ...moss),
    faded(
      0.55,
      flat(
        light,
        ...times(14, (index) => circle(...polar(6 + index * 1.4, index * 137.5, [-29, -28]), 2.4)),
        circle(30, 32, 3),
        circle(38, 41, 2),
      ),
    ),
  ].join('');
}
