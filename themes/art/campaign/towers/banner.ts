/** The War Banner: red and gold. It never fires, so its frames loop. */
import { at, limb, solid } from '../../terrain/brush.ts';
import { faded, flat } from '../../vector/paint.ts';
import { circle, each, ellipse, path, placed } from '../../vector/shapes.ts';
import {
  ball,
  both,
  drum,
  grooves,
  hoop,
  lid,
  part,
  reflected,
  slab,
  sparkle,
  stoneDrum,
  stroke,
  wall,
} from './kit.ts';
import { strokes, type Beat, type Look } from './look.ts';
import { BLUE, DARK, GOLD, GREEN, OAK, RED, SAND, STEEL, STONE, WOOD } from './palette.ts';

const FORT = 'M-9,10V-1L-11,-3V-10h5v3h3.5v-3h5v3h3.5v-3h5V-3L9,-1V10H3.5V6a3.5,3.5 0 0 0 -7,0V10Z';

/** A swallow-tailed cloth on a crossbar at `top`. Only its tails move. */
function cloth(top: number, half: number, length: number, beat: Beat): string {
  const sway = [0, 3, -2.4][beat] ?? 0;
  const [waist, hem] = [top + length * 0.6, top + length];
  const data = `M${-half},${top}H${half}V${waist}Q${half},${hem - 8} ${half + sway},${hem}L${sway / 2},${hem - 11}L${sway - half},${hem}Q${-half},${hem - 8} ${-half},${waist}Z`;
  const shade = faded(0.4, flat(RED[2], path(`M${-half},${top}H${half}v7H${-half}Z`)));
  return [
    part(
      RED,
      data,
      5,
      shade,
      stroke(GOLD[1], 4.4, data),
      at(0, top + length * 0.42, half / 20, stroke(RED[2], 2.6, FORT), flat(GOLD[1], path(FORT))),
    ),
    limb(WOOD, 4, `M${-half - 4},${top}H${half + 4}`),
    both(() => ball(GOLD, half + 5, top, 3)),
  ].join('');
}

const spearhead = (y: number): string => part(STEEL, `M0,${y - 12}L4.5,${y - 3}L0,${y + 2}L-4.5,${y - 3}Z`, 1.6);

function shield(x: number, y: number): string {
  return at(x, y, 1, part(BLUE, 'M-9,-9H9V0Q9,8 0,12Q-9,8 -9,0Z', 2.4, stroke(GOLD[1], 3, 'M0,-10V12M-9,-1H9')));
}

function banner(beat: Beat): string {
  return stoneDrum(STONE, 28, 37, 19, 4) + limb(OAK, 5, 'M0,28V-34') + spearhead(-35) + cloth(-29, 20, 49, beat);
}

function standard(beat: Beat): string {
  return [
    stoneDrum(STONE, 25, 35, 31, 3),
    both(() => placed(14, 26, 24, limb(WOOD, 3, 'M0,0V-46'), spearhead(-48))),
    limb(GOLD, 5, 'M0,26V-34'),
    cloth(-31, 24, 55, beat),
    part(GOLD, 'M-9,-34L-12,-45L-5,-41L0,-47L5,-41L12,-45L9,-34Z', 2),
    shield(-24, 32),
    shield(24, 32),
  ].join('');
}

function warDrum(top: number, foot: number, radius: number): string {
  const lacing = each(
    [-0.95, -0.65, -0.25, 0.25, 0.65, 0.95],
    (share, index) =>
      `${index ? 'L' : 'M'}${share * radius},${(index % 2 ? foot : top) + radius * 0.34 * Math.sqrt(1 - share ** 2)}`,
  );
  return (
    wall(RED, top, foot, radius, 0, stroke(SAND[0], 2, lacing)) +
    hoop(GOLD, foot, radius) +
    lid(SAND, top, radius) +
    hoop(GOLD, top, radius)
  );
}

function drums(beat: Beat): string {
  const mallet = (isDown: boolean): string =>
    placed(37, -27, isDown ? -26 : 20, limb(WOOD, 3.6, 'M4,0H-22'), ball(SAND, -25, 0, 6.5));
  return [
    limb(OAK, 5, 'M-20,16L-24,34M20,16L24,34'),
    warDrum(-12, 18, 30),
    flat(RED[1], ellipse(0, -12, 9, 3.2)),
    mallet(beat === 1),
    reflected(mallet(beat !== 1)),
    at(-28, 0, 1, warDrum(23, 39, 15)),
    at(28, 0, 1, warDrum(23, 39, 15)),
  ].join('');
}

function treasury(beat: Beat): string {
  const coin = (x: number, y: number, radius = 5): string =>
    solid(GOLD, circle(x, y, radius), 1.4, stroke(GOLD[2], 1.3, `M${x},${y - radius / 2.4}v${radius / 1.2}`));
  const stack = (x: number, top: number): string =>
    at(
      x,
      0,
      1,
      drum(
        GOLD,
        top,
        42,
        7.5,
        0,
        grooves(
          GOLD,
          each([0, 1, 2, 3], (row) => `M-8,${38 - row * 4}q8,5 16,0`),
        ),
      ),
    );
  const straps = (top: number, height: number): string =>
    slab(GOLD, -22, top, 6, height) + slab(GOLD, 22, top, 6, height);
  const [x, y] = (
    [
      [-16, -10],
      [14, -16],
      [32, 20],
    ] as const
  )[beat];
  return [
    drum(STONE, 30, 34, 36, 2),
    part(OAK, 'M-29,0L-33,-28Q-30,-42 0,-42Q30,-42 33,-28L29,0Z', 3),
    part(RED, 'M-24,0L-27,-27Q-24,-36 0,-36Q24,-36 27,-27L24,0Z', 4),
    part(GOLD, 'M-30,6Q-24,-10 -13,-12Q0,-28 13,-13Q25,-10 30,6Z', 4),
    coin(-15, -5) + coin(0, -17, 6) + coin(17, -3) + coin(-3, -2),
    ball(GREEN, 9, -8, 3.6),
    slab(WOOD, 0, 4, 62, 30, grooves(WOOD, 'M-31,15H31M-31,24H31')),
    straps(4, 30),
    slab(GOLD, 0, 3, 65, 5),
    slab(GOLD, 0, 7, 14, 15, flat(DARK, circle(0, 13, 2.4), path('M-1.4,13h2.8l.6,6h-4Z'))),
    stack(-36, 29),
    stack(35, 23),
    sparkle(x, y, 9),
  ].join('');
}

const shared = { extends: 'TOWER1', motion: 'loop', strokes: strokes(RED) } as const;

export const BANNER: Look[] = [
  { ...shared, id: 'banner', name: 'War Banner', draw: banner },
  { ...shared, id: 'banner-2', name: 'Royal Standard', draw: standard },
  { ...shared, id: 'drums', name: 'War Drums', draw: drums, strokes: strokes(WOOD) },
  { ...shared, id: 'treasury', name: 'Treasury', draw: treasury, strokes: strokes(GOLD) },
];
