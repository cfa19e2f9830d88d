/** The ship, shots and explosion of Pilot. Like all sprites they face right. */
import { times } from '../strip.ts';
import { blurred, colour, dome, faded, flat, glow, line, neon, plate, seams, tones } from '../vector/paint.ts';
import {
  arc,
  bar,
  blob,
  circle,
  ellipse,
  hull,
  mirrored,
  path,
  placed,
  polar,
  radial,
  scaled,
  star,
} from '../vector/shapes.ts';

export function ship(phase: number): string {
  const reach = phase < 0.5 ? 24 : 15;
  const exhaust = path(`M0,-6Q${-reach / 2},-8 ${-reach},0Q${-reach / 2},8 0,6Z`);
  return [
    mirrored(
      placed(-45, 13, 0, glow('orange', exhaust), flat('#fff', scaled(0.55, exhaust))),
      plate('iron', bar(-16, 20, 39, 5)),
      plate('steel', path('M24,8L-2,30L-28,65L-46,67L-34,32L-38,8Z')),
      flat(colour('teal'), path('M2,21L-6,29L-27,57L-33,57L-13,27L-6,21Z')),
      plate('teal', path('M-8,66L-28,60L-50,62L-53,69L-28,69Z'), path('M44,6L26,23L19,23L24,6Z')),
      plate('iron', bar(-47, -12, 13, 15, 5)),
      neon('teal', 2.4, path('M-38,16H-22')),
    ),
    dome('steel', blob('71,0 71,0 42,11 4,16 -38,9 -42,0')),
    faded(0.6, flat('#fff', hull('68,0 42,6 4,10 -34,5 -36,0'))),
    plate('teal', hull('-6,0 -30,4 -50,0')),
    dome('teal', blob('44,0 30,7 6,9 1,0')),
    faded(0.85, flat('#fff', ellipse(22, -2.5, 9, 1.6))),
    seams(path('M52,-5V5')),
  ].join('');
}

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
