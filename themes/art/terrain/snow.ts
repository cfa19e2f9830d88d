import { faded, flat, line } from '../vector/paint.ts';
import { circle, each, ellipse, path, placed, polygon, radial, star } from '../vector/shapes.ts';
import {
  at,
  dice,
  haze,
  inside,
  limb,
  ragged,
  rounded,
  scalloped,
  shaded,
  shadow,
  solid,
  strewn,
  type Tones,
} from './brush.ts';
import { lair, tunnelMouth } from './openings.ts';
import { BARK, fir, SNOW, tuft } from './plants.ts';
import { boulders, crystal, crystals, log, mound, pebbles, rock } from './stones.ts';
import {
  crackLines,
  cracks,
  drifts,
  GROUND_SPAN,
  mottling,
  outlinesOf,
  paving,
  plates,
  SMALL_SPAN,
  specks,
  spread,
  tile,
} from './surfaces.ts';
import { forts, onCell, type TerrainArt } from './terrain-art.ts';

const NEEDLES: Tones = ['#5fc0a0', '#23806f', '#154e58'];
const STONE: Tones = ['#b4c2dc', '#7d8db0', '#505c86'];
const ICE: Tones = ['#eaffff', '#86dcf7', '#3f94dc'];
const STRAW: Tones = ['#ecd9a4', '#c4a56c', '#7d7a8c'];

function snowman(): string {
  const face =
    flat('#22243c', circle(-6, -61, 2), circle(5, -61, 2), circle(0, -30, 2.2), circle(0, -19, 2.2)) +
    flat('#ff7a29', path('M-1,-58l14,4l-14,2Z'));
  const hat = solid(['#6a7098', '#3a3f62', '#22243c'], path('M-17,-69v-4h7v-16h20v16h7v4Z'), 3);
  const body = solid(SNOW, ellipse(0, -18, 30, 26), 9) + solid(SNOW, circle(0, -57, 18), 6);
  return (
    shadow(7, 2, 40, 15) +
    limb(BARK, 3, 'M-24,-30L-44,-46M-38,-41l-8,2M24,-30L44,-44') +
    body +
    limb(['#ff9d80', '#e8384a', '#9c2233'], 6, 'M-15,-43Q0,-36 15,-43M10,-40l5,14') +
    face +
    hat
  );
}

