/** What people have built. Each stands on its origin, at the scale of the terrains' trees. */
import { times } from '../../strip.ts';
import { at, haze, inkOf, limb, shadow, solid, type Tones } from '../../terrain/brush.ts';
import { BARK, SNOW } from '../../terrain/plants.ts';
import { faded, flat, line } from '../../vector/paint.ts';
import { circle, each, ellipse, group, paired, path, radial } from '../../vector/shapes.ts';

export const PLASTER: Tones = ['#fffaf0', '#f4e6c8', '#bca494'];
export const TILES: Tones = ['#ff9d80', '#dc4c3c', '#8c2a34'];
export const SLATE: Tones = ['#8fd0ff', '#3a86e0', '#22499c'];
export const THATCH: Tones = ['#ffe9a0', '#dcb050', '#9c6c30'];
export const LIMESTONE: Tones = ['#fff4d6', '#e6cc9c', '#ab835e'];
const STONE: Tones = ['#eceaf0', '#b8b8cc', '#74769c'];
const DARK = '#2a1f2e';
export const LAMP = '#ffd86b';

const arch = (x: number, y: number, half: number, height: number): string =>
  path(`M${x - half},${y}v${half - height}a${half},${half} 0 0 1 ${2 * half},0V${y}Z`);

const pane = (x: number, y: number): string => line(DARK, 3, arch(x, y, 3.5, 10)) + flat(LAMP, arch(x, y, 3.5, 10));

function joints(tones: Tones, half: number, height: number): string {
  const rows = times(Math.ceil(height / 11), (row) => {
    const uprights = times(Math.ceil(half / 9), (index) => `M${-half + index * 18 + (row % 2) * 9},${-row * 11}v-11`);
    return `M${-half},${-row * 11}H${half}${uprights.join('')}`;
  });
  return faded(0.3, line(inkOf(tones), 1.2, path(rows.join(''))));
}

export function cottage(roof: Tones, walls = PLASTER): string {
  return [
    shadow(8, 0, 48, 13),
    solid([walls[1], walls[2], walls[2]], path('M-2,4L36,-3V-28L-2,-24Z'), 2),
    solid(walls, path('M-34,-1L-2,4V-25L-18,-46L-34,-28Z'), 2),
    solid(STONE, path('M14,-48v-15h9v15Z'), 2),
    solid(
      roof,
      path('M-19,-51L24,-54L42,-26L1,-20Z'),
      4,
      faded(0.4, line(roof[2], 1.6, path('M-12,-41L32,-45M-6,-31L38,-36'))),
    ),
    limb(roof, 4, 'M-38,-26L-19,-50'),
    flat('#6a3c24', arch(-18, 1, 5.5, 19)),
    pane(11, -6),
    pane(26, -9),
  ].join('');
}

export function windmill(): string {
  const sail =
    solid(PLASTER, path('M14,0H62V17H18Z'), 2, line(BARK[1], 1.3, path('M28,0v18M39,0v18M50,0v18M14,8H62'))) +
    limb(BARK, 3, 'M0,0H64');
  return [
    shadow(12, 0, 46, 14),
    solid(PLASTER, path('M-29,0L-19,-72H19L29,0Q0,13 -29,0Z'), 11, joints(PLASTER, 30, 24)),
    solid(TILES, path('M-25,-70Q-20,-98 0,-106Q20,-98 25,-70Q0,-60 -25,-70Z'), 8),
    flat('#6a3c24', arch(-3, 6, 8, 25)),
    at(-4, -72, 1, radial(4, 32, sail), solid(BARK, circle(0, 0, 5), 2)),
  ].join('');
}

export function bridge(): string {
  const span = 'Q0,-34 -52,-6';
  return [
    faded(0.35, flat('#102050', ellipse(0, 14, 30, 9))),
    solid(STONE, path(`M52,-16Q0,-46 -52,-16v8H52Z`), 2),
    solid(THATCH, path(`M-56,-12Q0,-36 56,-12V2Q0,-16 -56,2Z`), 1),
    solid(STONE, path(`M-52,16H-24Q-20,-6 0,-6T24,16H52V-2${span}Z`), 3, at(0, 16, 1, joints(STONE, 54, 40))),
    each([-52, 52], (x) => solid(STONE, path(`M${x - 5},17v-25l5,-4l5,4v25Z`), 2)),
  ].join('');
}

export function stiltHut(): string {
  return [
    limb(BARK, 4, 'M-30,4V-22M-8,9V-20M14,8V-20M34,3V-22M-30,-2L-8,-18'),
    solid(BARK, path('M-44,-24L-6,-16L48,-24v6L-6,-10L-44,-18Z'), 2),
    at(0, -22, 0.95, cottage(THATCH, BARK)),
  ].join('');
}

export function frostgate(): string {
  const tower = at(
    -48,
    4,
    1,
    solid(STONE, path('M-20,0L-17,-76H17L20,0Q0,9 -20,0Z'), 8, joints(STONE, 22, 80)),
    solid(TILES, path('M-25,-74Q-8,-92 0,-120Q8,-92 25,-74Q0,-62 -25,-74Z'), 7),
    solid(SNOW, path('M-13,-92Q-4,-104 0,-120Q4,-104 13,-92q-5,5 -8,0q-5,7 -10,0q-4,5 -8,0Z'), 2),
    pane(-2, -40),
  );
  const battlement = `M-102,0V-52${'v-9h12v9h12'.repeat(8)}v-9h12V0Z`;
  const bars = line('#565070', 2.4, path('M-12,-26V-52M-4,-26V-52M4,-26V-52M12,-26V-52M-20,-32H20M-20,-40H20'));
  return [
    shadow(6, 2, 116, 14),
    solid(STONE, path(battlement), 4, joints(STONE, 102, 60)),
    line('#fff', 4, path(`M-101,-61${'h10m14,0'.repeat(9)}`)),
    line(inkOf(STONE), 12, arch(0, 0, 19, 46)) + line(STONE[0], 8, arch(0, 0, 19, 46)),
    flat(DARK, arch(0, 5, 19, 51)),
    haze(LAMP, 0.9, 0, -6, 20, 24),
    bars,
    tower,
    at(96, 0, 1, tower),
  ].join('');
}

