import type { Hue, Overlay } from '../roster.ts';
import { times } from '../strip.ts';
import { blurred, colour, faded, flat, glow, INK, line, neon, plate } from './paint.ts';
import type { Material } from './paint.ts';
import { arc, circle, each, hull, path, placed, polar, radial, scaled, star } from './shapes.ts';

/** A burst of shell splinters and droplets. `progress` runs from 0 to 1. */
export function death(hue: Hue, progress: number): string {
  const spread = Math.sqrt(progress);
  const left = 1 - progress;
  // Steps of the golden angle scatter evenly without looking regular.
  const scatter = (count: number, turn: number, piece: (size: number) => string): string[] =>
    times(count, (index) => {
      const heading = turn + index * 137.5;
      const [x, y] = polar((16 + spread * 48) * (1 - (index % 4) * 0.13), heading);
      return placed(x, y, heading + progress * 140, piece((0.7 + (index % 3) * 0.25) * (0.35 + left * 0.65)));
    });
  return faded(
    Math.min(1, left * 2.2),
    faded(left * 0.55, blurred(flat(colour(hue), circle(0, 0, 30 + spread * 20)))),
    faded(left, neon(hue, 1 + left * 5, circle(0, 0, 24 + spread * 42))),
    plate(hue, ...scatter(8, 0, (size) => scaled(size, path('M13,0L-2,8L-10,2L-5,-8Z')))),
    glow(hue, ...scatter(11, 60, (size) => circle(0, 0, size * 4.5))),
    progress < 0.3 ? glow('white', star(8, 46 - progress * 100, 20 - progress * 50, progress * 90)) : '',
  );
}

const OVERLAY_COLOURS: Record<Overlay, Material> = {
  build: 'teal',
  upgrade: 'amber',
  changestrategy: 'blue',
  sell: 'coral',
};

/** Each action has a sign of its own, so that they differ by more than colour. */
const SIGNS: Record<Overlay, (progress: number) => string> = {
  build: (progress) =>
    neon('teal', 3, radial(4, 0, path('M50,68H68V50'))) +
    faded(0.8, neon('teal', 2, placed(0, 45 - progress * 90, 0, path('M-42,0H42')))),
  upgrade: (progress) =>
    plate(
      'amber',
      each([0, 16], (y) => placed(0, 16 + y - ((progress * 2) % 1) * 46, -90, hull('9,0 -4,16 -11,16 1,0'))),
    ),
  changestrategy: (progress) => neon('blue', 3, radial(4, progress * 180, path('M38,0H54'), arc(46, -18, 18))),
  sell: (progress) =>
    plate('amber', radial(3, progress * 200, circle(26 + progress * 20, 0, 8))) +
    faded(0.5, line(INK, 1.5, radial(3, progress * 200, circle(26 + progress * 20, 0, 4.5)))),
};

/** A progress ring round the tower, which leaves the tower itself in view. */
export function overlay(action: Overlay, progress: number): string {
  const filled = action === 'sell' ? 1.05 - progress : progress;
  const track = faded(0.6, line(INK, 9, circle(0, 0, 64)));
  return track + neon(OVERLAY_COLOURS[action], 4.5, arc(64, -90, -90 + filled * 359.9)) + SIGNS[action](progress);
}
