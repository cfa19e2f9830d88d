/** The landmarks that nobody built. Each stands on its origin. */
import { times } from '../../strip.ts';
import { at, haze, limb, type Roll, shadow, solid, type Tones } from '../../terrain/brush.ts';
import { foliage, SNOW } from '../../terrain/plants.ts';
import { BONE, crystal } from '../../terrain/stones.ts';
import { faded, flat, line } from '../../vector/paint.ts';
import { circle, each, ellipse, paired, path, placed, radial } from '../../vector/shapes.ts';
import { LAMP, THATCH, TILES } from './buildings.ts';

export const ICE: Tones = ['#eaffff', '#86dcf7', '#3f94dc'];
export const NIGHT_BARK: Tones = ['#8a78b0', '#54467c', '#322a56'];
const CLAY: Tones = ['#d8b080', '#a47c58', '#644444'];
const DARK = '#1a1028';

const opening = (glow: string, shape: string): string => line(DARK, 5, shape) + flat(glow, shape);

export function termiteMound(): string {
  const spire = (x: number, y: number, scale: number): string =>
    at(
      x,
      y,
      scale,
      solid(
        CLAY,
        path(
          'M-36,0Q-22,-16 -22,-38Q-12,-52 -13,-72Q-6,-84 -6,-102Q0,-110 7,-102Q8,-80 15,-68Q14,-48 24,-34Q24,-14 38,0Q0,14 -36,0Z',
        ),
        10,
        faded(0.5, line(CLAY[2], 2, path('M-24,-36q14,8 30,3M-14,-70q10,6 20,2M-4,-20q14,4 28,-4'))),
      ),
      opening('#e08cff', ellipse(-1, -82, 2.5, 4) + ellipse(4, -52, 3.5, 5)),
    );
  const eggs = each([-48, -37, 40, 52], (x, index) => solid(BONE, ellipse(x, 8 + (index % 2) * 5, 6, 8), 3));
  return [
    haze('#b04cf0', 0.65, 0, -26, 110, 84),
    spire(-34, -6, 0.72) + spire(36, -4, 0.8) + spire(0, 4, 1.12),
    opening('#c45cff', path('M-13,9Q-14,-20 0,-22Q14,-20 13,9Z')),
    haze('#fff', 0.8, 0, 2, 12, 16),
    eggs,
  ].join('');
}

export function iceCave(): string {
  const wall = path('M-92,0L-86,-44L-62,-52L-54,-80L-14,-92L30,-86L48,-62L78,-54L94,-2L50,8H-46Z');
  const facets =
    faded(0.55, flat(ICE[2], path('M-62,-52L-56,8H-44L-50,-60ZM48,-62L56,8H74L64,-58Z'))) +
    faded(0.7, line('#fff', 3, path('M-76,-36L-79,-8M-38,-60L-39,-44M42,-46L44,-20')));
  const cap = path(
    'M-88,-42L-64,-55L-56,-82L-14,-95L31,-89L50,-65L80,-56L82,-42L66,-46L58,-38L42,-54L26,-64L14,-70L-6,-64L-24,-72L-44,-62L-54,-40L-70,-42L-78,-34Z',
  );
  const shard = (x: number, lean: number, height: number): string => placed(x, 10, lean, crystal(ICE, 8, height));
  return [
    shadow(10, 2, 104, 16),
    solid(ICE, wall, 9, facets),
    solid(SNOW, cap, 4),
    opening('#16306c', path('M-32,7Q-34,-50 0,-52Q34,-50 32,7Z') + path('M62,3Q62,-22 72,-22T82,0Z')),
    haze('#4ce0ff', 0.9, 0, -4, 28, 26),
    flat(ICE[0], path('M-28,-36l5,18l4,-25l6,14l5,-20l7,24l6,-24l6,17l5,-12l6,22l4,-18Q0,-70 -28,-36Z')),
    shard(-56, -16, 32) + shard(-44, 8, 22) + shard(46, 14, 28),
  ].join('');
}

export function elderTree(roll: Roll, leaves: Tones): string {
  const trunk = path(
    'M-44,4Q-18,-6 -20,-36Q-22,-56 -42,-72H42Q22,-56 20,-36Q18,-6 46,4Q26,10 16,4Q0,14 -14,4Q-28,10 -44,4Z',
  );
  const crown = (x: number, y: number, radius: number): string => at(x, y, 1, foliage(roll, leaves, radius, LAMP));
  return [
    haze('#6cf0e0', 0.5, 0, -30, 130, 100),
    solid(NIGHT_BARK, trunk, 9),
    opening(LAMP, path('M-8,4Q-9,-26 0,-28Q9,-26 8,4Z')),
    haze(LAMP, 0.6, 0, -6, 34),
    crown(0, -112, 48) + crown(-46, -82, 38) + crown(46, -82, 38),
  ].join('');
}

export function moth(): string {
  const pale: Tones = ['#ffffff', '#d8fff0', '#78c8d0'];
  const wing =
    solid(pale, path('M2,0Q26,2 24,16Q18,22 16,36Q6,22 2,0Z'), 3) +
    solid(
      pale,
      path('M2,-4Q18,-30 42,-24Q42,4 2,4Z'),
      3,
      flat('#9a5cd8', circle(26, -13, 5)),
      flat(LAMP, circle(26, -13, 2.2)),
    ) +
    line(pale[1], 1.6, path('M1,-10q2,-10 9,-13'));
  return haze('#a8fff0', 0.6, 0, 0, 66) + paired(wing) + solid(BONE, ellipse(0, 2, 4, 13), 2);
}

export function serpent(): string {
  const scales: Tones = ['#b0f0a0', '#3cb878', '#1c6c64'];
  const foam = each([-62, -30, -8, 22, 46], (x) => faded(0.75, flat('#fff', ellipse(x, 5, 12, 3.6))));
  return [
    limb(scales, 12, 'M-62,0Q-46,-36 -30,0M-8,0Q7,-42 22,0M46,0Q40,-26 52,-44'),
    solid(TILES, path('M46,-46l-10,-8l11,-2l-3,-11l12,8Z'), 1),
    solid(scales, path('M44,-46Q48,-62 64,-56L80,-48Q80,-38 66,-38Q48,-34 44,-46Z'), 4),
    flat(DARK, circle(61, -50, 2.4)),
    foam,
  ].join('');
}

export function compassRose(): string {
  const needle = (length: number): string =>
    line('#123868', 4, path(`M0,-9L${length},0L0,9Z`)) +
    flat(THATCH[0], path(`M0,0L9,-9L${length},0Z`)) +
    flat(THATCH[1], path(`M0,0L9,9L${length},0Z`));
  const ticks = times(24, (index) => placed(0, 0, index * 15, path('M44,0h6')));
  return [
    faded(0.7, line(THATCH[0], 2, circle(0, 0, 44), circle(0, 0, 50), ...ticks)),
    radial(4, 45, needle(40)),
    radial(4, 0, needle(68)),
    solid(TILES, circle(0, 0, 6), 2),
  ].join('');
}
