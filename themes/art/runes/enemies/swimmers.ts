import { form, limb, oval, twinFacet, twinForm } from '../../cel/outlines.ts';
import { creases, gem, patch, posed, shine, solid, TONES, veins } from '../../cel/paint.ts';
import { each, paired } from '../../vector/shapes.ts';
import { bubble, eyeball, glare, leg, maw, nostrils, scales, talons } from './anatomy.ts';

export function nipper(): string {
  const claw = [
    solid('amber', form('-4,2 -20,-10 -24,-30 -14,-46! -13,-32! -8,-28! -10,-22! -2,-16')),
    solid(
      'red',
      form('-8,8 -8,-14! 1,-22! -2,-29! 4,-35! 0,-44 -6,-62! 16,-50 26,-22 16,6'),
      shine(limb('8,-48 17,-34 19,-20', 1, 4)),
      patch('#ffd9a0', 0.7, oval(8, -10, 2.5), oval(14, -4, 1.6)),
    ),
  ];
  const shell = twinForm('0,-6 22,-4! 30,-13! 36,1! 48,-3! 49,11! 64,16! 53,36 32,58 0,66');
  return [
    paired(
      leg('amber', '40,40', '80,34', '96,80', 9),
      leg('amber', '36,50', '66,54', '76,92', 10),
      leg('amber', '22,58', '44,68', '46,95', 10),
      solid('amber', limb('44,22 70,12! 70,-16', 14, 12)),
      posed(70, -18, 4, 1.08, ...claw),
      solid('amber', limb('15,4 17,-14 20,-26', 9, 7)),
    ),
    solid(
      'amber',
      shell,
      solid('cream', twinForm('0,26 30,22 56,24! 34,60 0,70')),
      paired(patch('#cf6419', 0.7, oval(34, 11, 4, 3), oval(23, 8, 2.5, 2), oval(44, 16, 2))),
      shine(oval(-8, 4, 12, 3)),
    ),
    paired(eyeball('teal', 'red', 20, -30, 1.4)),
    maw(0, 32, 22, 20, 5),
    bubble(-31, 46, 5),
    bubble(-38, 39, 3),
  ].join('');
}

export function darter(): string {
  const fin = form('0,-8! 24,-26 54,-30! 44,-14! 56,-2! 42,4! 46,20! 22,16 0,10!');
  const rays = creases('teal', '4,-4 26,-18 52,-29', '4,0 30,-4 54,-2', '4,4 26,10 44,19');
  const body = twinForm('0,-52 28,-42 47,-10 48,22 30,50 0,60');
  return [
    patch('#45a8ff', 0.55, oval(0, 88, 62, 10)),
    solid(
      'blue',
      form('-16,40! 16,40! 12,66 22,82 42,89! 0,95 -42,89! -20,81 -10,66'),
      veins('ice', 1.4, '-2,60 -4,78 -16,90', '6,62 8,80 20,90'),
    ),
    paired(solid('ice', limb('18,88 38,82 50,70 58,72', 10)), solid('ice', form('64,58! 70,66 66,70 62,66'))),
    each([-26, 26, -13, 13, 0], (x) => solid('ice', oval(x, 91 - Math.abs(x) / 12, 9, 5.5))),
    solid(
      'teal',
      form('56,-44! 52,-70 58,-94! 72,-72! 98,-72! 84,-50 66,-38!'),
      creases('teal', '60,-44 60,-86', '62,-44 72,-70', '64,-42 92,-69'),
    ),
    solid('navy', limb('10,0 46,-18 62,-46', 56, 11)),
    posed(
      -6,
      4,
      -9,
      1,
      solid(
        'teal',
        form('-12,-44! -12,-70 -2,-98! 4,-78! 16,-88! 16,-68! 30,-72! 22,-40!'),
        creases('teal', '-4,-46 -3,-90', '4,-46 14,-82', '14,-44 27,-69'),
      ),
      paired(posed(40, 12, 4, 0.92, solid('teal', fin, rays)), posed(22, 46, 56, 0.48, solid('teal', fin, rays))),
      solid(
        'blue',
        body,
        scales('blue', -30, -44, 7, 3),
        solid('ice', twinForm('0,8 26,4 50,6! 36,52 0,66')),
        shine(limb('-34,-22 -24,-37 -8,-45', 1, 4)),
      ),
      maw(0, 14, 35, 33, 7),
      paired(solid('bone', limb('25,38 28,22 24,6', 8)), eyeball('gold', 'navy', 24, -14, 1.4, -28)),
      nostrils(5, 0),
    ),
    bubble(-72, -34, 7),
    bubble(-60, -56, 4.5),
    bubble(-74, -70, 3),
    bubble(76, 34, 4.5),
  ].join('');
}

