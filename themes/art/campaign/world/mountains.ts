/** Peaks and the volcano. Each stands on its origin. */
import { times } from '../../strip.ts';
import { at, dice, haze, inkOf, inside, mix, type Roll, shaded, solid, type Tones } from '../../terrain/brush.ts';
import { rock } from '../../terrain/stones.ts';
import { faded, flat, line } from '../../vector/paint.ts';
import { circle, each, ellipse, path, type Point, polygon, taper } from '../../vector/shapes.ts';
import { open, points, smoothed } from './geometry.ts';

export const BASALT: Tones = ['#94747c', '#614a58', '#3a2a3e'];
export const GRANITE: Tones = ['#b0b8d8', '#8690bc', '#565c94'];

export function peak(roll: Roll, tones: Tones, half: number, height: number, isSnowy: boolean): string {
  const [light, body, shade] = tones;
  const top: Point = [roll(-0.12, 0.12) * half, -height];
  const slope = (reach: number, sway: number, foot: number): Point[] =>
    [0.2, 0.32, 0.52, 0.64, 0.84, 1].map((share, index) => [
      top[0] + half * (reach * share + (index % 2 ? sway : -sway * 0.3) * roll(0.5, 1.4)),
      -height + (height + foot) * share,
    ]);
  const [left, spur, ridge, right] = [
    slope(-0.92, -0.1, 0),
    slope(-0.42, 0.1, 9),
    slope(0.1, 0.16, 15),
    slope(0.92, 0.1, 0),
  ];
  const skyline = [...left.toReversed(), top, ...right];
  const shape = polygon([...skyline, ...ridge.slice(-1), ...spur.slice(-1)]);
  const snowline = times(11, (index): Point => [
    top[0] + (index - 5) * half * 0.15,
    -height * (index % 2 ? roll(0.58, 0.68) : roll(0.38, 0.52)),
  ]);
  const cap = polygon([[-half, -height * 1.1], ...snowline, [half, -height * 1.1]]);
  const dark = polygon([...ridge.toReversed(), top, ...right]);
  const gully = polygon([...spur.slice(1), ...ridge.slice(-1), ...spur.slice(2, 3)]);
  const ledges = each([0.3, 0.55], (share) => path(`M${half * share},${-height * (0.72 - share * 0.7)}l4,14l9,9`));
  return [
    faded(0.22, flat('#202060', path(`M0,14L${half * 1.45},2L${half * 0.5},${-height * 0.35}Z`))),
    flat(light, shape),
    flat(body, gully),
    flat(shade, dark),
    faded(0.5, line(inkOf(tones), 1.6, ledges)),
    isSnowy ? inside(cap, flat('#fff', shape), flat('#a8c0ee', dark)) : '',
    faded(0.55, line(inkOf(tones), 1.5, open([top, ...ridge.slice(0, 4)]))),
    line(inkOf(tones), 2.6, open(skyline)),
  ].join('');
}

/** Puffs along "x,y ...", which grow from the first to the last. */
export function billows(roll: Roll, tones: Tones, course: string, first: number, last: number): string {
  const centres = points(course);
  const puffs = centres.map(([x, y], index) => {
    const radius = first + ((last - first) * index) / centres.length;
    const heap = times(6, () =>
      circle(x + roll(-1, 1) * radius, y + roll(-0.7, 0.7) * radius, radius * roll(0.35, 0.7)),
    );
    return { shape: heap.join(''), radius };
  });
  return (
    line(mix(tones[2], '#141458', 0.35), 4, ...puffs.map(({ shape }) => shape)) +
    each(puffs.toReversed(), ({ shape, radius }) => shaded(tones, shape, radius * 0.24))
  );
}

