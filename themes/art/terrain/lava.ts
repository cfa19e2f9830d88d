import { faded, flat, line } from '../vector/paint.ts';
import { circle, each, ellipse, placed, polygon } from '../vector/shapes.ts';
import { at, dice, haze, inside, ragged, rounded, shadow, solid, strewn, type Tones } from './brush.ts';
import { lair, tunnelMouth } from './openings.ts';
import { deadTree } from './plants.ts';
import { boulders, crystal, crystals, pebbles, ribs, rock, skull, volcano } from './stones.ts';
import {
  blotch,
  crackLines,
  cracks,
  GROUND_SPAN,
  mottling,
  paving,
  plates,
  SMALL_SPAN,
  specks,
  spread,
  tile,
  worn,
} from './surfaces.ts';
import { forts, onCell, type TerrainArt } from './terrain-art.ts';

const BASALT: Tones = ['#94747c', '#614a58', '#3a2a3e'];
const OBSIDIAN: Tones = ['#9a86c4', '#4c3c6e', '#281e40'];
const EMBER: Tones = ['#ffe98f', '#ff8a2a', '#c8321a'];
const CHARRED: Tones = ['#7c6268', '#46343e', '#2a1e2a'];

export function lava(): TerrainArt {
  const roll = dice(3);
  const fissure = (reach: number, width: number): string => {
    const found = cracks(roll, reach);
    const glow = haze('#ff4a14', 0.5, 0, 0, reach * 1.05) + faded(0.22, crackLines(found, '#ff5a1a', width * 3));
    return (
      glow +
      crackLines(found, '#2a141e', width * 1.6) +
      crackLines(found, '#f0501a', width) +
      crackLines(found, '#ffd04a', width * 0.38)
    );
  };
  const stain = (colour: string, opacity: number): string =>
    strewn(roll, 8, 80, 60, () => blotch(roll, colour, opacity, roll(40, 70)));
  const vent =
    haze('#ff6a1a', 0.6, 0, 0, 28, 22) +
    solid(BASALT, rounded(ragged(roll, 8, 15, 11, 0.15)), 3) +
    flat('#e8441a', ellipse(0, -1, 8.5, 5)) +
    flat('#ffd04a', ellipse(0, -0.5, 5, 2.6));
  // With no outline, neighbours run together into one shore.
  const molten = (...rocks: string[]): string => {
    const shape = rounded(ragged(roll, 14, 68, 68, 0.2));
    const cells = plates(roll, 150, 5, 0.46).filter(({ centre }) => Math.hypot(...centre) < 50);
    const skin = each(cells, (cell) => flat('#ff9420', worn(cell, 0.92)) + flat('#f96a18', worn(cell, 0.68)));
    const glow = each([22, 14, 7], (width) => faded(0.22, line('#ff5a14', width, shape)));
    return glow + flat('#ffb42a', shape) + inside(shape, skin) + rocks.join('');
  };
  const crags = (tones: Tones): string =>
    each(
      [
        [0, -30],
        [-36, 8],
        [38, 14],
        [-2, 50],
      ] as const,
      ([x, y]) => at(x + roll(-6, 6), y, 1, rock(roll, tones, roll(17, 24), roll(26, 36))),
    );
  const crust = (half: number): string => {
    const shape = polygon(ragged(roll, 6, half, half * 0.75, 0.3));
    return line('#c8321a', 7, shape) + solid(BASALT, shape, 3);
  };
  return {
    pictures: {
      ground: tile(
        GROUND_SPAN,
        '#43303c',
        paving(roll, plates(roll, GROUND_SPAN, 7, 0.46), ['#634854', '#523c48', '#3d2b38'], 0.95),
        mottling(roll, GROUND_SPAN, 5, ['#523c48', '#5a404a'], 0.65),
        specks(roll, GROUND_SPAN, 13, ['#6e525c', '#382634', '#382634'], 2.2),
        specks(roll, GROUND_SPAN, 4, ['#ff8a2a'], 1.5),
      ),
      patches: [
        fissure(125, 5),
        stain('#a8452e', 0.16),
        fissure(100, 4.4),
        stain('#8a7480', 0.14),
        stain('#21142a', 0.16) + fissure(70, 3.6),
      ],
      scenery: [
        pebbles(roll, BASALT, 4),
        pebbles(roll, OBSIDIAN, 3),
        vent,
        at(0, 2, 0.7, skull()),
        pebbles(roll, CHARRED, 3),
        fissure(24, 2.4),
        at(0, 0, 0.85, ribs()),
        haze('#ff7a1a', 0.55, 0, 0, 26) +
          each([-34, 32, 0], (lean) => placed(lean / 7, 7, lean, crystal(EMBER, 3.8, lean ? 13 : 19))),
        at(0, 12, 0.28, deadTree(CHARRED)),
        fissure(28, 2.6),
        at(0, 5, 1, rock(roll, BASALT, 12, 13)),
      ],
      border: [molten(), molten(crags(BASALT)), molten(), molten(crags(OBSIDIAN)), molten(crags(CHARRED))],
      road: tile(
        SMALL_SPAN,
        '#7a5c56',
        paving(roll, plates(roll, SMALL_SPAN, 6), ['#c9a892', '#a48676', '#7c605c'], 0.91),
        specks(roll, SMALL_SPAN, 8, ['#856862', '#c0a08c'], 1.6),
      ),
      roadside: [
        ...[9, 7, 11].map((half) => at(0, 4, 1, rock(roll, BASALT, half, half * 1.1))),
        pebbles(roll, CHARRED, 3, 9),
        haze('#ff7a1a', 0.7, 0, 0, 20) + pebbles(roll, CHARRED, 2, 7),
      ],
      blocked: onCell(
        volcano(BASALT),
        crystals(roll, EMBER, BASALT, 0.55),
        haze('#ff5a14', 0.7, 0, -16, 64, 52) + boulders(roll, BASALT),
        haze('#ff5a14', 0.7, 0, -20, 64, 56) + crystals(roll, OBSIDIAN, BASALT, 0),
      ),
      pool: tile(
        SMALL_SPAN,
        '#ffc22e',
        each(
          plates(roll, SMALL_SPAN, 5, 0.46),
          (plate) =>
            flat('#ff9420', worn(plate, 0.95)) +
            flat('#f96a18', worn(plate, 0.78)) +
            faded(roll(0, 0.9), flat('#d83c16', worn(plate, 0.52))),
        ),
        spread(roll, SMALL_SPAN, 2, () => haze('#ffe86b', 0.7, 0, 0, 44, 34)),
      ),
      floating: [
        crust(14) + at(17, 12, 1, crust(6)),
        each(
          [
            [-6, 0, 8],
            [11, 8, 5],
          ] as const,
          ([x, y, radius]) => solid(EMBER, circle(x, y, radius), 2),
        ),
      ],
      tunnel: tunnelMouth(['#d2b8a8', '#a48a80', '#6a5058'], BASALT, () => fissure(14, 2)),
      entry: lair(OBSIDIAN, ['#fff3b0', '#ff7a1a', '#a01818']),
      fort: forts({
        stone: ['#eee4e0', '#b8aeb8', '#726a88'],
        roof: ['#9ff5e4', '#22b0a8', '#136070'],
        flag: ['#fff2bf', '#ffc24b', '#d0821c'],
        roofs: 'cones',
      }),
      motes: [
        haze('#ff6a1a', 0.9, 0, 0, 10) + flat('#ffd86b', circle(0, 0, 2)),
        haze('#ff4a14', 0.8, 0, 0, 7) + flat('#ffa83a', ellipse(0, 0, 1.2, 2.4)),
        shadow(0, 0, 3),
      ],
    },
    values: {
      lightColor: 'ffc0a050',
      shadeColor: 'c8341848',
      edgeColor: '2a1620',
      rimColor: 'ff7a22',
      vergeColor: 'f0401438',
      shoreColor: 'fff08a',
      bankColor: 'ff5a1490',
      motion: 'RISE',
    },
  };
}
