import { facet, form, limb, oval, twinFacet, twinForm } from '../../cel/outlines.ts';
import { creases, ember, gem, halo, patch, posed, shine, solid, TONES, veins } from '../../cel/paint.ts';
import { each, paired } from '../../vector/shapes.ts';
import { DARK, eyeball, flame, glare, leg, maw, wing } from './anatomy.ts';

export function mite(): string {
  const fur = twinForm(
    '0,-42! 8,-29! 22,-37! 25,-23! 42,-25! 40,-10! 56,-5! 49,7! 62,18! 52,26! 58,42! 46,45! 44,62! 32,60! 18,73! 10,68! 0,76!',
  );
  return [
    paired(
      leg('plum', '40,14', '76,-2', '92,66', 10),
      leg('plum', '40,36', '66,34', '72,88', 10),
      solid('plum', limb('12,-24 20,-52 38,-66 50,-58', 7, 3)),
      gem('gold', 52, -54, 7),
    ),
    solid(
      'pink',
      fur,
      patch('#ffe0f6', 0.5, oval(0, 50, 34, 24)),
      paired(creases('pink', '36,28 42,33', '30,46 35,53')),
    ),
    paired(leg('plum', '26,60', '42,64', '38,94', 9), gem('gold', 10, -15, 3), eyeball('gold', 'plum', 20, 9, 1.65)),
    maw(0, 37, 23, 21, 5),
    paired(solid('bone', limb('16,36 17,48 12,60', 8))),
  ].join('');
}

export function scarab(): string {
  const sheath = form('18,-18! 52,-40 84,-26 97,14 88,56! 62,34 34,16');
  const head = twinForm('0,-30 22,-25 33,-8 28,12 13,26 0,29');
  return [
    paired(
      wing('fire', 24, 6, 48, 0.86),
      solid(
        'red',
        sheath,
        veins('fire', 1.8, '40,-16 62,-16! 70,2! 86,14', '62,-16 70,-28', '70,2 66,20!'),
        shine(limb('40,-29 60,-34 78,-23', 1, 4)),
      ),
      leg('coal', '24,56', '52,56', '56,94', 14),
    ),
    solid(
      'coal',
      twinForm('0,-4 32,6 37,42 22,72 0,82'),
      halo('#ff6a1f', 0.9, 0, 50, 34),
      veins('fire', 2, '-36,42 0,52 36,42', '-30,57 0,66 30,57', '-18,70 0,76 18,70'),
    ),
    solid('wine', twinForm('0,-42 30,-36 48,-14 44,16! 24,32 0,42!'), paired(creases('wine', '30,-34 38,-10 32,24'))),
    paired(
      solid('coal', limb('42,8 62,26', 14, 11)),
      solid('red', form('56,18 70,22 70,44 52,62 36,64! 48,50! 38,50! 50,38'), shine(oval(61, 26, 4, 2.5))),
      solid('gold', limb('24,-24 42,-40 42,-62', 12)),
      solid('bone', limb('17,16 21,30 6,42', 10)),
    ),
    solid('red', head, paired(creases('red', '8,10 18,12 28,6'))),
    maw(0, 14, 13, 11, 4, 'fire'),
    paired(glare('fire', 17, -4, 1.05)),
    flame('fire', 0, -72, 0, 0.75),
    solid(
      'gold',
      twinForm('0,-66! 10,-74 14,-92! 22,-72 9,-52 7,-32 11,-14! 0,2!'),
      creases('gold', '-7,-26 0,-22 7,-26', '-7,-38 0,-34 7,-38'),
      shine(limb('-3,-16 -3,-40 -6,-56', 2.5)),
    ),
  ].join('');
}

export function stinger(): string {
  const bands = each([0, 17, 34], (drop) =>
    patch(TONES.navy[3], 0.9, limb(`-34,${22 + drop} 0,${32 + drop} 34,${22 + drop}`, 8, 8)),
  );
  const abdomen = solid('blue', twinForm('0,6 20,14 28,38 18,62 0,76!'), bands, shine(limb('-14,18 -20,34 -16,50', 4)));
  return [
    paired(wing('ice', 12, -22, -42, 1), wing('ice', 12, -12, 2, 0.82)),
    posed(2, 0, -20, 1, solid('bone', limb('0,66 0,84 -10,99', 11)), abdomen),
    gem('teal', 30, 94, 2, 3),
    paired(leg('navy', '12,4', '38,18', '36,52', 6)),
    solid('ice', twinForm('0,-28 24,-22 30,-8! 22,-6! 24,6! 14,5! 10,17! 5,12! 0,22!')),
    paired(solid('navy', limb('22,-10 46,-4', 8, 7)), solid('blue', form('42,-10 53,-6 58,14 52,44! 46,20 39,2'))),
    posed(
      0,
      -42,
      7,
      1,
      paired(solid('navy', limb('6,-18 12,-42! 34,-50 42,-42', 5, 1.5)), solid('bone', limb('11,16 12,27 2,35', 8))),
      solid('blue', twinForm('0,-23 22,-19 29,-2 16,16 0,25!'), creases('blue', '-7,14 0,11 7,14')),
      paired(glare('gold', 16, -3, 1.45, false), shine(oval(21, -5, 3, 1.6))),
      gem('gold', 0, -15, 2.4),
    ),
  ].join('');
}

