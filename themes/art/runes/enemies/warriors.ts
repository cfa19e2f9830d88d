import { box, facet, form, limb, oval, twinFacet, twinForm } from '../../cel/outlines.ts';
import { creases, ember, gem, halo, patch, posed, shine, solid, veins } from '../../cel/paint.ts';
import { each, paired, star } from '../../vector/shapes.ts';
import { DARK, flame, glare, maw, nostrils } from './anatomy.ts';

export function crusher(): string {
  const fist = facet('50,36 72,26 94,38 98,70 88,92 54,92 44,68');
  return [
    paired(flame('fire', 24, -50, 14, 1.05), solid('coal', facet('10,50 36,48 42,92 10,92'))),
    flame('fire', 0, -52, 0, 1.25),
    solid(
      'coal',
      twinFacet('0,-54 36,-50 54,-18 42,26 30,62 0,70'),
      halo('#ff5a1f', 0.9, 0, 26, 46),
      paired(veins('fire', 2, '0,28 16,38! 20,52! 30,58', '16,38 36,32', '0,44 -4,56! 2,68')),
    ),
    paired(
      solid('red', facet('6,-4 44,-16 44,12 26,24 9,16'), patch('#fff', 0.18, facet('6,-4 44,-16 40,-2 12,6'))),
      solid('coal', facet('54,-14 80,-14 86,36 58,38'), veins('fire', 2, '56,14 68,20! 84,12')),
      solid(
        'red',
        fist,
        patch('#fff', 0.2, facet('50,36 72,26 94,38 72,46')),
        creases('red', '60,70 62,92', '73,72 74,92', '86,70 84,92', '46,66 72,72! 97,66'),
        veins('fire', 1.5, '72,46 68,54! 76,60! 73,70'),
      ),
      solid('coal', facet('52,-48 64,-80 72,-42')),
      solid('coal', facet('72,-42 96,-58 86,-26')),
      solid(
        'red',
        facet('36,-40 60,-54 84,-38 92,-10 68,2 44,-10'),
        patch('#fff', 0.22, facet('36,-40 60,-54 84,-38 62,-30')),
        creases('red', '62,-30 68,2', '62,-30 84,-38'),
      ),
    ),
    gem('fire', 0, 26, 8),
    solid('red', twinFacet('0,-52 22,-46 28,-22 22,4 0,10'), patch(DARK, 0.8, twinFacet('0,-24 26,-36 24,-20 0,-18'))),
    paired(glare('fire', 13, -25, 0.85, false)),
    solid('wine', twinFacet('0,-42 27,-46 30,-36 0,-26')),
    maw(0, -10, 17, 14, 4, 'fire'),
  ].join('');
}

