import { entryId } from '../ini-entries.ts';
import { oneOf } from '../values.ts';
import type { KeySpec, LookOf } from './keys.ts';
import { colour } from './style-values.ts';

const picture = (frameSize: number) => ({ holds: 'animation', frameSize, required: false }) as const;
const tint = { holds: 'value', type: colour, required: false } as const;

/** A frame size is in twentieths of a cell, so it also says how large the picture is drawn. */
// prettier-ignore
export const TERRAIN_KEYS = {
  extends: { holds: 'value', type: entryId, required: false, about: 'The built-in terrain to inherit missing keys from' },
  ground: { ...picture(80), required: true, about: 'A repeating tile for open ground' },
  patches: { ...picture(64), about: 'Broad, flat patches on the ground' },
  scenery: { ...picture(14), about: 'Small objects on open ground, which towers can be built over' },
  border: { ...picture(32), about: 'Objects that surround the map and overlap its edge a little' },
  lightColor: { ...tint, about: 'The colour of the patches of light on the ground, which are strongest at the top left' },
  shadeColor: { ...tint, about: "The colour of the shadows on the ground and along the map's edge" },
  road: { ...picture(40), required: true, about: 'A repeating tile for the road' },
  edgeColor: { ...tint, about: 'The colour of the outline of roads and pools, and of the line that marks a tunnel' },
  rimColor: { ...tint, about: 'The colour of the highlight just outside the outline of roads and pools' },
  vergeColor: { ...tint, about: 'The colour of the ground beside the road' },
  roadside: { ...picture(10), about: 'Objects along the edges of roads and pools' },
  blocked: { ...picture(30), required: true, about: 'Objects that stand on blocked cells' },
  pool: { ...picture(40), about: 'A repeating tile, such as water, that fills adjacent blocked cells' },
  shoreColor: { ...tint, about: "The colour of a pool's shallows and ripples" },
  bankColor: { ...tint, about: 'The colour of the ground beside a pool' },
  floating: { ...picture(14), about: 'Objects that float on a pool' },
  tunnel: { ...picture(32), about: "A tunnel's mouth, seen from above. Draw it for a creep that walks in from left to right" },
  entry: { ...picture(32), about: 'The entry that creeps come out of' },
  fort: { ...picture(38), required: true, about: 'The fort at the exit. It is intact in the first frame, more damaged in each later one, and destroyed in the last' },
  motes: { ...picture(6), about: 'Particles in the air, such as snowflakes' },
  motion: { holds: 'value', type: oneOf('FALL', 'RISE', 'BLOW', 'WANDER'), required: false, about: 'How the particles in the air move' },
} as const satisfies Record<string, KeySpec>;

export type TerrainLook = LookOf<typeof TERRAIN_KEYS>;
export type TerrainPicture = {
  [Key in keyof typeof TERRAIN_KEYS]: (typeof TERRAIN_KEYS)[Key] extends { holds: 'animation' } ? Key : never;
}[keyof typeof TERRAIN_KEYS];

/** How many cells across a picture is drawn. */
export function cellsAcross(key: TerrainPicture): number {
  return TERRAIN_KEYS[key].frameSize / 20;
}
