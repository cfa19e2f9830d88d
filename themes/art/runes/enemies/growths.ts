import { form, limb, oval, twinForm } from '../../cel/outlines.ts';
import { creases, gem, halo, patch, posed, shine, solid } from '../../cel/paint.ts';
import { each, paired } from '../../vector/shapes.ts';
import { DARK, eyeball, glare, maw, nostrils, scales, talons } from './anatomy.ts';

function leaf(x: number, y: number, degrees: number, scale: number): string {
  const blade = form('0,0! 16,-14 40,-13 62,2! 38,13 16,11');
  const ribs = creases('moss', '0,0 30,-2 58,2', '16,-1 28,-11', '30,-2 42,-9', '18,-1 28,9', '32,-1 42,8');
  return posed(x, y, degrees, scale, solid('moss', blade, ribs));
}

export function polyp(): string {
  const petal = solid(
    'pink',
    twinForm('0,-70! 13,-56 15,-38 0,-20'),
    creases('pink', '0,-62 0,-36'),
    paired(patch('#fff', 0.6, oval(7, -50, 1.6))),
  );
  const bud = (x: number, y: number, degrees: number): string =>
    posed(x, y, degrees, 1, solid('pink', twinForm('0,-14 11,-8 12,5 0,13')), maw(0, -3, 8, 9, 3));
  return [
    solid('moss', limb('-16,80 -56,62 -80,30 -80,0', 13, 5)),
    solid('moss', limb('16,80 58,66 80,42 82,20', 13, 5)),
    paired(solid('bone', limb('56,68 66,74 74,74', 6)), solid('bone', limb('74,46 64,40 60,34', 5))),
    bud(-81, -8, -14),
    bud(83, 12, 18),
    paired(leaf(6, 82, -30, 0.95)),
    solid('green', limb('0,90 8,60 0,20', 36, 22), creases('green', '-6,88 0,60 -4,36', '10,88 14,60 8,36')),
    paired(leaf(8, 86, -2, 1.12)),
    leaf(-2, 80, 158, 0.55),
    leaf(2, 80, 24, 0.5),
    posed(
      0,
      -22,
      -7,
      1,
      each([-125, 125, -90, 90, -54, 54, -18, 18], (degrees) => posed(0, 0, degrees, 1, petal)),
      solid(
        'green',
        twinForm('0,-42 30,-33 46,0 38,36 0,54'),
        paired(patch('#2b8a45', 0.6, oval(32, -12, 4, 5), oval(27, -25, 2.6), oval(39, -1, 2))),
        shine(limb('-34,-16 -26,-30 -12,-37', 1, 4)),
      ),
      solid('moss', twinForm('0,10 24,7 41,2! 32,36 0,50')),
      maw(0, 16, 32, 28, 7),
      eyeball('amber', 'moss', 0, -13, 1.85, 0),
    ),
    gem('lime', -62, -66, 2),
    gem('lime', 74, -46, 2.4),
  ].join('');
}

