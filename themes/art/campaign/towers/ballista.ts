/** The Ballista: a great crossbow that turns on a round deck. */
import { times } from '../../strip.ts';
import { at, inkOf, limb, solid, type Tones } from '../../terrain/brush.ts';
import { faded, flat, line } from '../../vector/paint.ts';
import { bar, circle, each, ellipse, path, polar } from '../../vector/shapes.ts';
import { ball, drape, grooves, hoop, masonry, part, planks, slab, stroke, wall } from './kit.ts';
import { strokes, type Beat, type Look } from './look.ts';
import { BLUE, GOLD, IRON, MARBLE, NAVY, OAK, RED, SAND, SLATE, STEEL, STONE, TEAL, WOOD } from './palette.ts';

/** A deck is seen more from above than other tops, or what turns on it would seem to stand on its edge. */
const DECK_TILT = 0.68;

export function deck(rim: Tones, floor: Tones, radius: number, merlons?: Tones): string {
  const inner = ellipse(0, 3, radius - 6, radius * DECK_TILT - 5);
  const teeth = (tones: Tones): string =>
    each([247, 293, 202, 338, 22, 158, 67, 113], (degrees) => {
      const [x, depth] = polar(radius - 3, degrees);
      return slab(tones, x, depth * DECK_TILT - 4, 10, 10);
    });
  return [
    solid(rim, ellipse(0, 3, radius, radius * DECK_TILT), 2),
    line(inkOf(rim), 2, inner),
    flat(floor[2], inner),
    faded(0.4, flat(inkOf(floor), ellipse(1, 6, 17, 12))),
    merlons ? teeth(merlons) : '',
  ].join('');
}

export function keep(tones: Tones, radius: number): string {
  return wall(tones, 4, 34, radius - 2, 2, masonry(tones, 4, 34, radius));
}

/** A bow across the stock at `x`, and its string. */
function bow(tones: Tones, x: number, span: number, width: number, beat: Beat): string {
  const tip = x - ([18, 8, 13][beat] ?? 0);
  const nock = [x - 36, tip + 2, x - 24][beat] ?? 0;
  const arms = `M${tip},${-span}Q${x + width},${-span * 0.6} ${x + width},0Q${x + width},${span * 0.6} ${tip},${span}Q${x - width},${span * 0.5} ${x - width * 0.4},0Q${x - width},${-span * 0.5} ${tip},${-span}Z`;
  const cord = `M${tip},${-span}L${nock},0L${tip},${span}`;
  return (
    stroke(OAK[2], 3, cord) +
    stroke(SAND[0], 1.5, cord) +
    part(tones, arms, 2) +
    ball(GOLD, tip, -span, 2.4) +
    ball(GOLD, tip, span, 2.4)
  );
}

export function bolt(from: number, to: number, vanes: Tones): string {
  return [
    part(vanes, `M${from - 2},-6h8l6,6l-6,6h-8l3,-6Z`, 1.4),
    limb(SAND, 3.4, `M${from + 2},0H${to - 10}`),
    part(STEEL, `M${to - 16},-7L${to},0L${to - 16},7l3,-7Z`, 2.4),
  ].join('');
}

export function barb(x: number): string {
  return at(x, 0, 1, part(STEEL, 'M0,0Q-8,-12 -25,-15L-17,-4H-26V4H-17L-25,15Q-8,12 0,0Z', 3));
}

export function spike(from: number, to: number): string {
  const turns = times(5, (index) => `M${to - 12 - index * 7},-8l-5,16`).join('');
  return (
    limb(STEEL, 4, `M${from},0H${to - 30}`) +
    part(STEEL, `M${to - 40},-7L${to},0L${to - 40},7Z`, 2.4, stroke(RED[1], 2.2, turns))
  );
}

const stock = (tones: Tones, from: number, to: number, width: number): string =>
  solid(tones, bar(from, to, 0, width, 3), 2.4);
const winch = (tones: Tones, x: number, half: number): string =>
  limb(tones, 4, `M${x},${-half}V${half}`) + ball(tones, x, -half, 3) + ball(tones, x, half, 3);
/** How far back the next bolt lies, and null while there is none. */
const loaded = (beat: Beat, missile: string): string => (beat === 1 ? '' : at(beat === 2 ? -6 : 0, 0, 1, missile));

function harpoonGun(beat: Beat): string {
  const coils = grooves(SAND, times(7, (index) => `M-40,${index * 4.5 - 13}h30`).join(''));
  const reel =
    solid(SAND, bar(-35, -15, 0, 32, 6), 3, coils) + each([-18, 18], (y) => solid(GOLD, bar(-38, -12, y, 5), 1.5));
  return [
    bow(TEAL, 6, 33, 8, beat),
    beat === 1 ? limb(SAND, 2.4, 'M20,0q6,-6 12,0t13,0') : at(beat === 2 ? -6 : 0, 0, 1, barb(47)),
    reel,
    solid(GOLD, path('M-17,-10L18,-7V7L-17,10Z'), 3),
    solid(TEAL, bar(14, 21, 0, 19), 2),
    solid(TEAL, circle(-3, 0, 5), 1.5),
  ].join('');
}

const shared = { extends: 'TOWER1', strokes: strokes(SAND), projectile: 'bolt', sound: 'ballista' } as const;

export const BALLISTA: Look[] = [
  {
    ...shared,
    id: 'ballista',
    name: 'Ballista',
    draw: () => wall(OAK, 4, 33, 27, 3, planks(OAK, 30)) + hoop(IRON, 29, 30) + deck(OAK, OAK, 29),
    turret: (beat) =>
      winch(IRON, -24, 10) + stock(WOOD, -31, 25, 11) + bow(WOOD, 13, 32, 6, beat) + loaded(beat, bolt(-21, 39, BLUE)),
  },
  {
    ...shared,
    id: 'ballista-2',
    name: 'Great Ballista',
    draw: () => keep(STONE, 35) + drape(BLUE, 0, 25, 8, 20) + deck(STONE, OAK, 35, STONE),
    turret: (beat) =>
      winch(GOLD, -28, 12) + stock(WOOD, -35, 28, 13) + bow(BLUE, 15, 39, 8, beat) + loaded(beat, bolt(-24, 46, BLUE)),
  },
  {
    ...shared,
    id: 'skewer',
    name: 'Skewer',
    draw: () => keep(SLATE, 33) + drape(RED, -14, 22, 6, 21) + drape(RED, 14, 22, 6, 21) + deck(SLATE, IRON, 33, STEEL),
    turret: (beat) =>
      stock(IRON, -44, 14, 13) + bow(RED, -9, 29, 6, beat) + bow(RED, 8, 41, 7, beat) + loaded(beat, spike(-38, 48)),
    strokes: strokes(RED),
    projectile: 'spike',
  },
  {
    ...shared,
    id: 'harpoon',
    name: 'Harpoon',
    draw: () =>
      wall(NAVY, 4, 33, 34, 2, planks(NAVY, 36)) +
      hoop(SAND, 31, 36, 4) +
      deck(MARBLE, NAVY, 36) +
      each([-20, 0, 20], (x) => ball(GOLD, x, 34 - Math.abs(x) / 5, 3)),
    turret: harpoonGun,
    strokes: strokes(TEAL),
    projectile: 'harpoon',
  },
];
