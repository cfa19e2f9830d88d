/** The soft creeps, which swell, heal or breed. */
import { form, limb, oval, twinFacet, twinForm, type Outline } from '../../cel/outlines.ts';
import { ember, halo, patch, posed, shine, type Tone } from '../../cel/paint.ts';
import { DARK } from '../../runes/enemies/anatomy.ts';
import { times } from '../../strip.ts';
import { swing } from '../../vector/creeps/anatomy.ts';
import { line } from '../../vector/paint.ts';
import { each, paired, polar, radial, type Point } from '../../vector/shapes.ts';
import { body, eyes, feelers, glint, ink, jaws, lamp, legs, part, shade, strokes } from './anatomy.ts';

/** Two eyes that peer out of a blister or a hole. */
function peeping(x: number, y: number, radius: number): string {
  return posed(
    x,
    y,
    0,
    radius / 10,
    paired(patch('#fff', 1, oval(3.8, 1, 3.4, 4)), patch(DARK, 1, oval(3.3, 2.2, 1.8, 2.2))),
  );
}

export function bloat(phase: number): string {
  const blisters = each(
    [
      [-27, -48, 22],
      [27, -52, 20],
      [0, -6, 23],
      [48, -12, 15],
      [-47, -6, 14],
    ] as const,
    ([x, y, size], index) => {
      const radius = size + swing(phase + index / 3) * 1.6;
      const wet = shine(oval(x - radius * 0.4, y - radius * 0.55, radius * 0.3, radius * 0.18));
      return part('pink', oval(x, y, radius), peeping(x, y + 2, radius * 0.85), wet);
    },
  );
  const swell = swing(phase) * 2;
  return [
    legs('coal', 9, phase, ['40,0 76,6 90,-6', '34,18 66,32 84,30', '24,32 52,52 68,58', '14,44 36,68 42,86'], 10),
    part(
      'plum',
      twinForm(`0,-93 46,-78 ${71 + swell},-36 ${61 + swell},12 32,40 0,46`),
      glint('-60,-28 -57,-52 -40,-73', 7),
      glint('-22,-82 -12,-85 -4,-85', 5),
    ),
    blisters,
    jaws('cream', '4,68 15,70 13,84 4,95! 3,82', phase),
    part('wine', twinForm('0,28 24,30 31,50 20,71 0,77'), glint('-20,38 -12,34 -4,34', 4)),
    eyes('gold', 'wine', 14, 54, 12, 10, 2),
  ].join('');
}

/** The rippling foot of a slug or snail. */
function foot(widths: number[], phase: number): Outline {
  const pitch = 150 / (widths.length + 1);
  const edge = widths.map((half, index) => `${half + swing(phase + index * 0.4) * 4},${-88 + (index + 1) * pitch}`);
  return twinForm(`0,-94 ${edge.join(' ')} 0,62`);
}

/** A pair of sleepy eyes on stalks. */
function stalkedEyes(tone: Tone, white: Tone, phase: number): string {
  const x = 31 + swing(phase) * 3;
  return paired(part(tone, limb(`10,46 ${x - 10},62 ${x},78`, 15, 8))) + eyes(white, tone, x, 80, 13, 10, 1);
}

