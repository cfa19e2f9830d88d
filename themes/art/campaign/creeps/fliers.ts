/** The winged creeps. */
import { form, limb, oval, twinForm } from '../../cel/outlines.ts';
import { clipped, ember, patch, posed, type Tone } from '../../cel/paint.ts';
import { swing } from '../../vector/creeps/anatomy.ts';
import { line } from '../../vector/paint.ts';
import { each, group, paired } from '../../vector/shapes.ts';
import { band, body, eyes, feelers, fur, glint, ink, jaws, leg, part, shade, strokes } from './anatomy.ts';

/** A clear wing, rooted at x, y. */
export function wing(x: number, y: number, degrees: number, length: number, width: number): string {
  const at = (points: string): string =>
    points.replace(
      /(-?[\d.]+),(-?[\d.]+)/g,
      (_, along, across) => `${Number(along) * length},${Number(across) * width}`,
    );
  const blade = form(at('0,0! .4,-.4 .8,-.5 1,-.05 .84,.42 .4,.36'));
  const ribs = ['0,0 .5,-.06 1,-.05', '.3,-.03 .55,-.28 .8,-.5', '.36,-.04 .6,.22 .84,.42'].map(at);
  const panes = [patch('#fff', 0.9, form(at('.2,-.1! .6,-.4 .95,-.2! .6,-.08'))), strokes(shade('ice'), 2.2, ...ribs)];
  return posed(
    x,
    y,
    degrees,
    1,
    patch('#d8f4ff', 0.86, blade),
    clipped(blade.svg, ...panes),
    line(ink('ice'), 3.4, blade.svg),
  );
}

/** Broad wings, which look narrower as they rise. */
export function flapping(phase: number, ...wings: string[]): string {
  const spread = 0.86 + 0.14 * swing(phase + 0.25);
  return paired(group(`transform="scale(${spread} 1) rotate(${swing(phase) * 4})"`, ...wings));
}

/** A moth's feathered antenna, which points down from x, y before it is turned. */
export function plume(tone: Tone, x: number, y: number, degrees: number, scale: number): string {
  const feather = twinForm('0,0! 6,12! 3,12! 9,22! 4,21! 8,32! 3,30! 0,42!');
  return posed(x, y, degrees, scale, part(tone, feather, strokes(shade(tone), 2, '0,0 0,38')));
}

export function wasp(phase: number): string {
  const beat = swing(phase) * 21;
  return [
    paired(leg('coal', '8,6 36,-10 44,-44', 6), leg('coal', '10,28 40,42 44,62', 6)),
    part('coal', limb('0,-66 0,-82 0,-96', 11, 0.5)),
    part(
      'gold',
      twinForm('0,2! 22,-10 31,-36 20,-62 0,-79!'),
      each([-63, -37], (y) => band(shade('coal'), y, 12, 14)),
      glint('-17,-24 -17,-42 -9,-60', 5),
    ),
    paired(wing(10, 14, -42 + beat * 0.7, 60, 24), wing(10, 20, -12 + beat, 84, 33)),
    part('coal', oval(0, 19, 20, 22), paired(patch(body('gold'), 1, form('4,8! 15,10 12,26!')))),
    feelers('coal', '8,68 18,86 36,90', 5, phase),
    jaws('coal', '6,70 15,72 11,84 2,89! 4,79', phase),
    part('gold', twinForm('0,35 23,35 32,52 18,73 0,79')),
    eyes('bone', 'coal', 15, 55, 12.5, 34),
  ].join('');
}

export function carrier(phase: number): string {
  const beat = swing(phase) * 15;
  const rider = (x: number, y: number, degrees: number): string =>
    posed(
      x,
      y,
      degrees,
      1.25,
      paired(strokes(body('red'), 3.4, '0,0 15,-6 17,-13', '0,0 15,4 18,11')),
      part('red', oval(0, -10, 10, 12), glint('-4,-7 -4,-13 -1,-17', 4)),
      part('red', oval(0, 8, 12, 10)),
      eyes('bone', 'red', 5.6, 10, 4.8),
    );
  return [
    paired(leg('coal', '24,20 48,52 46,72', 10)),
    part('bone', fur(0, -70, 32, 26, 11)),
    part(
      'amber',
      fur(0, -24, 60, 56, 21, 0.1),
      patch(body('coal'), 1, fur(0, -8, 80, 54, 25, 0.1)),
      patch(body('amber'), 1, fur(0, 22, 80, 40, 25, 0.12)),
    ),
    paired(wing(26, 12, -38 + beat * 0.7, 70, 32), wing(24, 22, -2 + beat, 72, 44)),
    part('coal', fur(0, 20, 36, 22, 14)),
    rider(-20, -34 + swing(phase) * 1.5, 12),
    rider(20, -34 - swing(phase) * 1.5, -12),
    part('amber', fur(0, 40, 43, 25, 15, 0.2), glint('-28,32 -18,26 -6,24', 5)),
    feelers('coal', '10,72 18,86 32,88', 6, phase, part('amber', oval(33, 88, 5))),
    part('coal', twinForm('0,42 24,45 30,61 20,79 0,84')),
    eyes('bone', 'amber', 14, 63, 12, 16, 2),
  ].join('');
}

export function ghostMoth(phase: number): string {
  const eyespot = (x: number, y: number, radius: number): string =>
    patch(shade('violet'), 1, oval(x, y, radius + 4)) +
    ember('teal', oval(x, y, radius)) +
    patch(ink('violet'), 1, oval(x, y, radius * 0.42));
  const hind = form('4,10! 52,2 70,-22 56,-46 42,-58 42,-76 54,-92! 31,-82 24,-56 8,-34');
  const fore = form('6,34! 40,60 74,72 94,68! 86,50 88,34! 78,24 76,8! 62,4 50,-6! 6,6!');
  return [
    flapping(
      phase,
      part(
        'bone',
        hind,
        patch('#fff', 0.8, hind),
        strokes(body('teal'), 15, '72,-14 58,-44 40,-60 36,-76 54,-92'),
        strokes(shade('bone'), 2.4, '10,0 22,-30 30,-54'),
        eyespot(42, -22, 6),
      ),
      part(
        'bone',
        fore,
        patch('#fff', 0.8, fore),
        strokes(body('teal'), 15, '96,70 87,40 74,12 50,-8'),
        strokes(shade('bone'), 2.4, '10,26 44,50 80,60', '10,16 36,10 64,6'),
        eyespot(52, 35, 11),
      ),
    ),
    part(
      'bone',
      twinForm('0,14 15,0 14,-30 0,-58!'),
      each([-42, -28, -14], (y) => band(body('violet'), y, 5)),
    ),
    part('violet', fur(0, 22, 25, 26, 11, 0.22)),
    paired(plume('teal', 7, 58, -28 + swing(phase) * 4, 0.9)),
    part('bone', oval(0, 50, 23, 19)),
    paired(patch(ink('violet'), 1, form('3,54! 10,43 20,42! 19,56 10,61')), ember('teal', oval(12, 52, 4.4))),
  ].join('');
}
