/** The fast, blue creeps. */
import { dome, faded, glow, neon, plate, seams } from '../paint.ts';
import { blob, each, ellipse, group, hull, mirrored, path, placed, taper } from '../shapes.ts';
import { blade, eyes, fangs, gloss, ripple, swing } from './anatomy.ts';

export function darter(phase: number): string {
  const beat = swing(phase);
  return [
    placed(-22, 0, beat * 16, plate('navy', hull('6,8 -14,6 -36,22 -26,0'))),
    plate('navy', mirrored(placed(16, 10, 128 + beat * 10, blade(40, 12)))),
    dome('blue', blob('58,0 58,0 28,23 -8,16 -34,0')),
    neon('ice', 2.2, path('M-18,0H18')),
    seams(mirrored(path('M20,7Q14,11 16,16'))),
    eyes('amber', 33, 8, 6),
  ].join('');
}

export function stinger(phase: number): string {
  const beat = swing(phase) * 13;
  const wing = (degrees: number, length: number): string => placed(12, 6, degrees, blade(length, 15));
  return [
    faded(0.85, plate('ice', mirrored(wing(132 - beat * 0.6, 52)))),
    faded(0.9, plate('ice', mirrored(wing(96 + beat, 56)))),
    seams(mirrored(placed(12, 6, 96 + beat, path('M8,0H46M20,0L32,6M20,0L32,-6')))),
    plate('white', hull('-44,5 -66,0'), fangs(46, 6, 15, phase)),
    dome('blue', blob('4,0 -8,18 -36,15 -56,0')),
    neon('ice', 2.4, path('M-16,-12V12M-27,-11V11M-38,-7V7')),
    dome('navy', ellipse(13, 0, 18, 14)),
    dome('blue', blob('56,0 42,17 26,14 26,0')),
    eyes('amber', 41, 8, 7),
  ].join('');
}

export function skimmer(phase: number): string {
  const wings = [
    dome('blue', blob('52,0 38,22 12,38 -26,66 -26,66 -12,28 -36,0')),
    neon('ice', 2, mirrored(path('M26,22Q4,34 -14,52M10,16L-6,28'))),
  ];
  return [
    plate('navy', taper(ripple([-20, 0], 180, 51, 9, phase), 12, 2), mirrored(placed(-18, 8, 152, blade(32, 9)))),
    plate('white', fangs(42, 10, 25, phase)),
    group(`transform="scale(1 ${0.92 + swing(phase) * 0.13})"`, ...wings),
    dome('navy', blob('54,0 38,18 -4,13 -34,0')),
    glow(
      'ice',
      each([-10, 3, 16], (x) => hull(`${x + 6},0 ${x - 4},5 ${x - 1},0`)),
    ),
    eyes('amber', 37, 8, 7),
  ].join('');
}

export function wraith(phase: number): string {
  const beat = swing(phase) * 8;
  const scythe = path('M10,0C4,26 16,46 46,56C10,60 -14,40 -14,0Z');
  return [
    neon(
      'ice',
      2.4,
      each([-12, 0, 12], (y, index) => path(`M${ripple([-20, y / 2], 180 - y, 48, 6, phase + index / 3).join(' ')}`)),
    ),
    plate('navy', mirrored(placed(-6, 6, 146 - beat / 2, blade(74, 13)))),
    plate('blue', mirrored(placed(-2, 6, 120 + beat / 2, blade(70, 14)))),
    plate('blue', mirrored(placed(8, 6, 10 + beat, scythe))),
    neon('ice', 2, mirrored(placed(8, 6, 10 + beat, path('M-2,14Q0,42 26,52')))),
    dome('navy', blob('40,0 20,19 -14,15 -48,0 -48,0')),
    dome('blue', hull('69,0 44,15 16,22 26,8 20,0')),
    glow('ice', hull('14,0 0,8 -24,0')),
    gloss(path('M48,-7L62,-2')),
    eyes('amber', 39, 8, 7),
  ].join('');
}
