import type { GameMap } from '../../core/formats/map-file.ts';
import { TERRAIN_OF_TINT, type BuiltInTerrain } from '../../core/formats/terrains.ts';
import type { Animation } from '../../core/formats/theme/keys.ts';
import { kindOfSection, type Section } from '../../core/formats/theme/sections.ts';
import type { TerrainLook } from '../../core/formats/theme/terrain-keys.ts';
import { assetsOf, namesOf, type ThemeKey, type ThemeSections } from '../../core/formats/theme/theme.ts';
import { memoize } from '../../core/memoize.ts';
import { scramble } from '../../core/play/random.ts';
import { skin, type Skin } from './skin.ts';

/** Horde scrolls, so its terrain is drawn on the stage. */
export const HORDE_TERRAIN: BuiltInTerrain = 'desert';

/** The chosen theme's terrains, the built-in ones first. */
export function terrainNames(): string[] {
  return namesOf(skin.value.sections, 'TERRAIN');
}

export function builtInTerrain(sections: ThemeSections, name: BuiltInTerrain): TerrainLook {
  return sections[`TERRAIN ${name}`] as TerrainLook;
}

export function terrainOf(sections: ThemeSections, { terrain, tint }: Pick<GameMap, 'terrain' | 'tint'>): TerrainLook {
  return (terrain && sections[`TERRAIN ${terrain}`]) || builtInTerrain(sections, TERRAIN_OF_TINT[tint]);
}

const textOf = memoize((look: TerrainLook) => JSON.stringify(look));

/** The same for two skins that draw a map's terrain alike, so that a change of towers or creeps leaves it standing. */
export function terrainIdentity(drawnWith: Skin, map: GameMap): unknown {
  return drawnWith.isComplete ? textOf(terrainOf(drawnWith.sections, map)) : drawnWith;
}

/** Most of a terrain is only ever drawn on a board's own canvas. */
function isStaged({ section, key }: ThemeKey): boolean {
  return (
    kindOfSection(section) !== 'TERRAIN' ||
    (section === `TERRAIN ${HORDE_TERRAIN}` && ['ground', 'patches', 'scenery', 'border'].includes(key)) ||
    key === 'fort' ||
    key === 'motes'
  );
}

/** What the GPU needs of some sections. */
export function stagedAnimations(sections: ThemeSections, isWanted: (section: Section) => boolean): Animation[] {
  return assetsOf<Animation>(sections, 'animation', (themeKey) => isWanted(themeKey.section) && isStaged(themeKey));
}

/** A fraction that depends only on two whole numbers and on what it is wanted for, so that nothing need be stored. */
export function chanceAt(x: number, y: number, purpose: number): number {
  return scramble(scramble(scramble(purpose + 1) + x) + y) / 2 ** 32;
}

/** The frame of a strip of variants that a fraction picks. */
export function variantOf({ ticks }: Animation, fraction: number): number {
  return Math.min(ticks.length - 1, Math.floor(fraction * ticks.length));
}