export function sporeling(): string {
  const spots = [
    [-40, -46, 13, 9],
    [6, -64, 15, 8],
    [46, -42, 11, 9],
    [-4, -36, 8, 5],
    [-68, -22, 6, 5],
    [72, -20, 5, 4],
  ] as const;
  const sprout = (x: number, degrees: number, scale: number): string =>
    posed(
      x,
      92,
      degrees,
      scale,
      solid('cream', limb('0,0 0,-22', 11, 8)),
      solid(
        'green',
        twinForm('0,-38 13,-32 18,-19! 0,-17'),
        patch('#f4ffc8', 1, oval(-5, -30, 4, 2.5), oval(8, -25, 2.5, 2)),
      ),
    );
  const gills = each([-72, -54, -36, 36, 54, 72], (x) =>
    creases('bark', `${x / 4},0 ${x},-14`, `${x / 4},-4 ${x * 0.9},4`),
  );
  return [
    sprout(-72, -12, 1),
    sprout(76, 14, 0.75),
    paired(
      solid('cream', form('8,70 32,68 42,90! 10,92!')),
      solid('cream', limb('28,26 50,40 60,24', 16, 11)),
      talons(60, 24, 200, 0.9, 'moss'),
    ),
    posed(0, 0, -6, 1, solid('bark', oval(0, -10, 80, 17), gills)),
    solid(
      'cream',
      twinForm('0,-14 26,-10 33,24 39,58 26,78 0,82'),
      patch('#43290f', 0.35, oval(0, -8, 40, 17)),
      paired(creases('cream', '24,56 26,66 21,76')),
    ),
    solid('moss', twinForm('0,58 22,54 39,46! 44,66! 32,63! 27,76! 16,68! 8,80! 0,70!')),
    paired(glare('lime', 15, 16, 1.1)),
    maw(0, 33, 17, 16, 4, 'lime'),
    posed(
      0,
      0,
      -6,
      1,
      solid(
        'green',
        twinForm('0,-80 40,-70 72,-42 90,-12! 66,-10 36,-16 0,-12'),
        each(spots, ([x, y, width, height]) => solid('cream', oval(x, y, width, height))),
        shine(limb('-58,-50 -40,-66 -18,-74', 1, 3)),
      ),
    ),
    each(
      [
        [-78, -62],
        [70, -76],
        [88, 14],
        [-84, 26],
        [-58, -84],
      ] as const,
      ([x, y]) => halo('#dcff5c', 0.9, x, y, 8) + patch('#f8ffd0', 1, oval(x, y, 2)),
    ),
  ].join('');
}

function hydraHead(x: number, y: number, degrees: number, scale: number): string {
  return posed(
    x,
    y,
    degrees,
    scale,
    paired(
      solid(
        'amber',
        form('14,-10! 38,-20! 32,-6! 40,4! 29,7! 31,19! 14,12!'),
        creases('amber', '18,-4 36,-18', '18,2 38,4'),
      ),
      solid('bone', limb('11,-14 18,-26 15,-40', 8)),
    ),
    solid('moss', twinForm('0,4 18,6 15,28 0,38')),
    maw(0, 12, 15, 21, 4),
    solid(
      'green',
      twinForm('0,-22 17,-17 24,-2 18,10! 9,13 0,15'),
      creases('green', '-5,-14 0,-10! 5,-14', '-4,-8 0,-4! 4,-8'),
    ),
    paired(solid('bone', limb('10,12 10,19 8,26', 4.5)), glare('gold', 12, -4, 0.78)),
    nostrils(4, 8),
  );
}

function neck(points: string): string {
  const plates = each([-40, -30, -20, -10, 0, 10, 20, 30, 40], (y) => creases('cream', `-90,${y} 90,${y}`));
  return solid('green', limb(points, 30, 20)) + solid('cream', limb(points, 16, 10), plates);
}

export function hydra(): string {
  return [
    solid('moss', limb('30,78 72,80 92,58 84,34', 24)),
    paired(solid('moss', oval(48, 70, 22, 21), scales('moss', 30, 56, 5, 4)), talons(58, 83, -10, 0.85)),
    paired(neck('14,50 46,30 62,4 60,-20')),
    neck('0,50 -8,10 4,-22 0,-50'),
    solid(
      'green',
      twinForm('0,34 26,30 44,52 38,80 0,90'),
      scales('green', -46, 40, 10, 6),
      solid(
        'cream',
        twinForm('0,28 11,30 20,58 14,86 0,92'),
        creases('cream', '-22,44 0,48 22,44', '-22,56 0,60 22,56', '-22,68 0,72 22,68', '-22,79 0,83 22,79'),
      ),
    ),
    paired(
      solid('green', form('24,60 40,54 46,70 46,88! 20,88! 24,76')),
      talons(33, 83, 0, 1),
      patch(DARK, 0.25, oval(36, 66, 2), oval(31, 72, 1.5)),
    ),
    hydraHead(-60, -22, -16, 0.95),
    hydraHead(61, -16, 20, 0.95),
    hydraHead(0, -54, 3, 1.1),
  ].join('');
}
