/** The hero and his dragon. `phase` runs from 0 to 1 over one loop. */
import { swing } from '../vector/creeps/anatomy.ts';
import { dome, faded, flat, glow, INK, line, plate, seams, tones } from '../vector/paint.ts';
import { bar, blob, circle, each, ellipse, group, hull, mirrored, path, placed, taper } from '../vector/shapes.ts';
import { times } from '../strip.ts';
import type { Point } from '../vector/shapes.ts';

function leg(phase: number, material: 'steel' | 'iron'): string {
  const lift = Math.max(0, swing(phase + 0.25)) * 7;
  const boot = path('M-7,0H7V19Q17,20 17,29H-7Z');
  return placed(-8 + swing(phase) * 6, 35 - lift, swing(phase) * -28, plate(material, boot));
}

function helmet(flutter: number): string {
  return [
    dome('teal', path(`M0,-48C2,-72 -34,-74 -52,${-42 + flutter}Q-40,${-42 + flutter} -34,-47Q-24,-53 -14,-42Z`)),
    dome('steel', path('M-33,-22C-33,-60 25,-60 25,-22V-10Q24,3 -3,3Q-33,3 -33,-14Z')),
    flat(INK, bar(-10, 26, -21, 19, 8)),
    glow('teal', ellipse(4, -21, 3.4, 5.5), ellipse(18, -21, 3, 5.5)),
    plate('teal', path('M-18,-25Q-6,-44 27,-39L29,-31Q0,-34 -14,-20Z')),
    dome('amber', circle(-18, -21, 5.5)),
    seams(path('M5,-7V-2M11,-7V-3M17,-8V-4')),
  ].join('');
}

export function hero(phase: number): string {
  const flutter = swing(phase + 0.25) * 4;
  const sword = [
    plate('steel', hull('62,0 51,6.5 8,6')),
    seams(path('M14,0H48')),
    plate('amber', bar(6, 12, 0, 26, 3), circle(-10, 0, 4)),
    dome('steel', circle(-1, 0, 7)),
  ];
  const body = [
    plate('teal', path(`M-18,0Q-38,6 -56,${32 + flutter}Q-42,${44 + flutter} -20,38Z`)),
    dome('teal', path('M-22,0H11Q18,18 17,41Q-6,47 -28,41Q-28,18 -22,0Z')),
    plate('bark', bar(-27, 17, 30, 6)),
    plate('amber', bar(3, 12, 30, 9)),
    plate('iron', path('M-10,6L26,14L24,24L-12,18Z')),
    helmet(flutter),
    dome('steel', ellipse(-11, 11, 11, 9)),
    placed(29, 19, -58 + swing(phase) * 6, ...sword),
  ];
  return leg(phase + 0.5, 'iron') + leg(phase, 'steel') + placed(0, Math.abs(swing(phase)) * 3 - 1, 0, ...body);
}

export function dragon(phase: number): string {
  const wing = [
    plate('orange', path('M16,-6L24,-38Q8,-62 -26,-68Q-16,-56 -32,-45Q-17,-38 -27,-23Q-14,-20 -14,-6Z')),
    line(tones('orange')[2], 2, path('M22,-38L-30,-45M22,-38L-25,-24')),
    plate('amber', path('M18,-6L27,-37L34,-44L24,-44Q8,-65 -26,-68Q4,-57 19,-37L10,-6Z')),
  ];
  // From above, a wing looks shorter the further it is raised.
  const beat = `transform="skewX(${swing(phase) * 14}) scale(1 ${0.76 + swing(phase + 0.25) * 0.24})"`;
  const sway = (step: number): number => swing(phase - step / 10) * step * 0.9;
  const tail = times(9, (step): Point => [-16 - step * 5.2, sway(step)]);
  return [
    mirrored(group(beat, ...wing), dome('amber', placed(-18, 13, -35, ellipse(0, 0, 9, 4.5)))),
    placed(-59, sway(8), 0, plate('fire', hull('5,0 2,8 -12,0'))),
    dome('amber', taper(tail, 16, 4), ellipse(0, 0, 26, 14), bar(14, 42, 0, 14)),
    plate(
      'fire',
      each([-26, -12, 2, 16], (x) => placed(x, 0, 0, hull('5,0 2,4 -6,0'))),
    ),
    plate('white', mirrored(path('M42,5L44,13Q32,19 23,16Q33,13 36,5Z'))),
    dome('amber', blob('70,0 69,8 56,9 45,17 33,10 33,0')),
    flat(INK, mirrored(ellipse(50, 7, 4.2, 3.2))),
    flat('#fff', mirrored(circle(51, 6.4, 1.3))),
    faded(0.7, flat(INK, mirrored(circle(64, 3, 1.3)))),
  ].join('');
}
