/** A picture for each of Horde's powerups. They belong to the screens, not to a theme. */
import { picture } from '../cel/entries.ts';
import { box, facet, form, limb, oval, twinFacet, twinForm } from '../cel/outlines.ts';
import { creases, ember, figure, gem, inked, patch, posed, shine, solid, TONES, veins } from '../cel/paint.ts';
import type { Entry } from '../extras.ts';
import { flame } from '../runes/enemies/anatomy.ts';
import { line } from '../vector/paint.ts';
import { each, paired, star } from '../vector/shapes.ts';

const SIZE = 224;

const twinkle = (x: number, y: number, size: number): string =>
  posed(x, y, 0, 1, patch('#fff', 0.89, { svg: star(4, size, size / 4), girth: size }));

function sword(): string {
  return [
    solid(
      'steel',
      twinFacet('0,-112 16,-88 13,36 0,36'),
      patch(TONES.steel[2], 0.6, facet('0,-112 16,-88 13,36 0,36')),
      veins('teal', 2.5, '0,-80 0,24'),
    ),
    solid('wine', box(0, 64, 14, 44), creases('wine', '-8,56 8,60', '-8,66 8,70', '-8,76 8,80')),
    solid('gold', twinForm('0,28! 18,32 42,22! 32,44 0,50!')),
    solid('gold', oval(0, 91, 12)),
    gem('teal', 0, 39, 6),
  ].join('');
}

function knife(): string {
  return [
    solid('steel', twinForm('0,-92! 15,-46 17,-14! 6,16!'), patch(TONES.steel[2], 0.6, box(15, -40, 30, 140, 0))),
    solid('red', box(0, 40, 12, 44), creases('red', '-8,30 8,34', '-8,40 8,44', '-8,50 8,54')),
    solid('gold', box(0, 17, 26, 8, 4)),
    solid('gold', oval(0, 69, 11), patch(TONES.gold[3], 1, oval(0, 69, 4.5))),
  ].join('');
}