export function snow(): TerrainArt {
  const roll = dice(2);
  // From above, so that it looks right on every side of the map.
  const spruce = (): string =>
    shadow(8, 12, 64, 62) +
    each([66, 50, 34, 18], (radius, tier) => {
      const boughs = (share: number, notch: number): string =>
        polygon(
          ragged(roll, 24 - 4 * tier, radius * share, radius * share, 0.08).map(([x, y], index) =>
            index % 2 ? [x * notch, y * notch] : [x, y],
          ),
        );
      return at(
        -tier,
        -3 * tier,
        1,
        solid(NEEDLES, boughs(1, 0.76), 6),
        at(-2, -3, 1, shaded(SNOW, scalloped(ragged(roll, 11 - 2 * tier, radius * 0.7, radius * 0.7, 0.2)), 4)),
      );
    });
  const glaze = (): string => {
    const shape = rounded(ragged(roll, 11, 108, 70, 0.4));
    const shine = line('#ffffff', 5, path('M-50,30l40,-60M22,34l30,-45')) + line('#ffffff', 2, path('M-36,30l40,-60'));
    return faded(
      0.55,
      at(0, 2.5, 1, line('#ffffff', 5, shape)),
      flat('#86b8e4', shape),
      inside(shape, at(1, 4, 1, flat('#a4dcf4', shape)), faded(0.6, shine), crackLines(cracks(roll, 80), '#ffffff', 2)),
    );
  };
  const bank = (top: string, side: string): string => {
    const shapes = strewn(roll, 5, 62, 40, () => rounded(ragged(roll, 9, 66, 38, 0.3)));
    return faded(0.62, at(3, 8, 1, flat(side, shapes)), flat(top, shapes));
  };
  const tracks = placed(
    0,
    0,
    -25,
    flat(
      '#9cb9dc',
      each([-22, -11, 0, 11, 22], (x, index) => ellipse(x, index % 2 ? 4 : -4, 3.4, 2.2)),
    ),
  );
  return {
    pictures: {
      ground: tile(
        GROUND_SPAN,
        '#c0d8f2',
        mottling(roll, GROUND_SPAN, 6, ['#cfe3f8', '#b4cdee'], 0.65),
        spread(roll, GROUND_SPAN, 7, () =>
          at(
            0,
            0,
            roll(0.6, 1.2),
            flat('#a4c0e8', path('M-12,0Q0,-5 13,1Q0,-1 -12,0Z')),
            flat('#eef6ff', path('M-12,0Q0,-9 13,1Q0,-5 -12,0Z')),
          ),
        ),
        specks(roll, GROUND_SPAN, 14, ['#ffffff', '#b8d0ec'], 1.6),
        spread(roll, GROUND_SPAN, 4, () => flat('#ffffff', star(4, 4, 0.9))),
      ),
      patches: [
        bank('#f4faff', '#9db8e4'),
        drifts(roll, '#ffffff', '#86a8e0'),
        bank('#f4faff', '#a4b4ea'),
        glaze(),
        haze('#7fa4e6', 0.42, 0, 0, 150, 110) + drifts(roll, '#eef6ff', '#86a8e0'),
        bank('#e6f2ff', '#9db8e4'),
      ],
      scenery: [
        at(0, 5, 1, rock(roll, STONE, 11, 13, SNOW)) + at(13, 9, 1, rock(roll, STONE, 6, 7)),
        pebbles(roll, STONE, 3),
        tuft(roll, STRAW, 16) + at(0, 2, 1, mound(roll, SNOW, 9)),
        at(0, 13, 0.3, fir(NEEDLES, true)),
        tracks,
        shadow(2, 7, 13) + each([-32, 30, 0], (lean) => placed(lean / 7, 7, lean, crystal(ICE, 4, lean ? 14 : 21))),
        shadow(2, 7, 14) +
          at(0, 6, 1, tuft(roll, NEEDLES, 15, 7)) +
          flat('#f0384a', circle(-4, 0, 2), circle(3, 4, 2), circle(6, -2, 2)) +
          at(-2, 8, 1, mound(roll, SNOW, 10)),
        log(BARK) + at(-3, -4, 1, mound(roll, SNOW, 10)),
        mound(roll, SNOW, 17) + at(14, 8, 1, mound(roll, SNOW, 9)),
      ],
      border: [
        spruce(),
        spruce(),
        at(0, 40, 1.3, boulders(roll, STONE, SNOW)),
        spruce(),
        at(0, 44, 1.2, crystals(roll, ICE, STONE, 0)),
        spruce(),
      ],
      road: tile(
        SMALL_SPAN,
        '#62719f',
        paving(roll, plates(roll, SMALL_SPAN, 8), ['#a4b2d8', '#7c8ab8', '#586694']),
        mottling(roll, SMALL_SPAN, 3, ['#c4d6ee'], 0.25),
        specks(roll, SMALL_SPAN, 7, ['#dfecfa'], 1.8),
      ),
      roadside: [
        ...[15, 12, 17, 10].map((half) => mound(roll, SNOW, half)),
        at(0, 4, 1, rock(roll, STONE, 8, 9, SNOW)),
      ],
      blocked: onCell(
        at(-19, -14, 0.92, fir(NEEDLES, true)) + at(16, 6, 1, fir(NEEDLES, true)),
        crystals(roll, ICE, STONE, 0.3),
        boulders(roll, STONE, SNOW),
        at(0, 4, 1.14, fir(NEEDLES, true)),
        snowman(),
      ),
      pool: tile(
        SMALL_SPAN,
        '#55bfe8',
        spread(roll, SMALL_SPAN, 2, () => haze('#2a86d4', 0.8, 0, 0, 70, 54)),
        faded(0.55, line('#e4fbff', 1.3, outlinesOf(plates(roll, SMALL_SPAN, 3, 0.48)))),
        spread(roll, SMALL_SPAN, 2, () =>
          faded(0.3, line('#ffffff', 7, path('M-14,20l28,-40')), line('#ffffff', 2.5, path('M0,20l28,-40'))),
        ),
      ),
      floating: [
        crackLines(cracks(roll, 28), '#ffffff', 2),
        mound(roll, SNOW, 15) + at(16, 10, 1, mound(roll, SNOW, 7)),
      ],
      tunnel: tunnelMouth(STONE, SNOW, () => pebbles(roll, STONE, 2, 6)),
      entry: lair(STONE, ['#f6dcff', '#c05cff', '#451c9c'], SNOW),
      fort: forts({
        stone: ['#e4e2e8', '#aeb0c4', '#6c7096'],
        roof: ['#ff9d80', '#dc3c44', '#8c1f3a'],
        flag: ['#ff9d80', '#e8384a', '#9c2233'],
        roofs: 'snowy',
      }),
      motes: [
        haze('#ffffff', 1, 0, 0, 7) + flat('#ffffff', circle(0, 0, 3)),
        radial(6, 0, line('#ffffff', 1.3, path('M0,0H7M4,0l2,2.4M4,0l2,-2.4'))),
      ],
    },
    values: {
      lightColor: 'ffe8d040',
      shadeColor: '2446a878',
      edgeColor: '3c4878',
      rimColor: 'ffffff',
      vergeColor: 'f6fbffa0',
      shoreColor: 'e8feff',
      bankColor: 'ffffffe0',
      motion: 'FALL',
    },
  };
}
