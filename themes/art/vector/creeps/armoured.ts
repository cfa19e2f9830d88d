/** The white, plated creeps that cannot be slowed. */
import { dome, glow, plate, seams } from '../paint.ts';
import { blob, each, ellipse, hull, mirrored, path, placed, scaled } from '../shapes.ts';
import { claw, eyes, fangs, gloss, legs, swing } from './anatomy.ts';

/** One band of a shell, with its points swept back. */
function band(x: number, half: number): string {
  return dome(
    'white',
    blob(`${x + 12},0 ${x + 9},${half * 0.7} ${x - 13},${half} ${x - 13},${half} ${x - 8},${half * 0.5} ${x - 9},0`),
  );
}

export function shellback(phase: number): string {
  const bands = each([18, 29, 37, 41, 41], (half, index) =>
    placed(0, swing(phase + index / 6) * 2, 0, band(-44 + index * 15, half)),
  );
  return [
    plate('ash', legs({ angles: [60, 82, 104, 126], hipX: 0, reach: 53, width: 6 }, phase), fangs(44, 9, 18, phase)),
    bands,
    dome('white', blob('56,0 46,28 16,40 16,40 24,0')),
    glow(
      'violet',
      each([-44, -29, -14, 1, 16], (x) => hull(`${x + 3},0 ${x - 2},3.5 ${x - 7},0`)),
    ),
    eyes('coral', 39, 12, 7),
  ].join('');
}

export function bonehelm(phase: number): string {
  return [
    plate('ash', legs({ angles: [100, 126, 150], hipX: -4, reach: 56, width: 8 }, phase)),
    placed(-30, 0, swing(phase) * 12, plate('white', hull('0,7 -22,4 -24,9 -41,0'))),
    dome('ash', hull('10,30 -14,28 -26,31 -24,20 -40,20 -34,10 -40,0')),
    seams(path('M-12,-24V24M-24,-18V18')),
    plate('white', hull('70,0 50,9 50,0'), mirrored(path('M46,22L60,36L34,36Z'))),
    dome('white', blob('60,0 52,36 14,58 -30,58 -30,58 0,36 -4,0')),
    seams(mirrored(path('M50,14Q38,42 2,50M4,20L16,26L20,38'))),
    dome('white', hull('50,0 26,9 -12,0')),
    gloss(path('M12,-47Q30,-42 40,-31')),
    eyes('coral', 33, 19, 9),
  ].join('');
}

export function paleReaper(phase: number): string {
  const tail = each([0, 1, 2, 3, 4], (joint) =>
    dome(
      'white',
      placed(
        -34 - Math.sin(joint * 0.72) * 25,
        (1 - Math.cos(joint * 0.72)) * (20 + swing(phase) * 2),
        -joint * 40,
        hull('10,7 -4,12 -10,7'),
      ),
    ),
  );
  return [
    plate('ash', legs({ angles: [82, 106, 130], hipX: -6, reach: 68, width: 9 }, phase)),
    plate('ash', mirrored(path('M10,14L14,46L30,44L26,12Z')), fangs(38, 7, 20, phase)),
    dome('white', mirrored(placed(24, 42, -14, scaled(1.22, claw(phase))))),
    glow('violet', mirrored(ellipse(31, 43, 7, 3.5))),
    tail,
    plate('coral', placed(-44, 42 + swing(phase) * 4, 20, path('M-6,-8C14,-14 22,2 26,14C16,6 8,10 -6,8Z'))),
    each([24, 32, 36], (half, index) => band(-26 + index * 15, half)),
    dome('white', hull('46,0 40,15 22,24 4,32 12,14 6,0')),
    glow(
      'violet',
      each([-26, -11, 17], (x) => hull(`${x + 6},0 ${x},4.5 ${x - 6},0`)),
    ),
    eyes('coral', 33, 10, 7),
  ].join('');
}
