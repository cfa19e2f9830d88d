/** The Ballista: a great crossbow that turns on a round deck. */
import { times } from '../../strip.ts';
import { at, inkOf, limb, solid, type Tones } from '../../terrain/brush.ts';
import { faded, flat, line } from '../../vector/paint.ts';
import { bar, circle, each, ellipse, path, polar } from '../../vector/shapes.ts';
import { ball, drape, grooves, hoop, masonry, part, planks, slab, stroke, wall } from './kit.ts';
import { strokes, type Beat, type Look } from './look.ts';
import { BLUE, GOLD, IRON, MARBLE, OAK, RED, SAND, STEEL, STONE, TEAL, WOOD } from './palette.ts';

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
    flat(floor[1], inner),
    faded(0.25, flat(inkOf(floor), ellipse(1, 6, 17, 12))),
    merlons ? teeth(merlons) : '',
  ].join('');
}

export function keep(tones: Tones, radius: number): string {
  return wall(tones, 4, 34, radius - 2, 2, masonry(tones, 4, 34, radius));
}

/** A bow across the stock at `x`, and its string. */
function bow(tones: Tones, x: number, span: number, width: number, beat: Beat, bands?: Tones): string {
  const tip = x - ([18, 8, 13][beat] ?? 0);
  const nock = [x - span * 0.95, tip + 2, x - span * 0.7][beat] ?? 0;
  const arms = `M${tip},${-span}Q${x + width},${-span * 0.6} ${x + width},0Q${x + width},${span * 0.6} ${tip},${span}Q${x - width},${span * 0.5} ${x - width * 0.4},0Q${x - width},${-span * 0.5} ${tip},${-span}Z`;
  const cord = `M${tip},${-span}L${nock},0L${tip},${span}`;
  return (
    stroke(OAK[2], 1.6, cord) +
    part(tones, arms, 2, bands ? stroke(bands[1], 3.4, 'M-20,-20H40M-20,20H40') : '') +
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
  return at(x, 0, 1, limb(STEEL, 4, 'M-34,0H-10'), part(STEEL, 'M0,0L-20,-13L-14,-3L-22,0L-14,3L-20,13Z', 2.4));
}

export function spike(from: number, to: number): string {
  const turns = times(5, (index) => `M${to - 12 - index * 7},-8l-5,16`).join('');
  return (
    limb(STEEL, 4, `M${from},0H${to - 30}`) +
    part(GOLD, `M${to - 40},-8L${to},0L${to - 40},8Z`, 2.4, grooves(GOLD, turns))
  );
}

const stock = (tones: Tones, from: number, to: number, width: number): string =>
  solid(tones, bar(from, to, 0, width, 3), 2.4);
const winch = (tones: Tones, x: number, half: number): string =>
  limb(tones, 4, `M${x},${-half}V${half}`) + ball(tones, x, -half, 3) + ball(tones, x, half, 3);
/** A missile is gone at a shot, and then the next slides in. */
const loaded = (beat: Beat, missile: string): string => (beat === 1 ? '' : at(beat === 2 ? -6 : 0, 0, 1, missile));

function harpoonGun(beat: Beat): string {
  const coils = stroke(SAND[2], 1.6, 'M-24,0a3,3 0 0 1 6,0a6,6 0 0 1 -12,0a9,9 0 0 1 18,0');
  return [
    bow(TEAL, 6, 35, 9, beat),
    beat === 1 ? limb(SAND, 2.4, 'M14,0q7,-7 15,0t16,0') : loaded(beat, barb(47)),
    solid(TEAL, path('M-17,-10L14,-7V7L-17,10Z'), 3),
    solid(GOLD, bar(10, 17, 0, 18), 2),
    solid(GOLD, circle(-21, 0, 15), 2),
    solid(SAND, circle(-21, 0, 11), 2, coils),
  ].join('');
}

const shared = { extends: 'TOWER1', strokes: strokes(SAND), projectile: 'bolt', sound: 'ballista' } as const;

export const BALLISTA: Look[] = [
  {
    ...shared,
    id: 'ballista',
    name: 'Ballista',
    draw: () => wall(WOOD, 4, 34, 29, 2, planks(WOOD, 31)) + hoop(IRON, 30, 31) + deck(SAND, SAND, 31),
    turret: (beat) =>
      winch(IRON, -24, 10) + stock(OAK, -31, 25, 11) + bow(BLUE, 13, 32, 7, beat) + loaded(beat, bolt(-21, 39, BLUE)),
  },
  {
    ...shared,
    id: 'ballista-2',
    name: 'Great Ballista',
    draw: () => keep(STONE, 37) + drape(BLUE, 0, 25, 8, 20) + deck(STONE, SAND, 37, STONE),
    turret: (beat) =>
      winch(GOLD, -28, 12) +
      stock(OAK, -35, 28, 13) +
      bow(BLUE, 15, 40, 10, beat, GOLD) +
      loaded(beat, bolt(-24, 46, BLUE)),
  },
  {
    ...shared,
    id: 'skewer',
    name: 'Skewer',
    draw: () => keep(MARBLE, 33) + drape(RED, -14, 22, 6, 21) + drape(RED, 14, 22, 6, 21) + deck(MARBLE, STONE, 33),
    turret: (beat) =>
      stock(IRON, -44, 14, 13) + bow(RED, -16, 24, 6, beat) + bow(RED, 2, 38, 8, beat) + loaded(beat, spike(-38, 47)),
    strokes: strokes(RED),
    projectile: 'spike',
  },
  {
    ...shared,
    id: 'harpoon',
    name: 'Harpoon',
    draw: () => wall(TEAL, 4, 33, 33, 2, planks(TEAL, 35)) + hoop(SAND, 32, 35, 4) + deck(MARBLE, STONE, 35),
    turret: harpoonGun,
    strokes: strokes(TEAL),
    projectile: 'harpoon',
  },
];