/** Cinderhorn, named for the horn on its crater's rim. The swarm's gate is at its foot. */
export function cinderhorn(): string {
  const roll = dice(2);
  const skyline = `M-245,-22L-196,-50L-176,-56L-140,-96L-118,-104L-92,-150L-76,-166L-62,-208L-40,-198L-20,-192L8,-196
    L34,-200Q58,-222 52,-266Q92,-226 84,-170L104,-140L118,-132L146,-86L170,-76L200,-44L250,-18`;
  const cone = path(`${skyline}L190,4L130,0L84,20L0,10L-70,20L-130,2L-180,4Z`);
  const shades = [
    'M52,-266L64,-206L44,-170L62,-126L54,-96L88,-48L84,22H260V-270Z',
    'M-40,-198L-52,-150L-82,-104L-92,-56L-130,4L-70,22L-58,-50L-62,-92Z',
    'M-118,-104L-140,-54L-182,6L-146,4L-128,-48Z',
    'M8,-196L4,-140L20,-100L14,-70L40,-90L24,-140Z',
  ].map(path);
  const ribs = ['M104,-140L108,-92L140,-44L132,0L160,-30L124,-96Z', 'M170,-76L176,-36L196,0L204,-22Z'].map(path);
  const streams = [
    '-34,-198 -40,-160 -72,-120 -64,-80 -100,-44 -104,8',
    '20,-198 26,-160 62,-130 66,-84 104,-50 100,12',
    '-8,-196 -12,-160 0,-134 -10,-104',
    '-66,-124 -104,-92 -122,-62 -160,-36',
    '62,-124 100,-104 124,-70',
  ].map((text) => smoothed(points(text), 2, false));
  const lava = (share: number): string =>
    each(streams, (stream, index) => taper(stream, (index < 2 ? 17 : 11) * share, (index < 2 ? 11 : 2) * share));
  const boulderRow = each([-216, -168, -140, -66, -46, 46, 68, 136, 176, 222], (x) =>
    at(x, 6 - Math.abs(x) / 9, 1, rock(roll, BASALT, roll(12, 20), roll(16, 30))),
  );
  const maw = path('M-36,8Q-40,-44 0,-62Q40,-44 36,8Z');
  const fangs = path('M-27,-38l7,18l5,-29l8,15l7,-22l7,22l8,-15l5,29l7,-18L0,-64Z');
  const fountain =
    path(`M-40,-198Q-44,-222 -66,-232Q-70,-246 -54,-242Q-36,-236 -28,-220Q-26,-250 -34,-268Q-26,-284 -16,-268
    Q-6,-250 -4,-232Q2,-250 14,-256Q28,-256 20,-244Q12,-232 14,-218Q24,-230 36,-228Q42,-222 32,-216Q26,-208 28,-198Z`);
  const sparks = times(22, () => circle(roll(-110, 90), roll(-300, -205), roll(1.5, 3.6)));
  return [
    haze('#ff4a14', 0.75, 0, -170, 330, 230),
    billows(
      roll,
      ['#a88490', '#66506c', '#43324e'],
      '-6,-226 0,-262 -40,-272 -20,-306 -88,-268 -84,-312 -146,-280 -160,-326 -214,-290 -270,-312',
      34,
      54,
    ),
    haze('#ff7a1e', 0.9, -10, -226, 130, 90),
    solid(BASALT, path('M-62,-206L-44,-224L-10,-218L22,-228L56,-218L50,-190H-50Z'), 3),
    flat('#ff8a1e', ellipse(-6, -202, 54, 15)),
    line('#c8321a', 4, fountain),
    flat('#ff8a1e', fountain),
    at(-4, -198, 0.66, at(4, 198, 1, flat('#ffe98f', fountain))),
    flat('#ffe98f', ellipse(-6, -200, 40, 8)),
    flat('#7c5864', cone),
    inside(cone, flat('#432e44', ...shades), flat('#5c4254', ...ribs), haze('#ff5a1e', 0.6, -6, -196, 130, 100)),
    line('#1e1220', 3.4, path(skyline)),
    faded(0.3, line('#ff4a14', 16, lava(1))),
    line('#8c1c14', 3, lava(1)),
    flat('#ff7a1e', lava(1)),
    flat('#ffe36b', lava(0.38)),
    line('#1e1220', 9, maw),
    flat('#8c1418', maw),
    inside(maw, haze('#ffd24a', 1, 0, 4, 46, 56)),
    solid(BASALT, fangs, 2),
    at(0, 8, 1, boulderRow),
    flat('#ffc84a', ...sparks),
  ].join('');
}
