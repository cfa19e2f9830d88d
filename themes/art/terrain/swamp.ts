import { times } from '../strip.ts';
import { faded, flat, line } from '../vector/paint.ts';
import { bar, circle, each, ellipse, path, placed } from '../vector/shapes.ts';
import {
  at,
  dice,
  haze,
  inside,
  limb,
  mix,
  oneFrom,
  ragged,
  rounded,
  shadow,
  strewn,
  type Roll,
  type Tones,
} from './brush.ts';
import { lair, tunnelMouth } from './openings.ts';
import { deadTree, fern, flowers, foliage, lilies, mushroom, reeds, tuft, willow } from './plants.ts';
import { boulders, log, pebbles, ruin } from './stones.ts';
import { blades, GROUND_SPAN, mottling, SMALL_SPAN, specks, spread, tile, turf, water } from './surfaces.ts';
import { forts, onCell, type TerrainArt } from './terrain-art.ts';

const SEDGE: Tones = ['#b4cc58', '#7c9e42', '#35583a'];
const WILLOW: Tones = ['#b0d060', '#5c9448', '#25543f'];
const MANGROVE: Tones = ['#6cc496', '#2f7c66', '#17454a'];
const WOOD: Tones = ['#9c8468', '#6a5444', '#40322f'];
const STONE: Tones = ['#bcc6b4', '#869488', '#52605f'];
const VIOLET: Tones = ['#eab8ff', '#b25cd8', '#682f9c'];
const ORANGE: Tones = ['#ffd48a', '#f08c34', '#a84a22'];

/** A boardwalk. Its planks lie aslant, so that they cross a road of any direction. */
function planks(roll: Roll): string {
  const [count, span] = [8, SMALL_SPAN];
  const plank = (left: number, right: number): string => {
    const [colour, width] = [
      mix('#b8945e', oneFrom(roll, ['#d8b87c', '#8a7048', '#94985c']), roll(0.1, 0.8)),
      span / count / Math.SQRT2 - 2,
    ];
    const grain = line(
      mix(colour, '#4a382c', 0.35),
      0.8,
      path(each([-3, 3], (y) => `M${roll(left + 6, left + 30)},${y + roll(-1, 1)}h${roll(14, 40)}`)),
    );
    const nails = flat(
      '#54443a',
      each([left + 6, right - 6], (x) => circle(x, -3.5, 1.1) + circle(x, 3.5, 1.1)),
    );
    return (
      flat(mix(colour, '#fff0c0', 0.4), bar(left + 1, right - 1, 0, width)) +
      flat(colour, bar(left + 1, right - 1, 0.7, width - 1.4)) +
      grain +
      nails
    );
  };
  const length = (span * Math.SQRT2) / 3;
  const rows = times(count, (row) => {
    const start = -1.5 * length + roll(-30, 30);
    const run = times(3, (index) => plank(start + index * length, start + (index + 1) * length));
    return placed(0, (row / count - 0.5) * span, -45, ...run);
  });
  return rows.join('');
}

