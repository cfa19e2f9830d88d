/** The two plain creeps and the four tough, red ones. */
import { core, dome, glow, neon, plate, seams } from '../paint.ts';
import { blob, circle, each, ellipse, hull, mirrored, path, placed, scaled, star } from '../shapes.ts';
import { claw, eyes, fangs, gloss, legs, swing } from './anatomy.ts';

export function mite(phase: number): string {
  return [
    plate('pink', legs({ angles: [48, 92, 134], hipX: -2, reach: 47, width: 7 }, phase)),
    plate('white', fangs(32, 7, 19, phase)),
    dome('pink', ellipse(23, 0, 16, 17)),
    dome('pink', ellipse(-11, 0, 31, 27)),
    glow('amber', circle(-22, 0, 5), mirrored(circle(-7, 12, 4))),
    gloss(path('M-30,-13Q-22,-22 -10,-22')),
    eyes('amber', 29, 8, 6),
  ].join('');
}

export function nipper(phase: number): string {
  return [
    plate('orange', legs({ angles: [55, 95, 135], hipX: 2, reach: 45, width: 6 }, phase)),
    plate('white', fangs(34, 11, 29, phase)),
    placed(
      -6,
      0,
      swing(phase) * 7,
      dome('amber', blob('4,0 -4,22 -34,22 -56,0 -56,0')),
      seams(path('M-15,-19Q-22,0 -15,19M-27,-18Q-34,0 -27,18M-39,-12Q-43,0 -39,12')),
    ),
    dome('orange', ellipse(4, 0, 14, 13)),
    dome('amber', blob('46,0 40,20 14,21 14,0')),
    eyes('coral', 32, 10, 6.5),
  ].join('');
}

export function scarab(phase: number): string {
  return [
    plate('red', legs({ angles: [45, 95, 140], hipX: -2, reach: 56, width: 9 }, phase)),
    dome('wine', ellipse(34, 0, 17, 21)),
    plate('white', hull('65,0 44,6 38,0')),
    dome('red', ellipse(-13, 0, 42, 37)),
    neon('orange', 2, path('M-52,0H10')),
    dome('wine', mirrored(circle(-30, 15, 6), circle(-10, 21, 7))),
    dome('red', blob('34,0 30,28 6,34 6,34 12,0')),
    gloss(path('M-42,-17Q-32,-31 -14,-32')),
    eyes('amber', 41, 11, 6),
  ].join('');
}

export function crusher(phase: number): string {
  return [
    plate('red', legs({ angles: [92, 122, 152], hipX: -10, reach: 61, width: 10 }, phase)),
    plate('wine', mirrored(path('M0,20L10,48L26,44L16,18Z'))),
    dome('red', mirrored(placed(22, 43, -22, scaled(1.2, claw(phase))))),
    plate('white', mirrored(path('M-6,34L-18,54L-22,32ZM-26,30L-44,43L-38,22Z')), fangs(20, 7, 17, phase)),
    dome('red', blob('30,0 24,30 -8,46 -42,28 -48,0')),
    dome('wine', hull('8,0 0,17 -22,20 -34,0')),
    neon('orange', 2.4, mirrored(path('M-2,6L-11,0L-13,12M-11,0H-26'))),
    gloss(path('M-30,-24Q-12,-38 6,-31')),
    eyes('amber', 19, 12, 7),
  ].join('');
}

export function goliath(phase: number): string {
  const antler = path('M0,-6C14,14 30,12 42,-10C36,-4 32,-3 28,-3L27,-11L21,-3L14,-11L10,-12Z');
  return [
    plate('red', legs({ angles: [52, 98, 140], hipX: -8, reach: 67, width: 12 }, phase)),
    plate('white', mirrored(placed(27, 22, 4 + swing(phase) * 8, antler))),
    plate('white', mirrored(path('M-8,38L-28,58L-26,36ZM-32,34L-56,47L-46,24ZM-52,20L-71,18L-60,4Z'))),
    dome('wine', ellipse(28, 0, 16, 22)),
    dome('red', blob('6,0 6,44 -44,44 -66,10 -66,0')),
    neon('orange', 2.6, path('M-62,0H0'), mirrored(path('M-14,0L-22,15L-16,28M-36,0L-43,12L-40,24'))),
    dome('red', blob('28,0 22,24 22,46 22,46 -6,36 -8,0')),
    dome('amber', hull('24,0 6,9 -4,0')),
    gloss(path('M-52,-20Q-42,-35 -22,-36')),
    eyes('amber', 34, 10, 7),
  ].join('');
}

export function hiveQueen(phase: number): string {
  const pulse = swing(phase);
  return [
    plate('red', legs({ angles: [34, 66, 100, 134], hipX: 6, reach: 68, width: 11 }, phase)),
    plate('amber', placed(-26, 0, 0, star(12, 48, 32, 15))),
    dome('wine', ellipse(-26, 0, 39 + pulse, 38 + pulse)),
    neon(
      'orange',
      2.2,
      placed(
        -28,
        0,
        0,
        each([40, 85, 130, 180, 230, 275, 320], (angle) => placed(0, 0, angle, path('M16,0L24,3L32,-1'))),
      ),
    ),
    core('orange', -28, 16 + pulse * 1.5),
    dome('pit', ellipse(-28, 0, 12, 3.6)),
    plate('white', fangs(44, 11, 27, phase)),
    plate('amber', hull('34,18 20,42 16,24 -2,34 6,14 -10,0')),
    dome('red', blob('58,0 48,20 20,24 8,0')),
    eyes('amber', 44, 9, 6.5),
    eyes('amber', 31, 14, 4.5),
    glow('violet', hull('34,0 25,5 16,0')),
  ].join('');
}
