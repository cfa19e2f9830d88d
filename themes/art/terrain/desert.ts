import { faded, flat, line } from '../vector/paint.ts';
import { circle, each, ellipse, path, radial } from '../vector/shapes.ts';
import { at, dice, shadow, solid, strewn, type Tones } from './brush.ts';
import { lair, tunnelMouth } from './openings.ts';
import { blossom, cactus, deadTree, fern, frond, lilies, palm, tuft } from './plants.ts';
import { boulders, mesa, mound, pebbles, ribs, rock, ruin, skull } from './stones.ts';
import {
  blotch,
  drifts,
  GROUND_SPAN,
  mottling,
  oldFloor,
  paving,
  plates,
  SMALL_SPAN,
  specks,
  spread,
  tile,
  water,
} from './surfaces.ts';
import { forts, onCell, type TerrainArt } from './terrain-art.ts';

const SAND: Tones = ['#fbe0a0', '#ecc27a', '#c9924e'];
const REDSTONE: Tones = ['#f2ac6e', '#cf7444', '#8e4238'];
const LIMESTONE: Tones = ['#fff4d6', '#e6cc9c', '#ab835e'];
const CACTUS: Tones = ['#b0e070', '#58a84c', '#2a6c44'];
const SCRUB: Tones = ['#d6d070', '#a8a84c', '#74703a'];
const DRYWOOD: Tones = ['#d9b48a', '#a87c56', '#70503c'];

