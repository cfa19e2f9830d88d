import { flat } from '../vector/paint.ts';
import { ellipse, paired, path, placed } from '../vector/shapes.ts';
import { at, dice, oneFrom, shadow, strewn, type Tones } from './brush.ts';
import { lair, tunnelMouth } from './openings.ts';
import { BARK, blossom, fern, fir, flowers, foliage, lilies, mushroom, tree, tuft } from './plants.ts';
import { boulders, log, pebbles } from './stones.ts';
import { blades, GROUND_SPAN, mottling, oldFloor, SMALL_SPAN, specks, spread, tile, turf, water } from './surfaces.ts';
import { forts, onCell, type TerrainArt } from './terrain-art.ts';

const GRASS: Tones = ['#a9dc5e', '#7cbf45', '#3f8236'];
const OAK: Tones = ['#b5e35a', '#4fa53c', '#1f6238'];
const PINE: Tones = ['#7fcf6a', '#2f8f4e', '#17553e'];
const AUTUMN: Tones = ['#ffe070', '#f09a2e', '#a8481f'];
const CHERRY: Tones = ['#ffe3ee', '#f79ac0', '#b0508c'];
const STONE: Tones = ['#e2e0d6', '#a9aba8', '#6f7686'];
const TOADSTOOL: Tones = ['#ff9d80', '#e8453c', '#9c2233'];

export function meadow(): TerrainArt {
  const roll = dice(1);
  const crown = (tones: Tones, fruit?: string): string => shadow(7, 12, 64, 60) + foliage(roll, tones, 62, fruit);
  const sprinkled = (colours: string[]): string =>
    strewn(roll, 26, 92, 60, () => at(0, 0, roll(0.45, 0.7), blossom(oneFrom(roll, colours))));
  const butterfly = (colour: string): string =>
    paired(flat('#3a2a30', ellipse(0, 0, 0.9, 4)), flat(colour, path('M.6,0Q3,-9 8,-6Q9,-1 4,0Q8,3 5,6Q1,6 .6,0Z')));
  return {
    pictures: {
      ground: tile(
        GROUND_SPAN,
        '#6fb043',
        mottling(roll, GROUND_SPAN, 6, ['#7cbb48', '#64a63f'], 0.6),
        spread(roll, GROUND_SPAN, 13, () => blades(roll, oneFrom(roll, ['#5a9c3b', '#5a9c3b', '#88c650']), roll(5, 9))),
        specks(roll, GROUND_SPAN, 10, ['#8cc854', '#5d9f3c'], 2),
      ),
      patches: [
        turf(roll, '#a6d455', 0.55),
        turf(roll, '#3f8c3c', 0.48),
        turf(roll, '#b9d95c', 0.5, sprinkled(['#ffffff', '#ffe873'])),
        turf(roll, '#4a9640', 0.5, sprinkled(['#c9b2ff', '#ffffff'])),
        turf(roll, '#b3b95a', 0.5, oldFloor(roll, ['#d9dcb4', '#b2bd92', '#6c9150'], 0.7)),
      ],
      scenery: [
        ...['#ffffff', '#ff8fb0', '#ffe05c', '#9fc4ff'].map((colour) => flowers(roll, GRASS, colour)),
        tuft(roll, GRASS, 18, 7),
        at(-9, -3, 1, tuft(roll, GRASS, 15)) + at(10, 7, 1, tuft(roll, GRASS, 12)),
        fern(roll, OAK, 18),
        pebbles(roll, STONE, 3) + at(12, 9, 1, tuft(roll, GRASS, 11)),
        at(-5, 6, 0.22, mushroom(TOADSTOOL)) + at(8, 11, 0.15, mushroom(TOADSTOOL)),
        log(BARK) + at(-10, 11, 1, tuft(roll, GRASS, 11)),
      ],
      border: [crown(OAK), crown(PINE), crown(OAK, '#ff5a4a'), crown(PINE), crown(OAK), crown(PINE), crown(AUTUMN)],
      road: tile(
        SMALL_SPAN,
        '#dfbc7c',
        mottling(roll, SMALL_SPAN, 5, ['#ebce92', '#d2aa6a'], 0.6),
        specks(roll, SMALL_SPAN, 9, ['#c39a5e', '#f3dda8'], 2),
        spread(roll, SMALL_SPAN, 4, () =>
          at(0, 0, roll(0.6, 1.1), flat('#b48c56', ellipse(0.5, 1.2, 5, 3.4)), flat('#efdcb0', ellipse(0, 0, 4.6, 3))),
        ),
      ),
      roadside: [
        ...[13, 16, 11].map((height) => at(0, 5, 1, tuft(roll, GRASS, height))),
        at(0, 6, 1, tuft(roll, GRASS, 17, 7)),
        fern(roll, OAK, 12),
        pebbles(roll, STONE, 2, 8),
        at(0, 5, 1, tuft(roll, GRASS, 12)) + at(4, -4, 0.8, blossom('#ffffff')),
      ],
      blocked: onCell(
        tree(roll, OAK, BARK, '#ff5a4a'),
        boulders(roll, STONE, GRASS),
        tree(roll, CHERRY),
        at(-18, -12, 0.95, fir(PINE, false)) + at(19, 6, 0.85, fir(PINE, false)),
        tree(roll, AUTUMN),
      ),
      pool: water(roll, ['#b5f0ff', '#35a5dc', '#1f78c4']),
      floating: [lilies(roll, GRASS, '#ffd0e6'), lilies(roll, GRASS)],
      tunnel: tunnelMouth(STONE, GRASS, () => fern(roll, OAK, 12)),
      entry: lair(['#a79eae', '#756c84', '#4a425c'], ['#ffd9a8', '#ff4d5e', '#7a1238'], GRASS),
      fort: forts({
        stone: ['#fffaf0', '#dcd6c8', '#948fa0'],
        roof: ['#8fd0ff', '#3a86e0', '#22499c'],
        flag: ['#fff2bf', '#ffc24b', '#d0821c'],
        roofs: 'cones',
      }),
      motes: [butterfly('#fff6d8'), butterfly('#ffb53c'), placed(0, 0, 30, flat('#ffd3e4', ellipse(0, 0, 4, 2.2)))],
    },
    values: {
      lightColor: 'fff0a040',
      shadeColor: '0c3a3070',
      edgeColor: '6b5228',
      rimColor: 'a5d65c',
      vergeColor: '2f6e2e58',
      shoreColor: 'c4f7f0',
      bankColor: 'dcc88ae0',
      motion: 'WANDER',
    },
  };
}