const EMBLEMS = {
  slash: [
    ember('teal', form('-78,-50! -20,-90 52,-72 92,-4 70,76! 66,0 30,-52 -24,-66')),
    posed(-6, 8, 42, 1, sword()),
    twinkle(40, -58, 18),
  ],
  pillars: [
    solid('iron', twinFacet('0,60 14,60 18,82 38,94')),
    flame('red', 0, 24, 0, 3.3),
    flame('fire', -30, 32, -18, 2),
    flame('fire', 32, 32, 20, 1.8),
    flame('fire', 0, 30, 0, 2.6),
    solid('iron', twinForm('0,36 60,32! 42,60 0,70')),
    solid('gold', box(0, 34, 128, 13, 6)),
    gem('fire', 0, 55, 6),
  ],
  lightning: [
    solid(
      'gold',
      facet('-12,-26 40,-26 16,14 44,14 -26,98 -6,36 -34,36'),
      patch('#fff', 0.55, facet('-6,-26 12,-26 -12,26 -26,30')),
    ),
    solid(
      'violet',
      form('-66,-16! -88,-36 -76,-60 -54,-64! -36,-88 -2,-90 18,-74! 48,-78 64,-58! 88,-44 84,-24 68,-16!'),
      creases('violet', '-54,-64 -40,-58 -34,-46', '18,-74 24,-62 22,-52'),
    ),
    veins('ice', 4, '-54,-4 -66,22! -52,24! -64,54', '62,-4 72,20! 60,26! 68,50'),
  ],
  knives: [
    posed(-38, 10, -28, 0.92, knife()),
    posed(38, 10, 28, 0.92, knife()),
    posed(0, 2, 0, 1.08, knife()),
    twinkle(8, -62, 15),
  ],
  speed: [
    solid(
      'bark',
      form('-32,-62! 28,-62! 24,0 34,26 72,42 82,70! -40,70! -40,36 -30,6'),
      creases('bark', '8,-26 26,-30', '8,-10 26,-14', '10,6 28,2', '46,32 38,48 40,70'),
    ),
    solid('coal', facet('-42,66 85,66 82,80 4,80 -6,74 -10,84 -42,84')),
    solid('green', facet('-40,-78 36,-78 32,-46 -36,-46'), creases('green', '-38,-54 34,-54')),
    solid(
      'bone',
      form('-14,26! -20,-6 -52,-30 -96,-50! -84,-18! -72,-14! -86,-6! -68,10! -56,10! -64,22! -40,32'),
      creases('bone', '-72,-14 -36,4', '-56,10 -30,18'),
    ),
    solid('gold', oval(-14, 22, 11)),
  ],
  wisdom: [
    solid('navy', twinFacet('0,-2 94,-10 96,68 14,72 0,80')),
    paired(
      solid(
        'cream',
        form('0,-8! 34,-26 84,-22! 88,58! 38,54 0,68!'),
        creases('cream', '14,4 40,-7 72,-6', '14,19 40,8 73,9', '14,34 40,23 74,24', '14,49 40,38 60,38'),
      ),
    ),
    solid('red', facet('-5,60 7,60 9,96 1,88 -7,96')),
    solid('teal', twinFacet('0,-96 22,-62 0,-26'), patch('#fff', 0.45, facet('0,-96 -22,-62 0,-56'))),
    twinkle(-46, -58, 14),
    twinkle(48, -68, 11),
  ],
  might: [
    ember('fire', { svg: star(12, 98, 70), girth: 0 }),
    solid('iron', twinFacet('0,30 30,30 40,88 0,92')),
    solid('red', twinForm('0,-34 50,-30! 50,18 32,46! 0,46')),
    each(
      [
        [39, -26],
        [14, -34],
        [-12, -36],
        [-38, -30],
      ] as const,
      ([x, y]) => solid('red', box(x, y, 25, 52, 11), shine(oval(x - 3, y - 16, 5, 3))),
    ),
    solid('red', form('-56,-6 -30,-8 8,-2 10,16 -20,22 -44,30 -58,18')),
    solid('gold', box(0, 48, 76, 16, 5)),
    gem('fire', 0, 48, 6),
  ],
  magnet: [
    posed(
      -14,
      18,
      38,
      1,
      solid(
        'red',
        twinForm('0,34 20,24 26,-4! 26,-50! 62,-50! 62,4! 44,54 0,72'),
        paired(solid('steel', box(44, -42, 44, 30, 0))),
        shine(limb('-52,-16 -48,22 -26,50', 6, 2)),
      ),
      paired(veins('ice', 3, '30,-62 44,-68 58,-62')),
      posed(0, -84, -38, 1, solid('teal', twinFacet('0,-22 15,0 0,22'), patch('#fff', 0.45, facet('0,-22 -15,0 0,3')))),
    ),
    twinkle(76, -76, 12),
  ],
  armour: [
    solid('steel', twinForm('0,-94! 36,-76 76,-74! 68,22 0,96!')),
    solid(
      'blue',
      twinForm('0,-76! 30,-62 60,-59! 53,16 0,76!'),
      patch(TONES.navy[2], 0.45, box(40, 0, 80, 200, 0)),
      solid('gold', twinFacet('0,-18 70,24 70,48 0,6')),
    ),
    gem('red', 0, -38, 9, 11),
    paired(patch(TONES.iron[2], 1, oval(67, -66, 3), oval(61, 18, 3), oval(32, -69, 3))),
  ],
  recovery: [
    solid('ice', twinForm('0,-62 17,-62! 17,-32! 56,-4 64,42 38,84 0,93')),
    solid(
      'red',
      twinForm('0,-2 30,-6 48,-2! 56,42 34,77 0,85'),
      patch('#fff', 0.95, twinForm('0,28! 12,17 26,24 22,44 0,65!')),
      line('#ffb08a', 2, oval(36, 18, 4).svg, oval(-36, 52, 3).svg),
    ),
    solid('bark', twinFacet('0,-94 16,-94 13,-66')),
    solid('gold', box(0, -63, 48, 13, 6)),
    shine(limb('-24,-18 -46,4 -52,30', 3, 7)),
    twinkle(62, -44, 15),
  ],
};

export function emblems(): [file: string, content: Entry[2]][] {
  return Object.entries(EMBLEMS).map(([name, parts]) => {
    const [, file, content] = picture(name, figure(inked(parts.join('')), SIZE));
    return [file, content];
  });
}
