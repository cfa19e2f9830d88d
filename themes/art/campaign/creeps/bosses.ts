/** The bosses. They are drawn from -140 to 140, which leaves room for more detail at the same weight of line. */
import { form, limb, oval, twinFacet, twinForm, type Outline } from '../../cel/outlines.ts';
import { ember, gem, halo, patch, posed, veins } from '../../cel/paint.ts';
import { DARK, flame } from '../../runes/enemies/anatomy.ts';
import { swing } from '../../vector/creeps/anatomy.ts';
import { line } from '../../vector/paint.ts';
import { each, paired, radial } from '../../vector/shapes.ts';
import {
  alternating,
  body,
  eyes,
  feelers,
  fur,
  glares,
  glint,
  hinged,
  jaws,
  lamp,
  legs,
  light,
  part,
  rivets,
  shade,
  shard,
  strokes,
} from './anatomy.ts';
import { flapping, plume, wing } from './fliers.ts';

function egg(x: number, y: number, radius: number): string {
  const grub = patch(body('moss'), 0.55, oval(x + 1, y + 2, radius * 0.45, radius * 0.55));
  return lamp(
    'lime',
    oval(x, y, radius, radius * 1.15),
    grub,
    patch('#fff', 1, oval(x - radius / 3, y - radius / 2, radius / 4)),
  );
}

export function broodQueen(phase: number): string {
  const rings = each([44, 68, 78, 70], (width, index) => {
    const half = width + swing(phase + index / 4) * 3;
    const ring = twinForm(`0,-27 ${half * 0.7},-20 ${half},4 ${half * 0.8},28 0,32`);
    const saddle = twinForm(`0,-31! 9,-22! ${width * 0.3},-22! ${width * 0.22},-4 0,6!`);
    const flesh = part(
      'cream',
      ring,
      paired(patch(body('pink'), 0.3, oval(half, 6, 22, 30))),
      glint(`${-half * 0.88},0 ${-half * 0.72},-13 ${-half * 0.45},-18`, 6),
    );
    return posed(
      0,
      -86 + index * 30,
      0,
      1,
      flesh,
      part('plum', saddle),
      rivets('gold', 4, '0,-13'),
      index > 0 ? paired(egg(width * 0.62, -6, 9)) : '',
    );
  });
  return [
    legs('plum', 14, phase, ['24,26 92,22 124,-14', '24,38 86,54 126,50', '22,50 66,84 94,108'], 9),
    paired(egg(25, -115, 11)),
    egg(0, -121 - swing(phase) * 2, 12),
    rings,
    paired(wing(24, 40, -14 + swing(phase) * 4, 92, 32)),
    part('plum', twinForm('0,14 26,18 54,10! 48,40 28,60 0,64')),
    part('bone', fur(0, 64, 56, 26, 16, 0.2)),
    jaws('bone', '16,102 36,104 34,124 8,136! 18,125! 9,122! 18,116! 10,112!', phase),
    feelers('gold', '30,92 54,102 64,124', 7, phase, egg(64, 124, 6)),
    part('wine', twinForm('0,54 30,56 43,82 32,107 0,117')),
    eyes('lime', 'plum', 18, 92, 14.5, 26, 1),
    part('gold', twinForm('0,22! 11,50! 25,32! 28,55! 46,44! 36,73! 0,75'), glint('-30,65 -20,63 -12,63', 4)),
    paired(rivets('red', 4.5, '25,32 46,44')),
    rivets('red', 5.5, '0,22'),
    gem('red', 0, 61, 7, 8),
  ].join('');
}

