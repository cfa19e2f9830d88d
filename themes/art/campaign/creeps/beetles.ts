/** The walkers with hard shells. */
import { facet, form, limb, twinFacet, twinForm } from '../../cel/outlines.ts';
import { ember, patch, posed, type Tone } from '../../cel/paint.ts';
import { DARK } from '../../runes/enemies/anatomy.ts';
import { swing } from '../../vector/creeps/anatomy.ts';
import { flat, line } from '../../vector/paint.ts';
import { each, paired, star } from '../../vector/shapes.ts';
import {
  body,
  eyes,
  feelers,
  glares,
  glint,
  hinged,
  ink,
  jaws,
  leftward,
  legs,
  light,
  part,
  rivets,
  shade,
  shard,
  strokes,
} from './anatomy.ts';

export function ironback(phase: number): string {
  const plate = (points: string, studs: string): string =>
    part('iron', twinForm(points)) + paired(rivets('gold', 4.2, studs));
  return [
    legs('bark', 13, phase, ['30,-34 64,-50 74,-76', '30,-10 70,-10 91,-22', '28,14 62,32 76,54'], 10),
    plate('0,-90 30,-82 50,-58! 44,-40! 0,-40', '18,-75 35,-64'),
    plate('0,-64 30,-58 57,-50! 60,-20! 0,-14', '24,-47 46,-39'),
    plate('0,-36 32,-31 63,-24! 58,10! 0,14', '26,-20 49,-13'),
    part('steel', twinFacet('0,-94 9,-76 9,0 0,0')),
    jaws('bark', '12,66 27,70 23,86 7,93! 11,82', phase),
    part('steel', twinForm('0,-8 30,-5 54,0! 66,-4! 58,24 36,38! 0,40'), glint('-46,10 -30,4 -12,2')),
    paired(rivets('gold', 4.2, '44,20')),
    part(
      'iron',
      twinForm('0,20 26,25 35,48 28,68! 0,80!'),
      patch(DARK, 1, twinFacet('0,50 31,36 29,56 6,66 0,74')),
      glint('-24,34 -16,28 -7,26', 5),
    ),
    paired(ember('fire', form('7,53! 26,43! 23,54 12,59'))),
    part('steel', twinFacet('0,12 6,26 4,62 0,70')),
  ].join('');
}

export function prism(phase: number): string {
  const facets = (...tones: Tone[]): string =>
    each(
      [
        '0,-90 32,-74 18,-54 0,-62',
        '32,-74 54,-38 28,-32 18,-54',
        '54,-38 48,4 22,-6 28,-32',
        '48,4 20,26 0,26 0,4 22,-6',
      ],
      (points, index) => {
        const tone = tones[index] ?? 'teal';
        return (
          patch(body(tone), 1, facet(points)) +
          patch(shade(tone), 0.7, facet(points.split(' ').slice(0, 3).join(' '))) +
          line('#fff', 1.8, facet(points).svg)
        );
      },
    );
  const jewel = twinFacet('0,-90 32,-74 54,-38 48,4 20,26 0,26');
  const table = twinFacet('0,-62 18,-54 28,-32 22,-6 0,4');
  const sparkle = (x: number, y: number, offset: number): string =>
    posed(x, y, 0, 0.7 + swing(phase + offset) * 0.4, flat('#fff', star(4, 20, 4)));
  return [
    legs('gold', 9, phase, ['30,-30 64,-46 72,-76', '30,-6 66,-2 86,-16', '20,22 52,40 66,60'], 10),
    line(ink('gold'), 13, jewel.svg),
    line(body('gold'), 7.5, jewel.svg),
    facets('blue', 'violet', 'pink', 'blue'),
    leftward(facets('ice', 'teal', 'teal', 'teal')),
    patch(body('teal'), 1, table),
    patch(light('teal'), 1, facet('0,-62 18,-54 -26,-14 -28,-32 -18,-54'), facet('23,-44 26,-36 -16,-3 -22,-6')),
    line('#fff', 2.4, table.svg),
    feelers('gold', '10,68 20,82 36,84', 5, phase, shard('pink', 34, 84, 90, 19, 13)),
    part('teal', twinForm('0,36 24,40 28,58 18,75 0,80')),
    part('gold', twinFacet('0,14 22,16 42,12 36,34 14,42 0,48')),
    rivets('pink', 7, '0,29'),
    eyes('bone', 'teal', 14, 60, 11, 16, 1),
    sparkle(-22, -56, 0),
    sparkle(28, -12, 0.5),
  ].join('');
}

