import { entryId } from '../ini-entries.ts';
import { oneOf } from '../values.ts';
import type { KeySpec, LookOf } from './keys.ts';
import { colour } from './style-values.ts';

const picture = (frameSize: number) => ({ holds: 'animation', frameSize, required: false }) as const;
const tint = { holds: 'value', type: colour, required: false } as const;

/** A frame size is in twentieths of a cell, so it also says how large the picture is drawn. */
// prettier-ignore
export const TERRAIN_KEYS = {
  extends: { holds: 'value', type: entryId, required: false, about: 'The built-in terrain that gives every key left out' },
  ground: { ...picture(80), required: true, about: 'Open ground; a tile that repeats' },
  patches: { ...picture(64), about: 'Variants of a broad, flat patch on the ground' },
  scenery: { ...picture(14), about: 'Variants of something small on open ground, which a tower may cover' },
  border: { ...picture(32), about: "Variants of what stands round the map, and reaches a little over its edge" },
  lightColor: { ...tint, about: 'Light that dapples the ground, most at the top left' },
  shadeColor: { ...tint, about: "Shade that dapples it, and lies along the map's edge" },
  road: { ...picture(40), required: true, about: 'The surface of the road; a tile that repeats' },
  edgeColor: { ...tint, about: 'The line round roads and pools, and the course of a tunnel' },
  rimColor: { ...tint, about: 'The lit rim outside that line' },
  vergeColor: { ...tint, about: 'The ground beside the road' },
  roadside: { ...picture(10), about: 'Variants of what lines roads and pools' },
  blocked: { ...picture(30), required: true, about: 'Variants of what stands on a blocked cell' },
  pool: { ...picture(40), about: 'Water or the like, for joined blocked cells; a tile that repeats' },
  shoreColor: { ...tint, about: 'The shallows of a pool, and its ripples' },
  bankColor: { ...tint, about: 'The ground beside a pool' },
  floating: { ...picture(14), about: 'Variants of what lies on a pool' },
  tunnel: { ...picture(32), about: "A tunnel's mouth, from above, for a creep that enters to the right" },
  entry: { ...picture(32), about: 'Where creeps come from' },
  fort: { ...picture(38), required: true, about: 'The exit: whole in the first frame, ever more damaged, and fallen in the last' },
  motes: { ...picture(6), about: 'Variants of what moves in the air' },
  motion: { holds: 'value', type: oneOf('FALL', 'RISE', 'BLOW', 'WANDER'), required: false, about: 'How the motes move' },
} as const satisfies Record<string, KeySpec>;

export type TerrainLook = LookOf<typeof TERRAIN_KEYS>;
export type TerrainPicture = {
  [Key in keyof typeof TERRAIN_KEYS]: (typeof TERRAIN_KEYS)[Key] extends { holds: 'animation' } ? Key : never;
}[keyof typeof TERRAIN_KEYS];

/** How many cells across a picture is drawn. */
export function cellsAcross(key: TerrainPicture): number {
  return TERRAIN_KEYS[key].frameSize / 20;
}
