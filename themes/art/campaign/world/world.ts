/** The campaign's world map. The game draws the missions' markers and names over it. */
import { Resvg } from '@resvg/resvg-js';
import sharp from 'sharp';
import { picture } from '../../screens/brush.ts';
import { BUG_STAMPS } from '../../screens/bugs.ts';
import { at, dice, haze, type Tones } from '../../terrain/brush.ts';
import { flat } from '../../vector/paint.ts';
import { circle, each } from '../../vector/shapes.ts';
import type { Part } from '../part.ts';
import { ship } from './buildings.ts';
import { points } from './geometry.ts';
import { ground } from './ground.ts';
import { growth, PLANT_STAMPS } from './growth.ts';
import { landmarks } from './landmarks.ts';
import { anywhere, HEIGHT, isLand, regionAt, WIDTH } from './layout.ts';
import { billows } from './mountains.ts';
import { sea } from './sea.ts';
import { compassRose, serpent } from './wonders.ts';

const CLOUD: Tones = ['#ffffff', '#f4faff', '#b8d4f4'];
const JPEG_QUALITY = 72;

/** Mist over the swamp, fireflies in the forest and sparks over the ash. */
function air(): string {
  const roll = dice(41);
  const mist = each(points('130,470 330,300 250,660 380,470 120,600'), ([x, y]) => haze('#e0ffe0', 0.3, x, y, 120, 30));
  const motes = each(anywhere(620, roll).filter(isLand), (point) => {
    const { name } = regionAt(point);
    if (name !== 'night' && name !== 'ash') return '';
    return haze(name === 'night' ? '#d8ff8a' : '#ff7a2a', 0.55, ...point, 10) + flat('#fff6c0', circle(...point, 1.6));
  });
  return mist + motes;
}

function cloud(): string {
  const roll = dice(7);

  return billows(roll, CLOUD, '170,1088 130,1080 90,1072 50,1064 10,1050 0,1030', 34, 60);
}

function worldMap(): Promise<Buffer> {
  const placed = landmarks();
  const farToNear = [...placed, ...growth(placed)].toSorted((a, b) => a.foot[1] - b.foot[1]);
  const drawing = picture(
    WIDTH,
    HEIGHT,
    PLANT_STAMPS + BUG_STAMPS,
    sea(),
    at(120, 112, 1, compassRose()),
    at(930, 1058, 0.62, ship()),
    at(1810, 632, 0.9, serpent()),
    ground(),
    each(farToNear, (thing) => thing.picture),
    air(),
    cloud(),
  );
  const { pixels } = new Resvg(drawing, { font: { loadSystemFonts: false } }).render();
  return sharp(pixels, { raw: { width: WIDTH, height: HEIGHT, channels: 4 } })
    .jpeg({ quality: JPEG_QUALITY, mozjpeg: true })
    .toBuffer();
}

export const WORLD: Part = { path: 'world.jpg', sections: [], files: async () => [['world.jpg', await worldMap()]] };