export function rimeLouse(phase: number): string {
  const bands = each([26, 41, 50, 54, 52], (half, index) => {
    const plate = twinForm(`0,-16 ${half * 0.6},-11 ${half + 5},-12! ${half - 2},10 ${half * 0.6},18 0,16`);
    const frost = patch(
      '#fff',
      1,
      twinForm(`0,-20 ${half},-18! ${half * 0.75},-4! ${half * 0.55},-7! ${half * 0.4},1! ${half * 0.22},-7! 0,0!`),
    );
    const icicle = shard('ice', half - 8, 4, 40 + index * 12, 30 + (index % 2) * 8, 15);
    return posed(swing(phase + index / 6) * 2.5, -66 + index * 22, 0, 1, paired(icicle), part('ice', plate, frost));
  });
  return [
    legs('navy', 8, phase, ['30,-36 58,-34 70,-46', '30,-14 62,-10 76,-20', '30,8 62,14 76,6', '30,28 56,38 68,34']),
    bands,
    paired(shard('blue', 8, -8, 38, 36, 17)),
    shard('ice', 0, -4, 0, 52, 23),
    feelers('ice', '14,68 30,84! 52,80', 7, phase),
    part('navy', twinForm('0,36 34,40 32,64 16,77 0,80')),
    eyes('ice', 'navy', 16, 60, 12),
    part('ice', twinForm('0,22 26,26 48,28! 40,48! 30,42! 20,47! 10,44! 0,56!'), glint('-32,33 -18,30 -4,29', 5)),
  ].join('');
}

export function juggernaut(phase: number): string {
  const wingCase = part(
    'navy',
    form('0,-10! 0,-94! 32,-90 56,-68 64,-36 58,-8!'),
    strokes(shade('navy'), 4, '19,-16 20,-54 14,-86', '39,-16 40,-50 30,-82'),
    strokes(body('gold'), 10, '0,-94 32,-90 56,-68 64,-36 58,-8'),
  );
  const horn = part(
    'gold',
    twinForm('0,-14 16,-4 15,26 11,52! 25,72! 8,68! 0,98!'),
    patch(shade('gold'), 0.7, facet('0,-20 40,-20 40,99 0,99')),
    glint('-8,0 -7,24 -4,56', 5),
  );
  return [
    legs('coal', 15, phase, ['36,-48 70,-58 84,-82', '36,-24 76,-22 96,-36', '34,0 74,16 90,44'], 7),
    paired(wingCase, shard('gold', 32, -44, 18, 27, 16)),
    glint('-52,-36 -49,-56 -38,-74', 7),
    part('coal', twinForm('0,14 36,16 41,40 26,58 0,62')),
    glares('ice', 26, 37, 1.15),
    paired(part('gold', limb('48,-4 64,28 54,70', 23, 1))),
    part(
      'navy',
      twinForm('0,-36 34,-32 70,-30! 60,2 34,20 0,26'),
      paired(strokes(body('gold'), 10, '0,-36 34,-32 70,-30! 60,2 34,20 0,26')),
      glint('-50,-8 -40,-19 -20,-23', 7),
    ),
    paired(rivets('gold', 5, '34,-4')),
    hinged('0,0', swing(phase) * 3, horn),
  ].join('');
}
