import type { PNG } from 'pngjs';
import { BUILT_IN_TERRAINS, type BuiltInTerrain } from '../../../core/formats/terrains.ts';
import { cellsAcross, type TerrainPicture } from '../../../core/formats/theme/terrain-keys.ts';
import { section, type Entry, type SectionWithFiles } from '../extras.ts';
import { evenStrip } from '../strip.ts';
import { rasterise, svg } from '../vector/paint.ts';
import { desert } from './desert.ts';
import { lava } from './lava.ts';
import { meadow } from './meadow.ts';
import { night } from './night.ts';
import { snow } from './snow.ts';
import { swamp } from './swamp.ts';
import type { TerrainArt } from './terrain-art.ts';

const TERRAINS: Record<BuiltInTerrain, () => TerrainArt> = { meadow, snow, lava, desert, swamp, night };

/** What is broad and faint needs fewer pixels than what the eye rests on. */
const PIXELS_PER_CELL: Partial<Record<TerrainPicture, number>> = {
  ground: 120,
  patches: 90,
  border: 110,
  road: 128,
  pool: 96,
  tunnel: 120,
};
const USUAL_PIXELS_PER_CELL = 150;
/** Rounding channels to this step cannot be seen, and makes the files smaller. */
const CHANNEL_STEP = 3;

function pictureOf(key: TerrainPicture, content: string): PNG {
  const cells = cellsAcross(key);
  const image = rasterise(
    svg(cells * 100, content),
    Math.round(cells * (PIXELS_PER_CELL[key] ?? USUAL_PIXELS_PER_CELL)),
  );
  for (let at = 0; at < image.data.length; at += 4) {
    const alpha = image.data.readUInt8(at + 3);
    // The fainter a pixel, the less its exact colour shows.
    const step = alpha > 200 ? CHANNEL_STEP : alpha > 60 ? 5 : 17;
    for (let channel = at; channel < at + 3; channel++)
      image.data[channel] = alpha < 2 ? 0 : Math.round(image.data.readUInt8(channel) / step) * step;
    image.data[at + 3] = Math.round(alpha / CHANNEL_STEP) * CHANNEL_STEP;
  }
  return image;
}

function terrainSection(name: BuiltInTerrain): SectionWithFiles {
  const { pictures, values } = TERRAINS[name]();
  const entries = Object.entries(pictures).map(([key, frames]): Entry => {
    const images = [frames].flat().map((content) => pictureOf(key as TerrainPicture, content));
    const [first] = images;
    return [key, `${key}.png`, first && images.length === 1 ? first : evenStrip(images, 1)];
  });
  const made = section(
    `TERRAIN ${name}`,
    `terrain/${name}`,
    `The terrain ${name}. This section is Redoubt's own`,
    entries,
  );
  return { ...made, keys: { ...made.keys, ...values } };
}

export function terrainSections(): SectionWithFiles[] {
  return BUILT_IN_TERRAINS.map(terrainSection);
}
