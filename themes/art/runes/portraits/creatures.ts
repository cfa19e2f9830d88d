/** The five who are not quite people, or do not look it. */
import { gloss } from '../../vector/creeps/anatomy.ts';
import { blurred, colour, dome, faded, flat, glow, INK, line, neon, plate, seams } from '../../vector/paint.ts';
import { bar, circle, ellipse, paired, path, placed, radial, scaled } from '../../vector/shapes.ts';
import { CRESCENT, DROP, FLAME, SUN } from '../stones.ts';
import { badge, eyes, face, shoulders, SMILE } from './features.ts';

export function noctua(): string {
  return [
    shoulders('night', 66),
    dome('dark', ellipse(0, 62, 32, 28)),
    seams(path('M-20,56q5,8 10,0M-5,58q5,8 10,0M10,56q5,8 10,0M-13,68q5,8 10,0M3,68q5,8 10,0')),
    dome(
      'dark',
      path(
        'M0,-46Q22,-47 32,-43L61,-64Q62,-42 51,-26C70,20 44,46 0,46C-44,46 -70,20 -51,-26Q-62,-42 -61,-64L-32,-43Q-22,-47 0,-46Z',
      ),
    ),
    dome('steel', paired(circle(23, 3, 26))),
    plate('night', paired(path('M0,-8Q14,-34 54,-46Q42,-22 20,-19Q8,-16 0,-2Z'))),
    dome('amber', paired(circle(23, 4, 14))),
    flat(INK, paired(circle(22, 4, 8.5))),
    flat('#fff', circle(-25, 0, 3.2), circle(19, 0, 3.2)),
    line('#8a5a14', 2.6, paired(circle(23, 4, 19)), path('M-4,2Q0,-1 4,2')),
    plate('orange', path('M0,12Q12,16 0,36Q-12,16 0,12Z')),
    badge('light', CRESCENT, 0, -33, 0.24),
  ].join('');
}

export function lumen(): string {
  const [ring, glass] = [circle(0, -58, 9), path('M-40,-24L40,-24L31,34L-31,34Z')];
  const flame = placed(0, 7, 0, scaled(0.72, DROP));
  return [
    faded(0.35, blurred(flat(colour('light'), ellipse(0, 4, 50, 38)))),
    line(INK, 8, ring),
    line(colour('amber'), 4.5, ring),
    plate('iron', bar(-12, 12, 46, 20)),
    plate('light', path('M-42,80L-38,52L38,52L42,80Z')),
    dome('amber', paired(circle(51, 69, 17))),
    flat(INK, paired(circle(51, 67, 3.5))),
    dome('light', glass),
    neon('light', 3, flame),
    flat('#fffdea', flame),
    plate('bark', paired(path('M35,-24L42,-24L33,34L27,34Z'))),
    plate('amber', path('M-52,-20Q-26,-34 -12,-51L12,-51Q26,-34 52,-20L50,-15L-50,-15Z'), bar(-37, 37, 37, 10, 4)),
    seams(path('M-7,-46L-18,-21M7,-46L18,-21')),
    flat('#4a2a08', paired(ellipse(13, 6, 4.6, 8))),
    flat('#fff', circle(-14, 2, 2), circle(12, 2, 2)),
    placed(0, -8, 0, SMILE),
    badge('white', SUN, 0, 65, 0.25),
  ].join('');
}

