/** The shots and explosion of Pilot. Like all sprites they face right. */
import { times } from '../strip.ts';
import { blurred, colour, faded, flat, glow, line, neon, tones } from '../vector/paint.ts';
import { arc, circle, ellipse, path, placed, polar, radial, scaled, star } from '../vector/shapes.ts';

export function bolt(): string {
  const dart = path('M66,0C62,-24 20,-18 -70,0C20,18 62,24 66,0Z');
  return (
    faded(0.5, blurred(line(colour('teal'), 10, dart))) +
    glow('teal', dart) +
    flat('#fff', placed(14, 0, 0, scaled(0.6, dart)))
  );
}

export function alienBolt(): string {
  return [
    faded(0.35, blurred(flat(colour('coral'), circle(0, 0, 66)))),
    blurred(flat('#ff3550', circle(0, 0, 55))),
    flat(colour('coral'), circle(0, 0, 47)),
    line(tones('coral')[0], 3, radial(3, 0, arc(46, 0, 75))),
    blurred(flat(tones('coral')[0], circle(0, 0, 33))),
    blurred(flat('#fff', circle(0, 0, 25))),
  ].join('');
}

/** `progress` runs from 0 to 1. */
export function explosion(progress: number): string {
  const [spread, left] = [Math.sqrt(progress), 1 - progress];
  // Steps of the golden angle scatter evenly without looking regular.
  const puffs = (distance: number, size: number): string[] =>
    times(11, (index) =>
      circle(
        ...polar((13 + spread * 40) * distance * (1 - (index % 4) * 0.14), index * 137.5),
        size * (1 - (index % 3) * 0.16),
      ),
    );
  const billow = 14 + Math.sin(progress * Math.PI * 1.2) * 11;
  const sparks = times(12, (index) =>
    placed(
      ...polar((34 + spread * 35) * (1 - (index % 3) * 0.08), index * 137.5 + 20),
      index * 137.5 + 20,
      ellipse(0, 0, 2 + left * 5, 1.8),
    ),
  );
  return faded(
    Math.min(1, left * 1.9),
    faded(left * 0.7, neon('orange', 1 + left * 3, circle(0, 0, 32 + spread * 40))),
    blurred(flat(progress < 0.6 ? '#f5482a' : '#8a4038', ...puffs(1, billow))),
    flat(colour('fire'), ...puffs(0.92, billow * (1 - progress * 0.6) * 0.85)),
    flat(colour('amber'), ...puffs(0.75, billow * left * 0.85)),
    progress < 0.6 ? blurred(flat('#fff6c8', circle(0, 0, 32 * left), ...puffs(0.5, billow * left * 0.55))) : '',
    glow('light', ...sparks),
    progress < 0.3 ? flat('#fff', star(8, 42 + progress * 60, 15, progress * 130)) : '',
  );
}
