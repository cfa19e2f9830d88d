import type { GameMap, Tint } from './map-file.ts';
import { quote } from './problems.ts';
import { suggestion } from './suggestion.ts';

/** Those of the default theme, and so of every theme. */
export const BUILT_IN_TERRAINS = ['meadow', 'snow', 'lava', 'desert', 'swamp', 'night'] as const;
export type BuiltInTerrain = (typeof BUILT_IN_TERRAINS)[number];

/** For a map that names no terrain, or one that the theme lacks. */
export const TERRAIN_OF_TINT: Record<Tint, BuiltInTerrain> = {
  OFF: 'meadow',
  GREEN: 'meadow',
  WHITE: 'snow',
  CYAN: 'snow',
  RED: 'lava',
  YELLOW: 'desert',
  GRAY: 'swamp',
  BLUE: 'night',
  MAGENTA: 'night',
};

/** The warning for a map whose terrain is none of the `known` ones. */
export function unknownTerrain(
  { terrain, tint }: Pick<GameMap, 'terrain' | 'tint'>,
  known: readonly string[],
): string | undefined {
  if (terrain === undefined || known.includes(terrain)) return undefined;
  const fallback = TERRAIN_OF_TINT[tint];
  return `Unless a theme adds the terrain ${quote(terrain)}, the map is drawn as ${fallback}. ${suggestion(terrain, known)}`.trim();
}
