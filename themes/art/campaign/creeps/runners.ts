/** The lightly built walkers. */
import { form, limb, oval, twinForm } from '../../cel/outlines.ts';
import { ember, patch, posed, shine } from '../../cel/paint.ts';
import { flame } from '../../runes/enemies/anatomy.ts';
import { times } from '../../strip.ts';
import { swing } from '../../vector/creeps/anatomy.ts';
import { each, paired } from '../../vector/shapes.ts';
import {
  alternating,
  band,
  body,
  eyes,
  feelers,
  fur,
  glares,
  glint,
  hinged,
  jaws,
  legs,
  part,
  shade,
  strokes,
} from './anatomy.ts';

export function forager(phase: number): string {
  const gaster = part(
    'red',
    twinForm('0,-16 22,-22 33,-45 24,-74 0,-93!'),
    band(shade('red'), -74, 7, 12),
    band(shade('red'), -54, 7, 12),
    glint('-20,-40 -20,-58 -10,-74', 8),
  );
  return [
    legs('wine', 9, phase, ['8,-8 44,-22 66,-58', '8,0 48,2 78,-10', '8,8 44,26 66,46']),
    hinged('0,-12', swing(phase) * 6, gaster),
    part('red', oval(0, 0, 17, 22), shine(oval(-6, -8, 4, 7))),
    jaws('cream', '12,60 24,66 21,82 5,93! 10,81! 4,78! 9,72', phase),
    feelers('wine', '22,52 42,62! 44,86', 6, phase, part('red', oval(44, 86, 5))),
    part('red', twinForm('0,18 24,17 35,36 27,60 0,71'), glint('-25,32 -18,24 -7,23')),
    eyes('bone', 'red', 16, 47, 13),
  ].join('');
}

export function skitter(phase: number): string {
  const sway = (index: number): number => swing(phase + index / 7) * (7 - index);
  const scales = each([10, 15, 20, 25, 28, 30], (half, index) => {
    const plate = twinForm(`0,-12 ${half * 0.6},-9 ${half + 3},-16! ${half},4 ${half * 0.7},16 0,18`);
    const dart = patch(body('blue'), 1, twinForm(`0,-13! ${half * 0.3},-9! 0,12!`));
    return posed(sway(index), -46 + index * 15, 0, 1, part('steel', plate, dart));
  });
  const bristle = (points: string): string => part('blue', limb(points, 7, 1));
  return [
    legs('iron', 7, phase, ['12,0 38,-10 48,-34', '14,18 42,12 56,-8', '14,34 42,32 58,16'], 16),
    posed(sway(0), -54, swing(phase) * 9, 1, paired(bristle('2,0 16,-16 34,-32')), bristle('0,0 0,-20 0,-41')),
    scales,
    feelers('blue', '8,76 28,88 54,76 72,46', 6, phase),
    part('steel', twinForm('0,34 20,34 31,30! 29,54 18,76 0,88'), glint('-21,42 -12,40 -4,41', 5)),
    eyes('gold', 'iron', 14, 60, 11.5, 36),
  ].join('');
}

export function midge(phase: number): string {
  return [
    legs('plum', 11, phase, ['16,-16 48,-34 58,-62', '20,0 56,-2 78,-14', '18,14 52,32 62,56'], 15),
    hinged(
      '0,0',
      swing(phase) * 6,
      part('cream', limb('0,36 0,60 0,84', 15, 1)),
      part('plum', twinForm('0,-20 20,-32 16,-54 0,-68!')),
      part('pink', fur(0, 0, 46, 48, 13, 0.17), glint('-29,-12 -22,-26 -8,-32', 9)),
      eyes('bone', 'pink', 19, 19, 17, 22, -2),
    ),
  ].join('');
}