export function shellback(): string {
  const spikes = [
    [20, -44, 16],
    [46, -30, 40],
    [66, -6, 60],
    [77, 24, 76],
  ] as const;
  const scute = (x: number, y: number, degrees: number): string =>
    posed(x, y, degrees, 1, solid('bone', twinFacet('0,-16 16,-12 18,8 0,17')));
  return [
    paired(
      each(spikes, ([x, y, degrees]) =>
        posed(
          x,
          y,
          degrees,
          1,
          solid('ice', twinFacet('0,-26 9,-4 8,8'), patch('#55acec', 0.6, form('0,-26! 9,-4! 8,8! 1,8!'))),
        ),
      ),
      solid('coal', oval(64, 74, 16, 15)),
    ),
    solid(
      'ash',
      twinForm('0,-52 44,-38 73,0 80,48! 0,60'),
      paired(scute(34, -22, 30), scute(58, 12, 58), scute(28, 10, 20)),
      scute(0, -32, 0),
    ),
    solid('cream', twinForm('0,30 48,44 40,72 0,82'), creases('cream', '0,50 0,82', '-44,64 0,72 44,64')),
    solid(
      'bone',
      twinForm('0,-6 30,4 52,32 86,38! 80,56! 44,52 24,24 0,16'),
      paired(creases('bone', '22,0 16,16', '42,18 31,32', '56,34 52,54', '72,37 68,56')),
    ),
    paired(
      solid('ash', form('34,52 56,50 66,68 68,88! 32,88! 30,70'), scales('ash', 32, 58, 4, 3)),
      talons(50, 82, 0, 1.1),
    ),
    solid('ash', twinForm('0,6 22,11 31,32 25,56 0,68'), solid('bone', twinForm('0,0 26,8! 26,18 10,24 0,34!'))),
    maw(0, 48, 20, 15, 4),
    solid('cream', twinForm('0,34 11,39 20,45! 8,48 0,57!')),
    nostrils(3, 41),
    paired(glare('ice', 17, 29, 0.9)),
  ].join('');
}

export function skimmer(): string {
  const wings = twinForm('0,-36 26,-36 56,-56 80,-64 99,-46! 82,-40 72,-14! 60,-8 52,14! 36,20 20,44 0,54');
  const belly = twinForm('0,-8 26,-12 56,-34 80,-46! 60,-16 36,12 18,40 0,50');
  return [
    solid('navy', limb('0,40 -10,66 8,84 40,80 54,60', 13, 2.5)),
    posed(56, 56, 24, 1, solid('teal', twinFacet('0,-20 8,4 0,0'))),
    posed(
      0,
      0,
      6,
      0.98,
      paired(solid('navy', form('12,36! 34,36 40,62! 22,56'))),
      solid(
        'blue',
        wings,
        solid('ice', belly, paired(creases('ice', '9,24 16,23 22,18', '8,31 14,30 19,26', '7,38 14,35'))),
        paired(veins('teal', 1.6, '32,-30 58,-49 80,-56'), gem('teal', 42, -27, 2), gem('teal', 55, -37, 1.7)),
      ),
      paired(solid('navy', limb('20,-26 30,-48 26,-68 14,-78', 15))),
      solid(
        'blue',
        twinForm('0,-46 22,-39 32,-18 28,-4! 0,-8'),
        scales('blue', -18, -40, 4, 2),
        shine(oval(-9, -39, 7, 2)),
      ),
      maw(0, -4, 25, 22, 6, 'teal'),
      paired(glare('gold', 17, -20, 1.05)),
      patch(TONES.teal[0], 1, twinFacet('0,-36 3,-30 0,-24')),
    ),
    bubble(-60, 40, 6),
    bubble(-46, 62, 3.5),
    bubble(74, 22, 4),
  ].join('');
}