export function swamp(): TerrainArt {
  const roll = dice(5);
  const crown = (tones: Tones): string => shadow(7, 12, 64, 60) + foliage(roll, tones, 62);
  // Small and faint, so that nobody takes it for a pool.
  // Shallow and overgrown, so that nobody takes it for a pool.
  const bog = (): string => {
    const shape = rounded(ragged(roll, 13, 104, 66, 0.55));
    const shine = strewn(roll, 5, 60, 34, () => line('#8fd8bc', 1.5, path('M-9,0h12M7,4h6')));
    const weed = strewn(roll, 40, 80, 50, () =>
      flat(oneFrom(roll, ['#9cc04e', '#6fa046']), circle(0, 0, roll(1.2, 3))),
    );
    const water = flat('#1c4644', shape) + inside(shape, at(1, 5, 1, flat('#38887a', shape)), shine, weed);
    const tussocks = strewn(roll, 7, 74, 44, () => flat('#4c7444', ellipse(0, -1, 13, 6)) + tuft(roll, SEDGE, 14));
    return faded(0.35, line('#2a3a30', 22, shape)) + faded(0.8, line('#5c8448', 6, shape), water) + tussocks;
  };
  const mist = strewn(roll, 5, 60, 50, () => haze('#b8f0dc', 0.16, 0, 0, 92, 36));
  return {
    pictures: {
      ground: tile(
        GROUND_SPAN,
        '#527c4c',
        mottling(roll, GROUND_SPAN, 7, ['#62894a', '#44745a', '#60783f'], 0.7),
        spread(roll, GROUND_SPAN, 11, () =>
          blades(roll, oneFrom(roll, ['#3c6444', '#3c6444', '#79a254']), roll(6, 11)),
        ),
        specks(roll, GROUND_SPAN, 12, ['#86b058', '#3c6044'], 2),
      ),
      patches: [
        turf(roll, '#a0c04c', 0.5),
        turf(roll, '#a08c3c', 0.42),
        turf(
          roll,
          '#6c9c48',
          0.5,
          strewn(roll, 30, 90, 56, () => flat('#c8e070', circle(0, 0, roll(1, 2.2)))),
        ),
        bog(),
        bog(),
        turf(roll, '#1f5454', 0.3) + mist,
      ],
      scenery: [
        at(0, 11, 1, reeds(roll, SEDGE)),
        fern(roll, MANGROVE, 20),
        at(-5, 7, 0.25, mushroom(VIOLET, true)) + at(9, 12, 0.16, mushroom(VIOLET)),
        tuft(roll, SEDGE, 20, 7),
        log(WOOD) + at(-4, -3, 0.13, mushroom(ORANGE)),
        pebbles(roll, STONE, 3),
        at(-8, 8, 0.9, reeds(roll, SEDGE)) + at(10, 14, 0.75, reeds(roll, SEDGE)),
        flowers(roll, SEDGE, '#e0a8ff', 3),
        at(4, 6, 0.2, mushroom(ORANGE)) + at(-8, 11, 0.15, mushroom(ORANGE)),
        fern(roll, WILLOW, 17),
      ],
      border: [
        crown(MANGROVE),
        crown(WILLOW),
        crown(MANGROVE),
        crown(WILLOW),
        crown(MANGROVE) + at(6, 30, 0.6, mushroom(VIOLET, true)),
      ],
      road: tile(SMALL_SPAN, '#4a382c', planks(roll)),
      roadside: [
        ...[15, 12].map((height) => at(0, 5, 1, tuft(roll, SEDGE, height))),
        at(0, 9, 0.8, reeds(roll, SEDGE)),
        at(0, 8, 1, limb(WOOD, 8, 'M0,0V-12'), flat('#d8b87c', ellipse(0, -13, 3.8, 2.6))),
        fern(roll, MANGROVE, 13),
        pebbles(roll, STONE, 2, 7),
      ],
      blocked: onCell(
        willow(roll, WILLOW, WOOD),
        at(-8, -4, 1.15, mushroom(VIOLET, true)) +
          at(27, 9, 0.55, mushroom(VIOLET)) +
          at(-30, 10, 0.36, mushroom(ORANGE)),
        at(0, 0, 1.1, deadTree(WOOD)) + at(-24, 8, 1.2, reeds(roll, SEDGE)) + at(24, 6, 1, fern(roll, MANGROVE, 20)),
        boulders(roll, STONE, SEDGE),
        ruin(roll, STONE),
      ),
      pool: water(roll, ['#d0ffb0', '#3cb88c', '#1a8078']),
      floating: [lilies(roll, SEDGE, '#ffb8e6'), lilies(roll, SEDGE)],
      tunnel: tunnelMouth(STONE, SEDGE, () => fern(roll, MANGROVE, 13)),
      entry: lair(STONE, ['#f6dcff', '#d05cff', '#4c1c8c'], SEDGE),
      fort: forts({
        stone: ['#eeecd4', '#bcc0a4', '#707e74'],
        roof: ['#ffc07c', '#dc7030', '#8c3a24'],
        flag: ['#fff9cf', '#ffd84b', '#c98612'],
        roofs: 'cones',
      }),
      motes: [
        haze('#d8ff6b', 0.8, 0, 0, 11) + flat('#f8ffd0', circle(0, 0, 1.8)),
        placed(
          0,
          0,
          20,
          faded(0.75, flat('#e4fbff', ellipse(0, -2.4, 8, 1.3), ellipse(0, 0.4, 6.5, 1.2))),
          line('#4ad8f0', 1.5, path('M0,-4V8')),
        ),
      ],
    },
    values: {
      lightColor: 'e0ff9c48',
      shadeColor: '0a344c78',
      edgeColor: '2e221c',
      rimColor: '6a5236',
      vergeColor: '10302c90',
      shoreColor: 'b0e890',
      bankColor: '2c3424c0',
      motion: 'WANDER',
    },
  };
}
