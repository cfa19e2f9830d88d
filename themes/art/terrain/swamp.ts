import { faded, flat, line } from '../vector/paint.ts';
import { circle, ellipse, path, placed } from '../vector/shapes.ts';
import { at, dice, haze, inside, oneFrom, ragged, rounded, shadow, strewn, type Tones } from './brush.ts';
import { lair, tunnelMouth } from './openings.ts';
import { deadTree, fern, flowers, foliage, lilies, mushroom, reeds, tuft, willow } from './plants.ts';
import { boulders, log, pebbles, ruin } from './stones.ts';
import {
  blades,
  GROUND_SPAN,
  mottling,
  paving,
  plates,
  SMALL_SPAN,
  specks,
  spread,
  tile,
  turf,
  water,
} from './surfaces.ts';
import { forts, onCell, type TerrainArt } from './terrain-art.ts';

const SEDGE: Tones = ['#b4cc58', '#7c9e42', '#35583a'];
const WILLOW: Tones = ['#b0d060', '#5c9448', '#25543f'];
const MANGROVE: Tones = ['#6cc496', '#2f7c66', '#17454a'];
const WOOD: Tones = ['#9c8468', '#6a5444', '#40322f'];
const STONE: Tones = ['#bcc6b4', '#869488', '#52605f'];
const VIOLET: Tones = ['#eab8ff', '#b25cd8', '#682f9c'];
const ORANGE: Tones = ['#ffd48a', '#f08c34', '#a84a22'];

export function swamp(): TerrainArt {
  const roll = dice(5);
  const crown = (tones: Tones): string => shadow(7, 12, 64, 60) + foliage(roll, tones, 62);
  // Small and faint, so that nobody takes it for a pool.
  const puddle = (): string => {
    const shape = rounded(ragged(roll, 9, roll(24, 44), roll(14, 22), 0.45));
    const shine = line('#a4dcc0', 1.4, path('M-12,2h12M5,6h8'));
    return (
      line('#4a5636', 7, shape) + flat('#2c5a50', shape) + inside(shape, at(0.5, 3.5, 1, flat('#468e7c', shape)), shine)
    );
  };
  const marsh = (): string =>
    turf(
      roll,
      '#3c5238',
      0.55,
      faded(0.85, at(-44, -26, 1, puddle()), at(40, -4, 1, puddle()), at(-14, 36, 1, puddle())),
      strewn(roll, 7, 90, 56, () => tuft(roll, SEDGE, 12)),
    );
  return {
    pictures: {
      ground: tile(
        GROUND_SPAN,
        '#557a46',
        mottling(roll, GROUND_SPAN, 7, ['#62874a', '#4a6e46', '#5c7440'], 0.7),
        spread(roll, GROUND_SPAN, 11, () =>
          blades(roll, oneFrom(roll, ['#41643e', '#41643e', '#74984e']), roll(6, 11)),
        ),
        specks(roll, GROUND_SPAN, 12, ['#80a452', '#41603e'], 2),
      ),
      patches: [
        marsh(),
        turf(roll, '#96b44a', 0.5),
        turf(roll, '#2c6a5c', 0.5),
        marsh(),
        turf(
          roll,
          '#7ea848',
          0.5,
          strewn(roll, 30, 90, 56, () => flat('#c8e070', circle(0, 0, roll(1, 2.2)))),
        ),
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
        at(0, 50, 1.15, willow(roll, WILLOW, WOOD)),
        crown(MANGROVE) + at(6, 30, 0.6, mushroom(VIOLET, true)),
      ],
      road: tile(
        SMALL_SPAN,
        '#9c855a',
        mottling(roll, SMALL_SPAN, 5, ['#ab9464', '#8a744e'], 0.7),
        paving(
          roll,
          plates(roll, SMALL_SPAN, 7).filter(() => roll(0, 1) < 0.55),
          ['#d2cca4', '#b0a882', '#7c7050'],
          0.8,
        ),
        specks(roll, SMALL_SPAN, 8, ['#7c6846', '#8ca04e'], 2.2),
      ),
      roadside: [
        ...[15, 12].map((height) => at(0, 5, 1, tuft(roll, SEDGE, height))),
        at(0, 9, 0.8, reeds(roll, SEDGE)),
        foliage(roll, WILLOW, 11),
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
      pool: water(roll, ['#b4f5b0', '#2f9c82', '#176468']),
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
      lightColor: 'e8ffa030',
      shadeColor: '08303878',
      edgeColor: '3c3426',
      rimColor: '8cac4e',
      vergeColor: '263c2c68',
      shoreColor: 'b0e890',
      bankColor: '4a4630c0',
      motion: 'WANDER',
    },
  };
}
