/** All that lies flat on the land: its colours, waters, fields and the trail. */
import { times } from '../../strip.ts';
import { at, dice, haze, inside, mix, oneFrom, ragged, type Roll, rounded, type Tones } from '../../terrain/brush.ts';
import { faded, flat, line } from '../../vector/paint.ts';
import { circle, each, ellipse, group, path, type Point, polygon, taper } from '../../vector/shapes.ts';
import { type Area, between, edges, open } from './geometry.ts';
import * as layout from './layout.ts';

const WATER: Tones = ['#b5f0ff', '#3cb0e4', '#1f6cb0'];
const BOG: Tones = ['#b8f0a8', '#35a088', '#1a5c5c'];
const LAVA: Tones = ['#ffe36b', '#ff7a1e', '#b82414'];
const SALT: Tones = ['#ffffff', '#fdf6ea', '#e0c4a4'];
const ICE: Tones = ['#ffffff', '#9ce2fa', '#4c9cdc'];
const CROPS: Tones[] = [
  ['#ffe680', '#f2c444', '#c8922c'],
  ['#c4e868', '#8a6438', '#64462c'],
  ['#d8b4ff', '#9a6cd8', '#5c8c3c'],
];

const SOFT = '<filter id="soft" color-interpolation-filters="sRGB"><feGaussianBlur stdDeviation="34"/></filter>';

const blot = (roll: Roll, [x, y, radiusX, radiusY]: Area, rough = 0.3): string =>
  rounded(ragged(roll, 12, radiusX * 1.12, radiusY * 1.12, rough).map(([across, down]) => [x + across, y + down]));

/** A region's colour bleeds into its neighbours, and breaks into spots at its edge. */
function regionGround(roll: Roll, { outline, ground: [, body] }: layout.Region): string {
  const shape = polygon(outline);
  const spots = each(outline, ([x, y], index) => {
    const half = roll(5, 22);
    return index % 2 ? '' : blot(roll, [x + roll(-52, 52), y + roll(-36, 36), half, half * 0.42]);
  });
  return group('filter="url(#soft)"', line(body, 50, shape)) + faded(0.7, flat(body, spots)) + flat(body, shape);
}

function mottling(roll: Roll): string {
  return each(layout.anywhere(900, roll), (point) => {
    const [light, , shade] = layout.regionAt(point).ground;
    const half = roll(18, 64);
    return group(
      `fill="${oneFrom(roll, [light, shade])}" fill-opacity=".3"`,
      blot(roll, [...point, half, half * 0.38], 0.5),
    );
  });
}

/** A hill, a dune or a drift. */
function swell([light, , shade]: Tones): string {
  return (
    faded(0.8, flat(light, path('M-50,0Q-22,-8 -4,-22Q6,-26 2,-14Q-4,-4 8,4Q-20,8 -50,0Z'))) +
    faded(0.85, flat(shade, path('M0,-23Q24,-14 54,0Q30,8 8,4Q-4,-4 2,-14Z'))) +
    faded(0.6, line(mix(shade, '#402030', 0.35), 1.8, path('M-38,-4Q-18,-11 -6,-21Q0,-25 8,-20Q24,-13 40,-6')))
  );
}

function marks(roll: Roll): string {
  return each(layout.anywhere(1000, roll), (point, index) => {
    const { name, ground } = layout.regionAt(point);
    const drawn = (...parts: string[]): string => at(...point, roll(0.7, 1.15), ...parts);
    if (name === 'desert') return index % 3 ? '' : drawn(swell(ground));
    if (name === 'snow') return index % 5 ? '' : drawn(swell(ground));
    if (name === 'ash') {
      const crack = path(`M-22,0l11,${roll(-6, 6)}l9,${roll(-6, 6)}l12,${roll(-6, 6)}l12,${roll(-5, 5)}m-12,0l-3,8`);
      return index % 2 ? '' : drawn(line('#2c1c2c', 4, crack), index % 4 ? '' : line('#ff7a2a', 1.8, crack));
    }
    if (name === 'meadow' && index % 3 === 0) {
      const heads = times(5, () => circle(roll(-14, 14), roll(-6, 6), 2));
      return drawn(flat(oneFrom(roll, ['#fff', '#ffe873', '#ffc4dc']), ...heads));
    }
    return drawn(line(ground[2], 1.8, path('M-4,0l-2,-5M0,0v-7M4,0l2,-5')));
  });
}

/** Sunk below its bank, whose far side shows. */
function sunken([, body, shade]: Tones, bank: string, shapes: string[]): string {
  const whole = shapes.join('');
  return (
    faded(0.55, line(bank, 13, whole)) +
    line(mix(shade, '#140f22', 0.4), 3.5, whole) +
    flat(shade, whole) +
    inside(whole, at(1, 5, 1, flat(body, whole)))
  );
}

function ripples(roll: Roll, colour: string, [x, y, radiusX, radiusY]: Area): string {
  const dash = (): string =>
    path(`M${x + roll(-0.6, 0.35) * radiusX},${y + roll(-0.35, 0.5) * radiusY}h${roll(7, 18)}`);
  return faded(0.75, line(colour, 2, ...times(Math.round(radiusX / 12), dash)));
}

function waters(roll: Roll, tones: Tones, bank: string, courses: Point[][], pools: Area[], width: number): string {
  const shapes = [
    ...courses.map(
      (course, index) =>
        taper(course, width * 0.6, width * (index ? 0.8 : 1.4)) +
        course
          .slice(0, 1)
          .map(([x, y]) => ellipse(x, y, width * 0.7, width * 0.4))
          .join(''),
    ),
    ...pools.map((pool) => blot(roll, pool)),
  ];
  const current = group('stroke-dasharray="16 22 6 30"', line(tones[0], 2.4, ...courses.map(open)));
  return sunken(tones, bank, shapes) + at(0, 2, 1, current) + each(pools, (pool) => ripples(roll, tones[0], pool));
}

