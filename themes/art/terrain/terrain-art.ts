import type { TerrainLook, TerrainPicture } from '../../../core/formats/theme/terrain-keys.ts';
import { times } from '../strip.ts';
import { at } from './brush.ts';
import { fort, FORT_STAGES, type FortStyle } from './fort.ts';

/** Every key of a terrain's section. A list of pictures becomes a strip. */
export interface TerrainArt {
  pictures: Record<TerrainPicture, string | string[]>;
  values: Record<Exclude<keyof TerrainLook, TerrainPicture | 'extends'>, string>;
}

/** Stands things on a blocked cell, whose middle is the origin. */
export function onCell(...things: string[]): string[] {
  return things.map((thing) => at(0, 34, 1, thing));
}

export function forts(style: FortStyle): string[] {
  return times(FORT_STAGES, (stage) => fort(style, stage));
}