export function bonehelm(): string {
  const sword = [
    halo('#ffe27a', 0.55, 0, -52, 24, 64),
    solid(
      'steel',
      twinFacet('0,-104 9,-88 7,-10 0,-10'),
      patch('#8395ba', 0.6, facet('0,-104 9,-88 7,-10 0,-10')),
      veins('gold', 1.6, '0,-84 0,-18'),
    ),
    solid('bark', box(0, 4, 6, 26)),
    solid('gold', twinForm('0,-16! 10,-13 22,-19! 16,-7 0,-4!')),
    solid('gold', oval(0, 19, 5)),
    solid('bone', box(0, 4, 16, 15, 6), creases('bone', '-8,1 4,1', '-8,6 4,6')),
  ];
  const shield = [
    solid('gold', twinForm('0,-40! 14,-33 30,-32! 27,10 0,44!')),
    solid('navy', twinForm('0,-33! 12,-27 24,-26! 21,8 0,36!'), creases('navy', '14,-27 9,-18! 14,-12')),
    posed(0, -3, 0, 1, solid('gold', { svg: star(8, 18, 9), girth: 12 })),
    gem('fire', 0, -3, 5),
  ];
  const skull = twinForm('0,-28 22,-21 28,0 24,14! 15,18! 13,28! 0,29');
  return [
    solid('wine', twinForm('0,-20 34,-14 48,34 60,84! 44,76! 36,88! 22,78! 0,86!')),
    paired(
      solid('bone', limb('13,46 19,72', 9, 7)),
      solid('iron', form('10,68! 30,66! 30,80 42,93! 11,93!'), creases('iron', '11,80 30,79')),
      solid('gold', oval(20, 67, 9, 6)),
    ),
    solid('coal', twinForm('0,-14 24,-8 19,22 15,42! 0,44')),
    paired(each([4, 14, 24], (y) => solid('bone', limb(`1,${y} 13,${y + 3} ${25 - y / 4},${y - 4}`, 5.5, 3.5)))),
    solid('bone', box(0, 14, 6, 40)),
    solid('navy', twinFacet('0,40 15,40 13,70 6,64 0,76')),
    paired(solid('iron', facet('11,38 24,36 33,56 16,60'))),
    solid('bark', box(0, 39, 46, 8)),
    gem('gold', 0, 39, 4.5),
    solid('bone', limb('-34,0 -48,24! -66,14', 8, 7)),
    paired(
      solid('bone', limb('38,-16 48,-26 50,-38', 8)),
      solid('gold', form('18,-14 38,-21 53,-6 52,10! 34,6 20,0'), creases('gold', '22,-5 38,-4 52,3')),
    ),
    posed(-68, 10, -9, 1, ...sword),
    posed(58, 36, 8, 1.02, ...shield),
    posed(
      0,
      -42,
      5,
      1,
      paired(
        solid('cream', limb('20,-16 40,-22 47,-38 40,-54', 15), creases('cream', '30,-26 33,-11', '38,-30 48,-22')),
      ),
      solid('bone', twinForm('0,20 18,16! 15,34 0,39'), patch(DARK, 1, box(0, 24, 26, 14))),
      solid('bone', skull, creases('bone', '-7,21 -7,30', '0,22 0,30', '7,21 7,30')),
      paired(patch(DARK, 1, form('4,4! 23,-5! 22,8 12,12')), gem('gold', 13, 5, 3.2)),
      patch(DARK, 1, twinFacet('0,10 3.5,18 0,17')),
      solid(
        'iron',
        twinForm('0,-33 22,-26 30,-6! 29,4! 24,-7! 5,-1! 0,7!'),
        shine(limb('-22,-14 -16,-24 -7,-28', 1, 3)),
        paired(patch('#ffd04d', 1, oval(14, -9, 1.4), oval(23, -12, 1.4))),
      ),
      solid('gold', twinFacet('0,-46 5,-30 3.5,-4 0,6')),
    ),
  ].join('');
}

export function goliath(): string {
  const axe = [
    solid('bark', box(0, 0, 6, 168)),
    paired(
      solid(
        'iron',
        form('2,-66! 12,-69 19,-84! 27,-58 19,-32! 12,-46 2,-50!'),
        veins('fire', 1.8, '19,-78 24,-58 19,-38'),
      ),
    ),
    solid('gold', box(0, -58, 10, 22)),
  ];
  return [
    paired(
      solid('wine', form('6,40 34,36 44,60 38,80! 14,80! 12,62')),
      solid('coal', facet('13,78 39,78 44,95 10,95'), creases('coal', '27,82 27,95')),
    ),
    paired(solid('red', limb('44,-18 64,6 66,30', 30, 22))),
    solid(
      'red',
      twinForm('0,-46 32,-38 50,-16 38,14 28,42! 0,46'),
      paired(creases('red', '0,4 20,8 38,-4', '2,20 16,20', '2,31 14,31'), veins('fire', 1.2, '26,-14 34,-8! 28,-2')),
      creases('red', '0,-8 0,40'),
    ),
    solid('coal', twinFacet('0,44 22,44 18,72 9,66 0,80')),
    solid('bark', box(0, 43, 64, 11)),
    solid('gold', twinFacet('0,32 12,37 10,50 0,56')),
    gem('fire', 0, 43, 4),
    posed(-67, 8, -4, 1.04, ...axe),
    paired(
      solid('gold', box(66, 22, 27, 13)),
      solid('red', box(66, 40, 27, 24, 10), creases('red', '59,40 59,52', '67,41 67,52', '74,40 74,52')),
    ),
    solid('bone', limb('58,-34 70,-42 74,-56', 10)),
    solid('coal', form('30,-34 54,-41 73,-24 74,-4! 52,-10 36,-18'), veins('gold', 1.6, '36,-23 54,-16 72,-11')),
    paired(
      solid(
        'cream',
        limb('16,-58 38,-62 48,-78 38,-99', 17),
        creases('cream', '28,-68 30,-52', '37,-71 46,-62', '40,-80 52,-80'),
      ),
      solid('wine', form('20,-50! 38,-50! 30,-40 20,-41!')),
    ),
    solid('coal', twinForm('0,-50 26,-44 29,-22! 20,-22! 16,-6! 8,-10! 0,2!')),
    solid(
      'red',
      twinForm('0,-70 19,-64 24,-44 17,-22 0,-14'),
      solid('coal', twinForm('0,-76 16,-70! 9,-58! 5,-61! 0,-51!')),
    ),
    maw(0, -27, 14, 12, 4, 'fire'),
    solid('wine', twinForm('0,-43 10,-40 13,-31 0,-28')),
    nostrils(5, -35),
    paired(glare('fire', 12, -48, 0.75), solid('bone', limb('12,-20 17,-27 18,-37', 5.5))),
  ].join('');
}