export function fathom(): string {
  const hose = path('M36,-26C74,-30 66,20 54,62');
  return [
    line(INK, 11, hose),
    line('#2b5bcc', 7, hose),
    shoulders('water', 68),
    plate('amber', path('M-38,38L38,38L42,50Q0,70 -42,50Z'), bar(-9, 9, -56, 14)),
    plate('bark', paired(bar(44, 57, 0, 28, 4))),
    dome('amber', circle(0, -3, 50)),
    plate('water', circle(0, 0, 42)),
    flat('#12296b', circle(0, 0, 34)),
    placed(
      0,
      -3,
      0,
      scaled(
        0.78,
        face(),
        dome('navy', path('M-34,4C-36,-40 36,-40 34,4Q10,0 4,-10Q-12,2 -34,4Z')),
        eyes('water'),
        SMILE,
      ),
    ),
    faded(0.14, flat(colour('water'), circle(0, 0, 34))),
    line(INK, 2.5, circle(0, 0, 34)),
    flat('#fff2bf', radial(8, 22.5, circle(38.5, 0, 2.2))),
    gloss(path('M-26,-10Q-22,-23 -10,-27')),
    neon('ice', 2, circle(-56, -42, 7), circle(-45, -61, 5), circle(-63, -62, 3)),
  ].join('');
}

export function vixen(): string {
  return [
    dome('fire', paired(path('M34,76C74,70 72,36 64,14C54,34 34,36 34,76Z'))),
    flat('#fff4e0', paired(path('M64,16Q69,30 68,43L61,38L53,40L52,31Q60,25 64,16Z'))),
    shoulders('red', 48),
    plate('white', path('M-24,42L24,42L0,76Z')),
    dome('fire', paired(path('M10,-28Q24,-58 49,-69Q60,-40 42,-8Z'))),
    flat('#5c1420', paired(path('M23,-28Q31,-48 44,-56Q49,-38 39,-20Z'))),
    dome(
      'fire',
      path(
        'M0,-34C28,-34 42,-18 44,0L58,14L47,17L52,26Q24,34 0,49Q-24,34 -52,26L-47,17L-58,14L-44,0C-42,-18 -28,-34 0,-34Z',
      ),
    ),
    flat('#fff4e0', paired(path('M0,26Q10,24 14,17Q32,20 46,11L53,14L44,17L49,25Q24,33 0,47Z'))),
    flat(INK, paired(path('M10,11Q14,-6 35,-4Q32,14 10,11Z')), path('M-6,27Q0,24 6,27L0,34Z')),
    flat(colour('light'), paired(path('M14,9Q17,-2 30,-1Q27,10 14,9Z'))),
    flat(INK, paired(ellipse(21, 4, 2.4, 5.5))),
    line(INK, 2, paired(path('M0,33Q5,40 12,33'))),
    badge('light', FLAME, 0, -17, 0.27),
    dome('amber', circle(0, 60, 7)),
  ].join('');
}

export function cairn(): string {
  return [
    plate('ash', path('M-44,80L-38,36L38,36L44,80Z')),
    plate('ash', paired(path('M34,80L32,46L46,28L64,33L70,54L68,80Z'))),
    dome('earth', paired(path('M32,46L46,26L65,31L70,54Q62,62 58,52Q52,66 46,52Q38,58 32,46Z'))),
    plate('ash', path('M-44,-18L-30,-36L30,-38L45,-16L42,26L-42,26Z')),
    dome('ash', ellipse(6, -46, 23, 10)),
    dome('ash', ellipse(3, -61, 13, 7)),
    dome(
      'earth',
      path(
        'M-47,-14Q-46,-42 -16,-41L26,-41Q46,-38 48,-10Q40,-2 35,-16Q28,-8 20,-20Q8,-10 -2,-20Q-14,-8 -22,-18Q-30,-14 -35,-14Q-42,0 -47,-14Z',
      ),
    ),
    flat(INK, paired(path('M8,-4L32,-5L31,12L10,12Z'))),
    glow('earth', paired(circle(20, 4, 6.5))),
    plate(
      'ash',
      path('M-42,20L-22,22L-16,28L16,28L22,22L42,20L34,44L16,49L-18,49L-35,43Z'),
      path('M-4,2L4,2L8,18L-8,18Z'),
    ),
    seams(path('M-22,48L-18,40L-24,34M26,30L22,38')),
    neon('earth', 3, path('M0,55L9,64L0,73L-9,64Z')),
    dome('white', placed(-29, -38, 0, radial(5, -90, circle(6, 0, 4)))),
    flat(colour('light'), circle(-29, -38, 3.5)),
  ].join('');
}