export function watchtower(roof: Tones): string {
  return [
    shadow(10, 0, 32, 10),
    solid(STONE, path('M-19,0L-15,-58H15L19,0Q0,9 -19,0Z'), 8, joints(STONE, 20, 60)),
    line(DARK, 2.4, path('M0,-90V-116')),
    solid(THATCH, path('M1,-116q7,-4 13,0t13,-1l-5,6l5,5q-7,4 -13,0t-13,0Z'), 2),
    solid(roof, path('M-24,-56Q-8,-72 0,-98Q8,-72 24,-56Q0,-44 -24,-56Z'), 7),
    pane(-2, -28),
    flat(DARK, arch(-2, 4, 6, 17)),
  ].join('');
}

export function tent(cloth: Tones): string {
  const stripes = line('#fff6e0', 7, path('M0,-50L-26,6M0,-50L26,6'));
  return (
    shadow(8, 0, 46, 11) +
    solid(cloth, path('M-38,0L-32,-22Q-10,-30 0,-50Q10,-30 32,-22L38,0Q0,12 -38,0Z'), 7, stripes) +
    flat(DARK, path('M-9,6L0,-22L9,6Z'))
  );
}

export function well(): string {
  const sting = 'M34,-14Q66,-34 56,-72Q46,-104 14,-96';
  return [
    shadow(8, 2, 62, 18),
    // The tyrant's tail, reared behind it.
    limb(TILES, 14, sting),
    group('stroke-dasharray="2 15" stroke-linecap="butt"', line(inkOf(TILES), 15, path(sting))),
    solid(THATCH, path('M20,-106Q-4,-110 -8,-78Q2,-90 18,-86Q28,-96 20,-106Z'), 3),
    solid(LIMESTONE, path('M-42,-24V-2Q0,22 42,-2V-24Z'), 9, at(0, 12, 1, joints(LIMESTONE, 44, 40))),
    solid(LIMESTONE, ellipse(0, -24, 43, 17), 2),
    flat('#16304c', ellipse(0, -24, 31, 11)),
    flat('#2cb4c4', ellipse(0, -20, 24, 6)),
    limb(BARK, 5, 'M-35,-24V-66M35,-24V-66M-41,-62H41'),
    line(DARK, 2, path('M0,-60V-44')),
    solid(BARK, path('M-7,-46H7L5,-34H-5Z'), 2),
  ].join('');
}

export function lighthouse(): string {
  const bands = line(TILES[1], 19, path('M-30,-24Q0,-12 30,-24M-30,-66Q0,-56 30,-66'));
  const beam = `<linearGradient id="beam"><stop stop-color="#fff2b0" stop-opacity=".85"/><stop offset="1" stop-color="#fff2b0" stop-opacity="0"/></linearGradient>`;
  return [
    beam,
    haze(LAMP, 0.4, 0, -4, 110, 50),
    at(0, -118, 1, paired(flat('url(#beam)', path('M0,-4L250,-46V34L0,4Z')))),
    solid(
      PLASTER,
      path('M-25,0L-15,-102H15L25,0Q0,12 -25,0Z'),
      9,
      bands,
      faded(0.25, flat('#202060', path('M8,-104L13,10H30V-104Z'))),
    ),
    solid(['#fff', '#fff2b0', LAMP], path('M-11,-104v-24h22v24Z'), 2),
    solid(STONE, path('M-22,-108Q0,-101 22,-108v8Q0,-92 -22,-100Z'), 2),
    solid(TILES, path('M-17,-127Q-6,-136 0,-150Q6,-136 17,-127Q0,-122 -17,-127Z'), 4),
    haze('#fff6c8', 0.9, 0, -117, 46),
    flat(DARK, arch(-2, 5, 6, 19)),
    pane(-1, -40),
  ].join('');
}

export function ship(): string {
  return [
    faded(0.6, line('#fff', 3, path('M-78,8q14,5 30,1M-50,12Q0,22 54,8'))),
    limb(BARK, 3.5, 'M-2,-10V-100M44,-16L70,-30'),
    solid(PLASTER, path('M4,-88Q44,-60 64,-30L10,-26Q18,-56 4,-88Z'), 4),
    solid(
      PLASTER,
      path('M-36,-82L6,-86Q18,-56 6,-28L-40,-30Q-26,-56 -36,-82Z'),
      5,
      line(SLATE[1], 9, path('M-16,-90Q-4,-56 -18,-24')),
    ),
    solid(TILES, path('M-2,-102l24,5l-24,6Z'), 1),
    solid(
      BARK,
      path('M-54,-28H-32L-28,-17H26L54,-22Q44,8 24,10H-34Q-50,0 -54,-28Z'),
      6,
      line(THATCH[1], 3, path('M-54,-9H54')),
    ),
  ].join('');
}