export function bogSlug(phase: number): string {
  const tip = swing(phase) * 9;
  const trunk = (margin: number): Outline =>
    form(
      `${tip + 14},${-86 - margin}! ${tip / 2 + 18 + margin},-58 ${32 + margin},-20 ${33 + margin},26 ${18 + margin},${52 + margin / 2} ${-18 - margin},${52 + margin / 2} ${-33 - margin},26 ${-34 - margin},-24 ${tip / 2 - 16 - margin},-64`,
    );
  const slime = [
    [42, -30, 12],
    [46, 0, 13],
    [42, 30, 12],
    [-44, -36, 11],
    [-47, -6, 14],
    [-42, 28, 12],
    [-28, -62, 11],
    [28, -56, 9],
  ] as const;
  const puddle = [trunk(8), ...slime.map(([x, y, radius], index) => oval(x, y, radius + swing(phase + index / 3) * 2))];
  const leaf = part('lime', form('0,0! 6,-14 26,-17! 21,-1'), strokes(shade('lime'), 2, '2,-1 20,-13'));
  const toadstool = (x: number, y: number, radius: number): string =>
    posed(
      x,
      y,
      0,
      radius / 10,
      part('red', oval(0, 0, 10), patch('#fff', 1, oval(-3, -3, 3), oval(5, 1, 2.2), oval(-2, 6, 1.8))),
    );
  return [
    line(ink('lime'), 5, ...puddle.map(({ svg }) => svg)),
    patch(body('lime'), 1, ...puddle),
    shine(...slime.map(([x, y]) => oval(x * 1.08, y - 3, 3, 4))),
    stalkedEyes('green', 'gold', phase),
    part(
      'green',
      trunk(0),
      patch(body('moss'), 1, oval(-8, -52, 7), oval(10, -64, 4), oval(14, -44, 5)),
      glint('-22,-38 -14,-58 0,-72', 5),
      strokes(ink('green'), 3, '-11,46 -4,50 4,50 11,46'),
    ),
    part('moss', twinForm('0,-34 25,-25 33,4 24,30 0,37'), glint('-24,4 -21,-14 -9,-25', 7)),
    posed(
      2,
      0,
      0,
      1 + swing(phase) * 0.14,
      halo(body('lime'), 0.9, 0, 0, 28),
      radial(3, -55, leaf),
      lamp('gold', oval(0, 0, 4)),
    ),
    toadstool(24, -28, 11),
    toadstool(-26, 24, 8),
  ].join('');
}

export function nurse(phase: number): string {
  const gland = (x: number, y: number, size: number, offset: number): string => {
    const radius = size + swing(phase + offset) * 1.8;
    return (
      part('pink', limb(`${x / 2},${y * 0.8} ${x},${y}`, 13, 9)) +
      halo(body('green'), 0.8, x, y, radius * 1.8) +
      lamp('green', oval(x, y, radius), patch('#fff', 0.9, oval(x - 3, y - 4, radius * 0.36)))
    );
  };
  const cross = twinFacet('0,-27 9,-27 9,-9 27,-9 27,9 9,9 9,27 0,27');
  return [
    legs('pink', 8, phase, ['14,6 48,8 70,2', '14,16 46,30 68,32', '12,26 38,50 52,64']),
    paired(gland(36, -73, 13, 0), gland(62, -34, 16, 0.5)),
    part('bone', twinForm('0,-86! 26,-70 45,-36 36,0 0,16'), glint('-34,-36 -28,-54 -16,-68')),
    posed(0, -35, 0, 1, line(ink('green'), 4, cross.svg), patch(body('moss'), 1, cross)),
    posed(0, -35, 0, 0.7, ember('green', cross)),
    part('pink', oval(0, 18, 24, 14)),
    feelers('pink', '10,66 16,82 30,86', 5, phase, lamp('green', oval(32, 86, 6))),
    part('bone', twinForm('0,22 22,25 32,46 22,68 0,75')),
    eyes('green', 'pink', 15, 50, 12.5, -12, -1),
  ].join('');
}

export function nestSnail(phase: number): string {
  const centre: Point = [0, -18];
  const coil = (outermost: number): string =>
    times(28, (step) => polar(outermost * (1 - step / 29) ** 1.35, 90 + step * 30, centre).join()).join(' ');
  const holes = each([140, 205, 270, 340], (degrees, index) => {
    const [x, y] = polar(51 - index * 4.6, degrees, centre);
    const radius = 13 - index * 0.7;
    const young =
      patch(body('pink'), 1, oval(x, y + 3, radius * 0.85)) + peeping(x, y + 1 + swing(phase + index / 4) * 2, radius);
    return part('bark', oval(x, y, radius), patch(DARK, 1, oval(x, y, radius)), young);
  });
  const shell = form(times(12, (step) => polar(68 - step * 1.3, 110 + step * 30, centre).join()).join(' '));
  return [
    part('teal', foot([16, 28, 36, 40, 44, 46, 50, 48, 38], phase)),
    stalkedEyes('teal', 'bone', phase),
    part('teal', twinForm('0,20 28,30 24,58 0,70'), strokes(ink('teal'), 3, '-9,57 0,61 9,57')),
    part(
      'cream',
      shell,
      patch(body('amber'), 1, limb(coil(64), 20, 5)),
      patch(shade('amber'), 1, limb(coil(72), 12, 3)),
      patch(ink('amber'), 1, limb(coil(76), 5.5, 3.5)),
      glint('-50,-50 -40,-64 -24,-73', 5),
    ),
    holes,
  ].join('');
}