export function wraith(): string {
  const robe = form(
    '-30,-24! 30,-24! 40,16 38,48 52,74! 30,62! 30,86! 14,70! 0,84 -22,98! -14,74! -38,82! -30,58! -52,60! -38,38 -38,10',
  );
  const sleeve = form('22,-28! 46,-20 68,-14! 72,16 66,50! 58,30! 50,44! 44,22! 30,20!');
  const fingers = ['72,-14 62,-24 62,-34', '74,-16 72,-30 74,-40', '77,-15 84,-27 83,-38', '78,-12 92,-18 94,-29'];
  return [
    halo('#8a5cff', 0.5, 0, 10, 92),
    solid('violet', form('-30,30! 30,30! 48,52 70,58! 50,68! 58,88! 20,84 -40,92! -42,76 -68,72! -46,56')),
    solid(
      'navy',
      robe,
      creases('navy', '-18,14 -20,44 -30,74', '18,14 22,42 28,76', '0,30 2,56 -10,84'),
      halo('#b88cff', 0.7, 0, 84, 60, 44),
    ),
    paired(
      solid('navy', sleeve, creases('navy', '40,-14 50,8 50,38')),
      patch(DARK, 1, oval(68, 2, 5, 15)),
      flame('violet', 77, -42, 6, 0.95),
      solid('bone', limb('66,0 76,-14', 7, 10)),
      each(fingers, (points) => solid('bone', limb(points, 4.5))),
    ),
    each([-30, -22, -14, 14, 22, 30], (x) =>
      solid('ash', oval(x, 26 - x ** 2 / 44, 4.5, 3), patch(DARK, 1, oval(x, 26 - x ** 2 / 44, 2.2, 1))),
    ),
    solid('gold', twinFacet('0,14 10,26 0,42')),
    gem('violet', 0, 27, 4, 6),
    solid('navy', twinForm('0,-36 30,-34 50,-22! 34,-14! 34,-2! 18,-4! 0,12!')),
    solid(
      'navy',
      form('14,-98! 12,-86 28,-68 36,-42 28,-18 0,-4! -28,-18 -36,-42 -28,-70 -10,-90'),
      shine(limb('-28,-56 -22,-74 -8,-86', 1, 2.5)),
    ),
    solid('violet', twinForm('0,-72! 20,-60 28,-40 20,-21 0,-9!')),
    patch('#0a0620', 1, twinForm('0,-68! 17,-57 24,-40 17,-23 0,-13!')),
    paired(glare('ice', 11, -43, 0.85, false)),
    ember('ice', twinFacet('0,-28 3,-31 6,-27 9,-32 13,-33 8,-22 5,-24 2,-19 0,-22')),
  ].join('');
}