export function desert(): TerrainArt {
  const roll = dice(4);
  const ripples = (): string =>
    each([0, 9, 18], (y) => {
      const wave = path(`M${roll(-34, -16)},${y}q11,-6 22,-2t${roll(16, 28)},-4`);
      return at(0, -1.4, 1, line('#f1cc88', 1.6, wave)) + line('#d9a65e', 1.4, wave);
    });
  const stain = (colour: string, opacity: number): string =>
    strewn(roll, 5, 74, 54, () => blotch(roll, colour, opacity, roll(48, 78)));
  const barrel =
    shadow(3, 6, 13) +
    solid(CACTUS, ellipse(0, 0, 9.5, 8.5), 3, line(CACTUS[2], 0.9, ellipse(0, 0, 4, 9))) +
    at(0, -7, 0.8, blossom('#ff6fa0'));
  const cliffs = (): string =>
    at(-14, 14, 1, mesa(roll, REDSTONE, 48, 46)) +
    at(22, 46, 1, mesa(roll, REDSTONE, 36, 32)) +
    at(-34, 50, 1, rock(roll, REDSTONE, 17, 22));
  const pot =
    shadow(3, 8, 13) +
    solid(
      REDSTONE,
      path('M-5,-11h10l-1,4Q14,2 5,9H-5Q-14,2 -4,-7Z'),
      3,
      line('#2aa8a8', 2.4, path('M-10,0Q0,4 10,0')),
    ) +
    at(-4, 9, 1, mound(roll, SAND, 11));
  return {
    pictures: {
      ground: tile(
        GROUND_SPAN,
        '#e5b76c',
        mottling(roll, GROUND_SPAN, 5, ['#ecc37c', '#dfad62'], 0.6),
        spread(roll, GROUND_SPAN, 5, ripples),
        specks(roll, GROUND_SPAN, 13, ['#cc9854', '#f6d898'], 1.6),
      ),
      patches: [
        stain('#d08a50', 0.2),
        stain('#fde8b0', 0.2),
        stain('#c8a058', 0.2) + strewn(roll, 9, 70, 46, () => tuft(roll, SCRUB, roll(7, 11))),
        stain('#d89a58', 0.16) + oldFloor(roll, ['#f2d094', '#dcaa66', '#b07a44'], 0.85),
        drifts(roll, '#fde4a8', '#c68442'),
        stain('#fde8b0', 0.14) + drifts(roll, '#fde4a8', '#cc7e46'),
      ],
      scenery: [
        pebbles(roll, REDSTONE, 3),
        tuft(roll, SCRUB, 17, 7),
        barrel,
        at(0, 0, 0.85, skull()),
        at(-8, 0, 1, tuft(roll, SCRUB, 13)) + at(9, 8, 1, tuft(roll, SCRUB, 10)),
        at(0, 5, 1, rock(roll, REDSTONE, 11, 11)),
        at(0, 12, 0.3, cactus(CACTUS)),
        ribs(),
        fern(roll, ['#b6e0a0', '#6cb088', '#3a7060'], 16),
        at(0, 11, 0.26, deadTree(DRYWOOD)),
        pot,
        pebbles(roll, LIMESTONE, 3) + at(12, 9, 1, tuft(roll, SCRUB, 11)),
      ],
      border: [
        cliffs(),
        cliffs(),
        at(0, 40, 1.3, boulders(roll, REDSTONE)),
        shadow(8, 14, 56, 54) + radial(9, 0, frond(CACTUS, 70)) + radial(6, 20, frond(CACTUS, 46)),
        cliffs(),
      ],
      road: tile(
        SMALL_SPAN,
        '#8e5238',
        paving(roll, plates(roll, SMALL_SPAN, 6, 0.3), ['#d49468', '#b26e4c', '#8c5038'], 0.91),
        mottling(roll, SMALL_SPAN, 3, ['#dba866'], 0.28),
        specks(roll, SMALL_SPAN, 8, ['#e5b76c'], 1.6),
      ),
      roadside: [
        mound(roll, SAND, 15),
        mound(roll, SAND, 11),
        at(0, 4, 1, rock(roll, LIMESTONE, 8, 8)),
        at(0, 5, 1, tuft(roll, SCRUB, 13)),
        pebbles(roll, REDSTONE, 2, 8),
      ],
      blocked: onCell(
        mesa(roll, REDSTONE, 46, 58) + at(30, 12, 1, rock(roll, REDSTONE, 12, 14)),
        at(24, -6, 0.6, cactus(CACTUS)) +
          at(-10, 2, 1.05, cactus(CACTUS)) +
          at(22, 10, 1, rock(roll, REDSTONE, 15, 16)),
        at(-14, -10, 1, mesa(roll, REDSTONE, 32, 72)) + at(20, 6, 1, mesa(roll, REDSTONE, 28, 36)),
        at(-20, -6, 1, palm(CACTUS)) + at(16, 6, 0.8, palm(CACTUS)) + at(-12, 10, 1, rock(roll, REDSTONE, 17, 18)),
        ruin(roll, LIMESTONE),
      ),
      pool: water(roll, ['#c8fff0', '#22bcc4', '#128cb8']),
      floating: [lilies(roll, CACTUS, '#ffffff'), lilies(roll, CACTUS)],
      tunnel: tunnelMouth(LIMESTONE, REDSTONE, () => pebbles(roll, LIMESTONE, 2, 6)),
      entry: lair(REDSTONE, ['#f6dcff', '#c05cff', '#451c9c']),
      fort: forts({
        stone: ['#fffcf0', '#f3e2bc', '#bc956c'],
        roof: ['#a8fff0', '#22b8b8', '#14708c'],
        flag: ['#ff9d80', '#e8384a', '#9c2233'],
        roofs: 'domes',
      }),
      motes: [
        faded(0.8, line('#fff3cf', 1.3, path('M-12,1Q0,-3 12,0M-6,5Q2,3 9,4'))),
        flat('#fff3cf', circle(-5, 2, 1.3), circle(2, -2, 1.7), circle(7, 3, 1)),
      ],
    },
    values: {
      lightColor: 'fff6d838',
      shadeColor: '8a341c60',
      edgeColor: '68362c',
      rimColor: 'fbe2a6',
      vergeColor: 'b8743c48',
      shoreColor: 'd0fff0',
      bankColor: '7cb44ad8',
      motion: 'BLOW',
    },
  };
}