export function duneTyrant(phase: number): string {
  const pincer = (side: number): string => {
    const gape = swing(side) * 9;
    return hinged(
      '28,48',
      swing(side + 0.25) * 4,
      part('navy', limb('26,48 60,46 88,34', 20, 17)),
      part('gold', form('84,24 102,16! 100,36 98,60 80,60 76,40')),
      hinged('70,88', -gape, part('amber', form('76,84 58,84 50,106 60,130! 64,114! 69,112! 67,104! 74,100!'))),
      part(
        'gold',
        form('86,52 110,60 119,88 106,118 76,134! 88,116! 82,112! 90,104! 82,96! 64,88 64,64'),
        strokes(body('navy'), 8, '60,68 88,62 120,74'),
        glint('108,84 106,100 97,116', 5),
      ),
      gem('teal', 88, 80, 7),
    );
  };
  const plates = each([30, 41, 48, 51], (half, index) =>
    posed(
      0,
      -52 + index * 21,
      0,
      1,
      part(
        'gold',
        twinForm(`0,-14 ${half * 0.7},-11 ${half + 7},-18! ${half},8 ${half * 0.6},17 0,18`),
        patch(body('navy'), 1, twinFacet('0,-16 13,-14 0,8')),
        glint(`${-half * 0.85},-4 ${-half * 0.6},-4 ${-half * 0.4},-6`, 4),
      ),
    ),
  );
  const joints = [
    [0, -66, 180],
    [-10, -90, 170],
    [-2, -113, 225],
    [24, -120, 275],
    [49, -113, 305],
    [67, -95, 335],
  ] as const;
  const joint = part(
    'gold',
    twinForm('0,-15 11,-13 15,2 20,14! 8,13 0,18!'),
    strokes(body('navy'), 6, '-20,2 0,5 20,2'),
  );
  const tail = each(joints.toReversed(), ([x, y, turn]) => posed(x, y, turn, 1, joint));
  const sting =
    part('bone', limb('0,10 -2,36 -26,54', 21, 1)) +
    lamp('teal', twinForm('0,-20 17,-12 19,8 0,24'), glint('-11,2 -9,-8 -2,-13'));
  return [
    legs('navy', 12, phase, ['30,-36 84,-42 114,-74', '34,-14 94,-16 130,-40', '34,10 92,8 132,0'], 7),
    alternating(phase, pincer),
    hinged('0,-60', swing(phase) * 3, tail),
    plates,
    hinged('0,-60', swing(phase) * 3, posed(76, -68, swing(phase) * 8, 1, sting)),
    jaws('cream', '8,84 22,86 20,102 6,114! 8,100', phase),
    part(
      'gold',
      twinForm('0,16 30,18 58,10! 52,46 36,72! 0,76'),
      paired(strokes(body('navy'), 6, '20,20 24,60', '34,18 36,60', '48,14 46,50')),
    ),
    part('navy', twinForm('0,44 28,46 34,68 22,88 0,95')),
    glares('teal', 16, 70, 1.35),
    part('gold', twinFacet('0,20 13,38 30,44 12,56 0,68')),
    gem('teal', 0, 44, 6, 9),
  ].join('');
}

export function ashGrub(phase: number): string {
  const rings = each([38, 62, 77, 82, 76], (width, index) => {
    const half = width + swing(phase + index / 5) * 3;
    const flesh = twinForm(`0,-27 ${half * 0.75},-21 ${half + 4},2 ${half * 0.8},26 0,30`);
    const middle = twinForm(`0,-21! ${half * 0.3},-14! ${half * 0.34},6! 0,16!`);
    const side = form(
      `${half * 0.43},-12! ${half * 0.86},-12! ${half * 0.94},6! ${half * 0.72},15! ${half * 0.46},10!`,
    );
    const claw = part('coal', limb(`${half - 6},6 ${half + 16},8 ${half + 30},-6`, 20, 1));
    return posed(
      swing(phase + index / 6) * 4,
      -106 + index * 36,
      0,
      1,
      paired(hinged(`${half},0`, swing(phase + index / 3) * 14, claw)),
      part(
        'red',
        flesh,
        patch(shade('fire'), 1, flesh),
        patch(body('fire'), 1, oval(0, 0, half * 0.92, 24)),
        halo(light('fire'), 1, 0, -10, half * 1.5, 50),
      ),
      paired(part('coal', side), index > 0 ? shard('coal', half * 0.7, 4, 40, 27, 15) : ''),
      part('coal', middle),
      shard('ash', 0, 5, 0, 27, 16),
    );
  });
  const teeth = radial(7, 10, patch('#fffaf0', 1, form('24,-7! 24,7! 11,0!')));
  const maw = lamp(
    'fire',
    oval(0, 0, 25, 20),
    patch(shade('wine'), 1, oval(0, 0, 26)),
    ember('fire', oval(0, 0, 13)),
    teeth,
  );
  return [
    rings,
    jaws('bone', '36,86 64,88 64,116 28,135! 42,120! 33,116! 43,108', phase),
    paired(part('bone', limb('40,76 80,78 106,52', 26, 1))),
    part(
      'coal',
      twinForm('0,44! 26,54 56,52! 60,84 40,112 0,124'),
      paired(veins('fire', 2.8, '0,50 8,62! 0,76', '8,62 26,60', '60,92 46,98! 42,110')),
      glint('-50,72 -44,63 -32,61', 4),
    ),
    glares('fire', 28, 79, 1.6),
    posed(0, 109, 0, 1 + swing(phase) * 0.08, maw),
  ].join('');
}