/** Where a river goes over the cliff. */
function fall([light, body]: Tones, [x, y]: Point, half: number, height: number): string {
  const streaks = each([-0.6, -0.1, 0.5], (share, index) => path(`M${share * half},${2 + index * 3}v${height * 0.55}`));
  const spray = each([-1, -0.4, 0.3, 1], (share, index) => ellipse(share * half, height + (index % 2) * 3, 9, 6));
  const sheet = path(`M${-half},-6Q0,-14 ${half},-6V${height}H${-half}Z`);
  return at(
    x,
    y,
    1,
    flat(body, sheet),
    line(light, 2.4, streaks),
    haze('#fff', 0.7, 0, height, half * 2.6, 20),
    flat('#fff', spray),
  );
}

/** A sheet of salt or ice, cracked into plates. */
function crust(roll: Roll, [light, body, shade]: Tones, area: Area): string {
  const [x, y, radiusX, radiusY] = area;
  const rim = ragged(roll, 22, radiusX * 1.1, radiusY * 1.15, 0.34);
  const shape = rounded(rim.map(([across, down]) => [x + across, y + down]));
  const seams = times(Math.ceil(radiusY / 5), (row) => {
    const joints = times(Math.ceil(radiusX / 8), (step): Point => {
      const dip = (step + row) % 2 ? 2.5 : -2.5;
      return [x - radiusX * 1.1 + step * 19 + roll(-4, 4), y - radiusY * 1.1 + row * 14 + dip + roll(-1.5, 1.5)];
    });
    return open(joints) + each(joints, (joint, step) => ((step + row) % 2 ? path(`M${joint.join()}v9`) : ''));
  });
  return (
    faded(0.3, line(light, 40, shape)) +
    faded(0.4, line(light, 18, shape)) +
    line(shade, 4, shape) +
    flat(body, shape) +
    inside(shape, faded(0.6, line(shade, 1.3, ...seams)), haze(light, 0.9, x, y, radiusX * 0.7, radiusY * 0.7))
  );
}

function field([x, y, radiusX, radiusY]: Area, index: number): string {
  const [light, body, shade] = CROPS[[0, 1, 0, 2, 1][index] ?? 0] as Tones;
  const plot = path(
    `M${-radiusX},${-radiusY * 0.3}L${radiusX * 0.35},${-radiusY}L${radiusX},${radiusY * 0.3}L${-radiusX * 0.35},${radiusY}Z`,
  );
  const rows = times(13, (row) => path(`M${(row - 8) * 11},${-radiusY}l${radiusX},${radiusY * 2}`));
  const furrows = inside(plot, line(shade, 3, ...rows), at(4, 0, 1, line(light, 3.4, ...rows)));
  return at(x, y, 1, line('#3f7c34', 6, plot), flat(body, plot), furrows);
}

function trail(roll: Roll): string {
  const steps = edges(layout.TRAIL, false).flatMap(([from, to]) => [from, between(from, to, 0.5)]);
  const worn = (margin: number): string[] =>
    steps.map(([x, y], index) =>
      ellipse(x, y, 8 + margin + Math.sin(index * 1.3), 5.5 + margin + Math.sin(index * 0.7)),
    );
  const pebbles = steps
    .filter(() => roll(0, 1) < 0.16)
    .map(([x, y]) => ellipse(x + roll(-5, 5), y + roll(-3, 3), 2.4, 1.5));
  return (
    faded(0.24, flat('#5a3418', ...worn(2))) +
    faded(0.66, flat('#f4d898', ...worn(0))) +
    faded(0.4, flat('#7a4a28', ...pebbles))
  );
}

export function ground(): string {
  const roll = dice(11);
  const land = [layout.COAST, ...layout.ISLANDS].map(polygon).join('');
  const heat = each(layout.LAVA_FLOWS.flat(), ([x, y], index) => (index % 5 ? '' : haze('#ff4a14', 0.3, x, y, 64, 46)));
  const surface = inside(
    land,
    flat(layout.regionAt([0, layout.HEIGHT]).ground[1], land),
    each(layout.REGIONS.slice(1), (region) => regionGround(roll, region)),
    mottling(roll),
    marks(roll),
    faded(0.28, line('#fff8d0', 10, land)),
    crust(roll, SALT, layout.SALT_FLAT),
    crust(roll, ICE, layout.GLACIER),
    each(layout.FIELDS, field),
    trail(roll),
    waters(roll, WATER, '#d8d890', layout.RIVERS.slice(0, 2), [layout.LAKE], 24),
    waters(roll, ['#c0f4ff', '#3c8ce0', '#2440a0'], '#4c90c0', layout.RIVERS.slice(2), [layout.MERE], 17),
    waters(roll, BOG, '#2c4c38', [], layout.BOGS, 0),
    flat('#9cc454', ellipse(layout.OASIS[0], layout.OASIS[1], 66, 31)),
    waters(roll, WATER, '#58a84c', [], [layout.OASIS], 0),
    heat,
    waters(roll, LAVA, '#2a1420', layout.LAVA_FLOWS, [layout.LAVA_LAKE], 19),
  );
  return SOFT + line('#33262e', 4, land) + surface + fall(WATER, [684, 866], 17, 32) + fall(LAVA, [1739, 526], 10, 44);
}
