import { flat, line } from '../vector/paint.ts';
import { circle, each, path, placed, star } from '../vector/shapes.ts';
import { at, dice, haze, oneFrom, shadow, solid, strewn, type Tones } from './brush.ts';
import { lair, tunnelMouth } from './openings.ts';
import { blossom, fern, flowers, foliage, lilies, mushroom, tree, tuft } from './plants.ts';
import { crystal, crystals, pebbles, standingStone } from './stones.ts';
import {
  blades,
  GROUND_SPAN,
  mottling,
  oldFloor,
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

const GRASS: Tones = ['#5fa8c0', '#3c7ca4', '#1c3868'];
const INDIGO: Tones = ['#7c9cf0', '#3c50b0', '#20246c'];
const PLUM: Tones = ['#dc9cf5', '#8a4cc4', '#43287e'];
const TEAL: Tones = ['#6ce0d0', '#238c9c', '#16466c'];
const STONE: Tones = ['#b4bce8', '#767eb4', '#464a82'];
const BARK: Tones = ['#8a78b0', '#54467c', '#322a56'];
const CYAN: Tones = ['#e0ffff', '#4ce0f0', '#2288c8'];
const ROSE: Tones = ['#ffe0fa', '#f57ce0', '#a03cb8'];
const LAMP = '#ffcf5c';

function lantern(): string {
  const post =
    line('#1a1838', 3, path('M0,8V-6')) +
    solid(['#fffbe0', LAMP, '#f09a2e'], path('M-3,-5L-4,-12H4L3,-5Z'), 1.2) +
    flat('#1a1838', path('M-6,-12L0,-17L6,-12Z'));
  return haze(LAMP, 0.6, 0, 0, 24) + post;
}

export function night(): TerrainArt {
  const roll = dice(6);
  const crown = (tones: Tones, lights?: string): string => shadow(7, 12, 64, 60) + foliage(roll, tones, 62, lights);
  const glowing = (colour: string): string =>
    haze(colour, 0.3, 0, 0, 130, 100) +
    strewn(roll, 20, 90, 58, () => haze(colour, 0.5, 0, 0, 9) + at(0, 0, roll(0.4, 0.62), blossom(colour)));
  const shards = (tones: Tones): string =>
    haze(tones[1], 0.55, 0, 0, 30) +
    each([-34, 32, 0], (lean) => placed(lean / 7, 7, lean, crystal(tones, 3.8, lean ? 13 : 19)));
  return {
    pictures: {
      ground: tile(
        GROUND_SPAN,
        '#2b4c7e',
        mottling(roll, GROUND_SPAN, 6, ['#305888', '#284274'], 0.7),
        spread(roll, GROUND_SPAN, 12, () => blades(roll, oneFrom(roll, ['#223c6c', '#3a6c9a']), roll(5, 10))),
        specks(roll, GROUND_SPAN, 8, ['#5a94c0', '#223c6c'], 1.6),
      ),
      patches: [
        turf(roll, '#3a8ca4', 0.42),
        turf(roll, '#1e2a66', 0.5),
        turf(roll, '#2f7c9c', 0.4, glowing('#8af5ff')),
        turf(roll, '#5a44a0', 0.42, glowing('#b8b0ff')),
        oldFloor(roll, ['#7c90c8', '#52689f', '#263a6c'], 0.7),
      ],
      scenery: [
        at(-5, 7, 0.25, mushroom(CYAN, true)) + at(9, 12, 0.16, mushroom(CYAN, true)),
        tuft(roll, GRASS, 18, 7),
        at(0, 0, 0.8, shards(CYAN)),
        fern(roll, TEAL, 18),
        pebbles(roll, STONE, 3),
        flowers(roll, GRASS, '#e4ecff'),
        at(4, 7, 0.22, mushroom(ROSE, true)) + at(-9, 12, 0.15, mushroom(ROSE, true)),
        at(-9, -3, 1, tuft(roll, GRASS, 15)) + at(10, 7, 1, tuft(roll, GRASS, 12)),
        fern(roll, INDIGO, 16),
      ],
      border: [crown(INDIGO), crown(PLUM), crown(TEAL), crown(INDIGO, LAMP), crown(INDIGO)],
      road: tile(SMALL_SPAN, '#5c609c', paving(roll, plates(roll, SMALL_SPAN, 8), ['#b4b8e8', '#888cc4', '#5e629e'])),
      roadside: [
        ...[13, 16, 11].map((height) => at(0, 5, 1, tuft(roll, GRASS, height))),
        pebbles(roll, STONE, 2, 8),
        foliage(roll, TEAL, 10),
        fern(roll, GRASS, 12),
        at(0, 5, 1, tuft(roll, GRASS, 14, 7)),
        at(0, 4, 1, tuft(roll, TEAL, 12)),
        pebbles(roll, STONE, 3, 9),
        at(0, 6, 0.16, mushroom(CYAN, true)),
        lantern(),
      ],
      blocked: onCell(
        crystals(roll, ROSE, STONE, 0.6),
        tree(roll, PLUM, BARK, LAMP),
        at(-8, -4, 1.1, mushroom(CYAN, true)) + at(27, 9, 0.55, mushroom(CYAN)) + at(-30, 10, 0.36, mushroom(ROSE)),
        standingStone(roll, STONE, '#5cf0ff'),
      ),
      pool: water(roll, ['#c0f4ff', '#2c8ce0', '#2a48c0']),
      floating: [
        haze('#ffd0f8', 0.5, -6, 0, 24) + lilies(roll, TEAL, '#ffe0fa'),
        haze('#ffffff', 0.5, 0, 0, 18) + flat('#ffffff', star(4, 9, 1.6)),
      ],
      tunnel: tunnelMouth(STONE, GRASS, () => fern(roll, TEAL, 12)),
      entry: lair(STONE, ['#ffd9c0', '#ff4d6e', '#7a1248']),
      fort: forts({
        stone: ['#f0f0ff', '#b8bce8', '#6c70b0'],
        roof: ['#e0b0ff', '#9450dc', '#4e2a98'],
        flag: ['#fff2bf', '#ffc24b', '#d0821c'],
        roofs: 'cones',
      }).map((fort) => haze(LAMP, 0.5, 0, 20, 92, 72) + fort),
      motes: [
        haze('#ffe86b', 0.85, 0, 0, 13) + flat('#fffbe0', circle(0, 0, 2)),
        haze('#8af5ff', 0.8, 0, 0, 10) + flat('#ffffff', circle(0, 0, 1.5)),
      ],
    },
    values: {
      lightColor: 'a8e8ff48',
      shadeColor: '120a4088',
      edgeColor: '1e2050',
      rimColor: '5c9cc8',
      vergeColor: '141c5060',
      shoreColor: 'a8f8ff',
      bankColor: '4cc8f060',
      motion: 'WANDER',
    },
  };
}