export function ashMonarch(phase: number): string {
  const eyespot = (x: number, y: number, radius: number): string =>
    patch(shade('coal'), 1, oval(x, y, radius + 5)) +
    ember('fire', oval(x, y, radius)) +
    patch(DARK, 1, oval(x, y, radius * 0.28, radius * 0.75));
  const hind = form('6,10! 70,0 100,-26! 90,-44! 92,-64! 74,-72! 66,-90! 66,-118! 46,-92 24,-70 10,-36');
  const fore = form('8,44! 50,80 100,100 134,98! 122,72! 128,52! 114,38! 116,18! 100,8! 92,-8! 50,-4 8,6!');
  const edged = (outline: Outline, ...details: string[]): string =>
    lamp(
      'fire',
      outline,
      patch(body('red'), 1, outline),
      halo(shade('fire'), 1, 20, 10, 190),
      halo(body('fire'), 1, 40, 10, 150),
      halo(light('fire'), 1, 36, 10, 80),
      ...details,
      line(shade('fire'), 20, outline.svg),
      line(shade('coal'), 15, outline.svg),
    );
  const flames = each(
    [
      [94, -30, 60],
      [88, -62, 40],
      [68, -96, 10],
      [112, 16, 55],
      [120, 52, 40],
    ] as const,
    ([x, y, turn], index) => flame('fire', x - 6, y, turn - 20, 1.05 + swing(phase + index / 3) * 0.15),
  );
  return [
    flapping(
      phase,
      flames,
      edged(
        hind,
        strokes(shade('red'), 3, '8,0 50,-18 96,-28', '8,-4 44,-48 70,-80', '8,-10 30,-50 52,-90'),
        eyespot(58, -40, 12),
      ),
      edged(
        fore,
        strokes(shade('red'), 3, '10,36 60,68 128,94', '10,28 64,46 124,54', '10,20 60,24 112,20', '10,12 50,10 94,0'),
        eyespot(82, 52, 17),
      ),
      ember(
        'gold',
        oval(122, 92, 3.5),
        oval(120, 54, 3),
        oval(109, 21, 3),
        oval(104, 95, 3),
        oval(86, -62, 3),
        oval(91, -28, 3),
      ),
    ),
    flame('fire', 0, -78, swing(phase) * 8, 1.5),
    part(
      'coal',
      twinForm('0,14 22,0 23,-40 12,-74 0,-88!'),
      each([-70, -52, -34, -16], (y) => veins('fire', 4, `-24,${y + 8} 0,${y} 24,${y + 8}`)),
    ),
    part('wine', fur(0, 26, 36, 38, 14, 0.22)),
    gem('fire', 0, 18, 9, 12),
    paired(plume('fire', 10, 86, -30 + swing(phase) * 4, 1.25)),
    paired(shard('gold', 20, 62, 42, 28, 13), shard('gold', 9, 58, 16, 26, 12)),
    part('coal', twinForm('0,52 24,54 32,72 20,92 0,102!')),
    glares('fire', 14, 75, 1.25),
  ].join('');
}
