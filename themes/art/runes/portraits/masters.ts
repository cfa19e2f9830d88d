/** The five grown heroes. */
import { gloss } from '../../vector/creeps/anatomy.ts';
import { dome, flat, glow, INK, line, plate, seams } from '../../vector/paint.ts';
import { bar, circle, each, ellipse, paired, path, placed } from '../../vector/shapes.ts';
import { CRESCENT, FLAME, LEAF, SUN } from '../stones.ts';
import { badge, CLOSED_EYES, collar, eyes, face, shoulders, SMILE, SMIRK, STERN_BROWS } from './features.ts';

export function vesper(): string {
  return [
    dome('dark', path('M-36,-10C-54,14 -40,30 -58,52Q-40,66 -20,52L20,52Q40,66 58,52C40,30 54,14 36,-10Z')),
    shoulders('night', 52),
    collar('dark'),
    face(),
    dome('dark', path('M-36,-14L36,-14L35,20Q28,2 14,-6Q-6,4 -27,3L-35,22Z')),
    dome('night', placed(0, -17, -7, ellipse(0, 0, 69, 14))),
    dome('dark', path('M-33,-19Q-22,-48 -6,-66Q20,-75 46,-52Q28,-57 18,-50L31,-27Q0,-13 -33,-19Z')),
    plate('heart', path('M-33,-19L-28,-30Q0,-26 26,-37L31,-27Q0,-13 -33,-19Z')),
    badge('light', CRESCENT, 0, -27, 0.3),
    eyes('dark'),
    SMIRK,
    flat(INK, circle(19, 29, 1.2)),
    glow('heart', circle(0, 63, 6)),
  ].join('');
}

export function marina(): string {
  const rib = path('M-5,0L-9,-30Q0,-44 9,-30L5,0Z');
  return [
    dome('water', paired(path('M0,-38C46,-42 52,-8 50,8C50,24 70,26 64,48Q60,58 68,70Q40,80 0,60Z'))),
    seams(paired(path('M42,8C42,30 60,32 53,54'))),
    shoulders('ice', 46),
    dome('tan', path('M-12,38L12,38L18,48Q0,66 -18,48Z')),
    plate('teal', paired(path('M30,6L56,-4L49,8L57,14L46,18L48,26L30,24Z'))),
    face('tan'),
    dome('water', paired(path('M0,-32C30,-36 42,-10 34,14Q28,-2 16,-4Q4,-8 0,-17Z'))),
    each([-60, 60, -30, 30, 0], (angle) =>
      plate(Math.abs(angle) === 30 ? 'white' : 'heart', placed(0, -29, angle, rib)),
    ),
    each([-27, 27, -15, 15], (x) => dome('steel', circle(x, -29 + Math.abs(x) / 4, 5))),
    dome('steel', circle(0, -29, 8)),
    each([-18, 18, -10, 10, 0], (x) => dome('steel', circle(x, 61 - (x * x) / 34, 4))),
    eyes('teal'),
    SMILE,
  ].join('');
}

export function oakhart(): string {
  const antlers = paired(path('M22,-22Q50,-32 56,-64M40,-33Q28,-46 29,-63M48,-43Q62,-40 66,-48'));
  return [
    line(INK, 11, antlers),
    line('#c99a62', 7, antlers),
    line('#f3d9a8', 2, placed(-1, -1, 0, antlers)),
    shoulders('moss', 68),
    dome('moss', ellipse(0, 6, 45, 44)),
    face('tan'),
    dome(
      'earth',
      path(
        'M-35,12Q-26,28 0,22Q26,28 35,12Q46,34 32,48L33,56L20,60L16,69L7,66L0,74L-7,66L-16,69L-20,60L-33,56L-32,48Q-46,34 -35,12Z',
      ),
    ),
    seams(paired(path('M10,46L8,58M24,42L20,52'))),
    flat(INK, ellipse(0, 35, 6, 5)),
    dome('green', paired(path('M0,23Q16,19 29,36Q10,41 0,30Z'))),
    dome('tan', ellipse(0, 19, 7, 6)),
    placed(0, -3, 0, CLOSED_EYES),
    plate('white', paired(path('M5,-2Q16,-12 30,1Q16,-3 5,1Z'))),
    paired(
      badge('earth', LEAF, 29, -19, 0.36),
      badge('earth', LEAF, 11, -26, 0.36),
      badge('green', LEAF, 52, 56, 0.34),
    ),
    dome('amber', circle(0, -18, 5)),
  ].join('');
}

export function brand(): string {
  return [
    dome('fire', path('M-7,-30C-28,-66 10,-76 38,-66Q58,-58 67,-38L54,-42Q64,-26 60,-8Q50,-24 40,-26L8,-30Z')),
    line('#ffd08a', 2.5, path('M0,-46Q6,-66 34,-58M14,-46Q34,-52 48,-34')),
    shoulders('wine'),
    dome('fire', paired(path('M27,78Q22,46 46,44Q70,48 69,78Z'))),
    line('#ffc24b', 3, paired(path('M29,68Q48,58 67,68'))),
    dome('fire', path('M-39,4C-41,-50 41,-50 39,4L38,36L0,54L-38,36Z')),
    plate('steel', path('M-41,-8L0,-14L41,-8L38,32L0,52L-38,32Z')),
    flat(INK, path('M-32,0L0,4L32,0L30,17L0,22L-30,17Z')),
    glow('amber', paired(path('M8,10L25,6Q23,18 10,16Z'))),
    line(INK, 3, paired(path('M8,30L8,40M17,28L17,36M26,26L26,31'))),
    plate('amber', path('M-6,-40L6,-40L5,-10L0,-2L-5,-10Z'), paired(circle(41, 6, 6))),
    gloss(path('M-29,-18Q-24,-28 -14,-31')),
    badge('light', FLAME, 0, 65, 0.25),
  ].join('');
}

export function aurel(): string {
  return [
    plate('white', paired(path('M32,4Q30,-42 66,-66Q72,-48 61,-36L69,-37Q69,-22 57,-15L65,-13Q58,4 32,8Z'))),
    seams(paired(path('M61,-36L44,-20M57,-15L42,-6'))),
    shoulders('steel'),
    dome('light', paired(path('M26,78Q24,48 44,47L68,42Q64,58 69,78Z'))),
    face(),
    dome(
      'light',
      path(
        'M0,-52Q10,-38 22,-33C44,-20 42,14 35,34L24,42L28,12L26,-5L8,-4L0,6L-8,-4L-26,-5L-28,12L-24,42L-35,34C-42,14 -44,-20 -22,-33Q-10,-38 0,-52Z',
      ),
    ),
    seams(path('M-36,-10Q0,-18 36,-10')),
    badge('white', SUN, 0, -22, 0.32),
    placed(0, 2, 0, eyes('water'), STERN_BROWS, SMILE),
    plate('light', bar(-20, 20, 51, 9, 4)),
    badge('light', SUN, 0, 67, 0.24),
  ].join('');
}
