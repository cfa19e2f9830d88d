/** The five apprentices, one for each element. */
import { gloss } from '../../vector/creeps/anatomy.ts';
import { colour, dome, flat, glow, INK, line, neon, plate, seams } from '../../vector/paint.ts';
import { circle, ellipse, paired, path, placed, star } from '../../vector/shapes.ts';
import { CRESCENT, DROP, FLAME, LEAF, SUN } from '../stones.ts';
import { badge, CLOSED_EYES, collar, eyes, face, GRIN, shoulders, SMILE, STERN_BROWS } from './features.ts';

export function brook(): string {
  return [
    shoulders('water'),
    dome('water', path('M16,-69C8,-52 54,-38 54,10C54,42 26,54 0,56C-26,54 -54,42 -54,10C-54,-34 -24,-62 16,-69Z')),
    flat('#12296b', ellipse(0, 9, 42, 41)),
    face(),
    dome('navy', path('M-36,10C-44,-42 44,-42 36,10Q28,2 24,-8Q16,2 4,0L7,-9Q-8,4 -25,-2Z')),
    line('#d8f1ff', 4, ellipse(0, 9, 43, 42)),
    gloss(path('M-38,-26Q-26,-48 -6,-56')),
    eyes('water'),
    SMILE,
    badge('ice', DROP, 0, 61, 0.32),
  ].join('');
}

export function cinder(): string {
  return [
    dome(
      'fire',
      path(
        'M-34,28C-58,14 -58,-12 -54,-34Q-48,-24 -41,-24Q-44,-46 -28,-61Q-26,-46 -17,-43Q-12,-62 10,-70Q5,-54 19,-43Q30,-48 33,-60Q48,-42 42,-22Q52,-24 57,-34C62,-8 56,14 34,28Z',
      ),
    ),
    glow(
      'amber',
      path('M-30,-8Q-34,-26 -27,-38Q-21,-28 -12,-28Q-12,-42 -1,-52Q1,-34 14,-28Q24,-30 29,-38Q36,-20 30,-8Z'),
    ),
    shoulders('fire'),
    dome('amber', path('M-30,40L30,40Q38,58 18,60L26,78L8,78L4,61Q-40,62 -30,40Z')),
    dome('tan', paired(ellipse(35, 15, 6, 8))),
    face('tan'),
    dome('fire', path('M-35,8C-40,-36 40,-36 35,8L26,-9L19,-5L12,-12L0,1L-8,-12L-19,-5L-25,-9Z')),
    eyes('orange'),
    STERN_BROWS,
    GRIN,
    badge('light', FLAME, -28, 67, 0.22),
  ].join('');
}

export function moss(): string {
  return [
    shoulders('earth'),
    collar('moss'),
    dome('bark', paired(circle(34, 4, 12), circle(32, 26, 10))),
    dome('skin', paired(path('M30,8L54,5Q48,24 30,25Z'))),
    face(),
    dome('bark', path('M-34,-12L34,-12L33,5L21,-3L10,1L2,-4L-10,2L-20,-3L-33,5Z')),
    plate('moss', path('M-3,-38L-2,-56L3,-56L4,-38Z')),
    dome('earth', path('M0,-52Q8,-76 38,-65Q26,-44 0,-52Z'), path('M0,-51Q-8,-70 -31,-62Q-22,-45 0,-51Z')),
    seams(path('M5,-54L26,-62M-5,-53L-21,-59')),
    dome('earth', path('M-46,-8C-44,-54 44,-54 46,-8Z')),
    plate('moss', path('M-47,-14Q0,-26 47,-14Q54,-6 46,-1Q0,-14 -46,-1Q-54,-6 -47,-14Z')),
    flat('#effcd5', ellipse(-20, -28, 6, 4), ellipse(6, -33, 4, 3), ellipse(25, -26, 5, 3)),
    eyes('earth'),
    flat('#b9714a', paired(circle(20, 25, 1), circle(25, 24, 1), circle(23, 28, 1))),
    SMILE,
    badge('lime', LEAF, 0, 63),
  ].join('');
}

export function glint(): string {
  return [
    shoulders('light'),
    collar('white'),
    dome('light', paired(circle(50, 28, 14), circle(49, -2, 19))),
    dome('light', ellipse(0, -3, 42, 38)),
    face(),
    dome('light', paired(path('M0,-34C28,-36 42,-14 35,16Q30,0 20,-2Q4,-4 0,-16Z'))),
    line(INK, 7, path('M-36,-16Q0,-28 36,-16')),
    line('#fff', 4, path('M-36,-16Q0,-28 36,-16')),
    plate('ice', placed(0, -22, 0, star(4, 11, 5))),
    neon('light', 6, ellipse(0, -56, 34, 9)),
    glow('light', placed(-57, -42, 0, star(4, 9, 3)), placed(58, -48, 0, star(4, 7, 2.5))),
    CLOSED_EYES,
    GRIN,
    badge('amber', SUN, 0, 63),
  ].join('');
}

export function dusk(): string {
  return [
    shoulders('dark'),
    dome(
      'dark',
      path(
        'M-47,-12Q-57,-40 -49,-66Q-28,-58 -16,-42Q0,-46 16,-42Q28,-58 49,-66Q57,-40 47,-12C62,34 34,54 0,54C-34,54 -62,34 -47,-12Z',
      ),
    ),
    flat(colour('heart'), paired(path('M26,-38L44,-55Q47,-38 42,-24Z'))),
    flat('#26164f', ellipse(0, 10, 41, 38)),
    face(),
    dome('steel', path('M-35,18C-46,-36 46,-36 35,12L26,-4Q14,-4 8,-12Q-2,4 -26,4Z')),
    plate('dark', path('M-44,0C-42,-44 42,-44 44,0Q28,-22 0,-12Q-28,-22 -44,0Z')),
    badge('light', CRESCENT, 0, -27, 0.24),
    eyes('dark'),
    line(INK, 2.2, paired(path('M0,28Q4,34 8,28'))),
    dome('amber', circle(0, 60, 9)),
    seams(path('M-8,58L8,58M0,63L0,68')),
  ].join('');
}