export function lurker(phase: number): string {
  const mark = twinForm('0,-72! 21,-73! 5,-48! 23,-24! 0,-21!');
  return [
    legs('coal', 10, phase, ['10,0 50,-46 58,-88', '12,8 64,-16 93,-44', '12,16 66,20 94,44', '10,22 52,50 50,90'], 8),
    part('coal', twinForm('0,-2 28,-10 41,-40 30,-72 0,-88'), ember('lime', mark), glint('-31,-36 -29,-56 -18,-72')),
    jaws('bone', '8,50 20,54 19,70 7,84! 8,68', phase),
    part('coal', twinForm('0,0 22,4 33,26 25,50 0,60')),
    glares('lime', 15, 38, 1.25),
    paired(ember('lime', oval(7, 17, 4), oval(20, 16, 3.2))),
  ].join('');
}

export function hopper(phase: number): string {
  const kick = swing(phase);
  const shin = part('red', form('54,-62 64,-60 67,-38! 76,-38! 69,-26! 78,-24! 71,-14! 80,4! 64,-4! 58,-30'));
  const thigh = part(
    'lime',
    form('12,12 16,-22 38,-52 58,-70 65,-58 55,-26 36,6'),
    strokes(body('moss'), 4.5, '20,-16 34,-12! 37,2', '29,-31 42,-27! 46,-13', '39,-45 50,-41! 53,-29'),
  );
  const hindLeg = hinged(
    '14,4',
    kick * 8,
    hinged('58,-62', -swing(phase + 0.15) * 9, shin),
    thigh,
    part('red', oval(59, -63, 7.5)),
  );
  const foldedWing = part(
    'gold',
    form('0,14! 20,8 22,-30 15,-70 5,-93! 0,-50'),
    patch(body('bark'), 1, oval(12, -20, 5, 6), oval(9, -42, 4, 6), oval(9, -63, 3, 5)),
  );
  return [
    legs('moss', 7, phase, ['12,20 42,22 56,36', '12,32 40,48 46,68']),
    paired(hindLeg),
    part('red', twinForm('0,0 16,-10 14,-56 0,-80')),
    paired(hinged('0,10', 3 + kick * 3, foldedWing)),
    part('green', twinForm('0,-8! 22,6 25,32 0,38'), glint('-15,24 -14,12 -5,3', 5)),
    feelers('red', '6,72 14,85 32,90', 5, phase),
    part('lime', twinForm('0,28 22,31 26,54 16,76 0,82')),
    eyes('bone', 'green', 16, 53, 13),
  ].join('');
}

export function cinder(phase: number): string {
  const across = (y: number): number => swing(phase + y / 160) * (12 - y / 14);
  const at = (y: number, ...content: string[]): string =>
    posed(across(y), y, (across(y - 4) - across(y + 4)) * 3, 1, ...content);
  const rows = times(6, (index) => ({ y: -60 + index * 20, half: 14 + Math.min(index, 3) * 2 }));
  const feet = each(rows, ({ y, half }, index) => {
    const claw = part('gold', limb(`${half - 6},0 ${half + 18},2 ${half + 36},-8`, 7.5, 1));
    return at(
      y,
      alternating(phase + index / 5, (side) => hinged(`${half},0`, swing(side) * 10, claw)),
    );
  });
  const plates = each(rows, ({ y, half }) => {
    const plate = twinForm(`0,-13 ${half * 0.7},-10 ${half + 3},-14! ${half},9 0,16`);
    const heat = [patch(shade('fire'), 1, plate), ember('fire', oval(0, -5, half * 0.8, 15))];
    return at(y, part('fire', plate, ...heat, paired(patch(shade('red'), 1, oval(half + 3, 0, 7, 18)))));
  });
  const tail = flame('fire', 0, 0, 0, 0.8 + swing(phase * 2 + 0.25) * 0.08);
  return [
    at(-68, tail, paired(posed(10, 2, 40, 0.85, tail))),
    feet,
    plates,
    at(
      58,
      jaws('fire', '14,6 32,9 29,27 8,38! 17,25 12,17', phase),
      part('coal', twinForm('0,-13 15,-13 31,-19! 30,3 19,20 0,24'), glint('-22,-8 -14,-8 -5,-8', 4)),
      glares('fire', 14, 6, 1.2),
    ),
  ].join('');
}