export function paleReaper(): string {
  const scythe = form('58,-62! 76,-66 92,-42 98,0 86,46! 84,18! 78,12! 81,0! 74,-6! 77,-18! 69,-24! 70,-36 58,-48');
  return [
    paired(
      solid('plum', form('6,-8! 34,14 54,56 50,84! 38,72! 28,86! 12,60'), creases('plum', '12,4 34,42 38,72')),
      leg('ash', '10,44', '50,38', '68,92', 8),
    ),
    solid(
      'ash',
      twinForm('0,20 16,32 19,58 0,90!'),
      creases('ash', '-20,46 0,53 20,46', '-20,60 0,67 20,60', '-14,72 0,78 14,72'),
    ),
    paired(leg('bone', '8,40', '30,54', '32,95', 8)),
    solid(
      'bone',
      twinForm('0,-36 14,-30 28,-24! 19,-2 9,22 12,36! 0,44!'),
      paired(creases('bone', '3,2 12,0 20,-8', '3,12 9,10 15,4', '2,22 10,18')),
    ),
    gem('violet', 0, -12, 5, 7),
    paired(
      solid('ash', limb('22,-20 44,2', 11, 8)),
      solid('bone', limb('44,2 54,-26 63,-56', 12, 9)),
      solid('ash', oval(44, 2, 7)),
      solid('bone', scythe, veins('violet', 1.6, '74,-56 87,-32 91,4')),
      gem('violet', 64, -56, 4.5),
      solid('bone', form('16,-22! 24,-34 42,-42! 34,-24 28,-12!')),
    ),
    posed(
      0,
      -52,
      -8,
      1,
      paired(solid('ash', limb('5,-14 12,-34 30,-44', 4)), solid('ash', limb('8,14 9,24 1,31', 6))),
      solid(
        'bone',
        twinForm('0,-17 14,-18 33,-26! 27,-2 12,14 0,24!'),
        creases('bone', '0,-16 0,-4', '-6,13 0,10 6,13'),
      ),
      paired(glare('violet', 15, -4, 1.15, false)),
    ),
  ].join('');
}

export function hiveQueen(): string {
  const cells = each(
    [
      [36, 52],
      [50, 62],
      [36, 70],
      [22, 62],
      [22, 79],
    ] as const,
    ([x, y]) =>
      posed(x, y, 0, 1, patch(DARK, 0.6, oval(0, 0, 7)), ember('fire', twinFacet('0,-5.5 4.8,-2.8 4.8,2.8 0,5.5'))),
  );
  const frill = twinForm('0,-70 18,-72 44,-86! 38,-64! 60,-62! 42,-46! 54,-34! 30,-28 0,-18');
  const scythe = form('62,-34! 76,-40 92,-20 98,14 86,48! 85,24! 79,20! 81,8! 74,3! 75,-10 64,-20');
  return [
    paired(
      wing('pink', 18, -22, -44, 1.02),
      wing('violet', 20, -14, -14, 0.8),
      leg('coal', '40,50', '80,40', '97,92', 10),
    ),
    solid('wine', twinForm('0,18 40,28 64,56 54,84 0,95'), halo('#ff5a1f', 0.7, 0, 66, 70, 36), paired(cells)),
    paired(leg('red', '22,34', '60,40', '72,96', 10)),
    solid(
      'coal',
      twinForm('0,10 16,22 18,56 0,90!'),
      veins('fire', 1.4, '-18,42 0,52! 18,42', '-16,56 0,66! 16,56', '-10,70 0,78! 10,70'),
    ),
    paired(solid('red', form('6,20! 26,18 42,32 44,50! 30,42! 24,52! 12,40'), veins('gold', 1, '12,24 28,26 39,40'))),
    solid('plum', frill, paired(veins('pink', 1.2, '14,-50 40,-80', '18,-44 54,-60', '18,-38 48,-35'))),
    solid(
      'red',
      twinForm('0,-26 26,-20 29,0 15,18 12,28! 0,38!'),
      paired(creases('red', '2,8 14,6 26,-4', '2,18 14,14')),
    ),
    solid('gold', twinForm('0,-16! 20,-22! 14,-6 0,10!')),
    gem('fire', 0, -4, 5, 6.5),
    paired(
      solid('coal', limb('28,-10 50,10', 11, 8)),
      solid('red', limb('50,10 58,-10 67,-30', 12, 9)),
      solid('gold', facet('44,8 54,26 56,6 50,2')),
      solid('bone', scythe, patch('#ee4444', 0.85, form('60,-40! 90,-40! 96,-8! 82,-20 66,-16!'))),
      gem('fire', 68, -30, 4),
      solid('gold', form('18,-18! 30,-28 52,-30! 43,-18 40,-4! 28,-8'), creases('gold', '24,-16 34,-21 46,-27')),
      solid('gold', limb('15,-38 19,-24 6,-15', 7)),
    ),
    solid(
      'bone',
      twinForm('0,-70 18,-66 23,-50 14,-33 0,-22!'),
      paired(patch('#922544', 1, form('3,-43! 10,-52 25,-60! 21,-45 14,-41! 12,-32! 9,-41!'))),
    ),
    maw(0, -34, 6.5, 6.5, 3),
    paired(glare('fire', 12, -48, 0.72)),
    solid(
      'gold',
      twinFacet('0,-100 6,-78 15,-91 16,-73 29,-83 23,-60 12,-62 0,-53'),
      shine(facet('0,-98 -5,-77 -1,-72')),
    ),
    gem('pink', 0, -68, 3.6, 5),
    paired(gem('fire', 16, -67, 1.8)),
  ].join('');
}
