import { STANDARD_VARIANT, type Catalogue, type Variant } from '../../core/content.ts';
import { looksLeftToTheme } from '../../core/games/defence/units/added-looks.ts';
import { emptyMod } from '../../core/mods/mod.ts';
import type { Assets } from './assets.ts';
import { changesFrom, plainOf } from './config-changes.ts';
import { configTree, EMPTY_LAYER, layerOf } from './config-layer.ts';
import { ConfigReader, type EarlierPass } from './config-reader.ts';
import { refusedWithError } from './error-messages.ts';
import type { FileTree } from './file-tree.ts';
import { unitsTextOf } from './mod-looks.ts';
import { modLayerOf, modLocations, modsIn, openMod, readMod, type ModLayer } from './mods.ts';
import { hiddenModProblems, strayFileProblems, strayFolderProblems } from './stray-files.ts';

export interface LoadedCatalogue extends Catalogue, EarlierPass {
  assets: Assets;
}

export function shippedReader(
  shippedFolder: string,
  earlier?: EarlierPass,
  terrains?: readonly string[],
): ConfigReader {
  return new ConfigReader(layerOf(configTree(shippedFolder)), earlier, terrains);
}

interface CatalogueOptions {
  earlier?: EarlierPass | undefined;
  /** If given, a map that names another terrain gets a warning, and so does a look that is left to the chosen theme. */
  terrains?: readonly string[];
  /** One that is not installed, which is read as if it were. */
  extraMod?: [id: string, location: string] | undefined;
  /** If given, no mods are read but those with these ids. */
  only?: readonly string[] | undefined;
}

/** Every config, map and mod: the shipped ones, overridden by those in the player's folder. */
export function loadCatalogue(
  shippedFolder: string,
  playerFolder: string | null,
  { earlier, terrains, extraMod, only }: CatalogueOptions = {},
): LoadedCatalogue {
  const reader = shippedReader(shippedFolder, earlier, terrains);
  const open = (location: string | null | undefined, tree: (location: string) => FileTree): ModLayer | undefined => {
    try {
      return location ? modLayerOf(tree(location), location) : undefined;
    } catch (error) {
      reader.problems.push(...refusedWithError(location ?? '', error).problems);
      return undefined;
    }
  };

  const player = open(playerFolder, configTree);
  const base = reader.apply(reader.shipped, player ?? EMPTY_LAYER);
  if (player) reader.problems.push(...strayFileProblems(player), ...strayFolderProblems(player));
  if (player && terrains)
    reader.problems.push(...unitsTextOf(reader, player).flatMap((units) => looksLeftToTheme(units)));
  const { config: shippedConfig } = reader.shipped;
  const standard: Variant = {
    id: STANDARD_VARIANT,
    name: 'Normal',
    description: null,
    builtIn: true,
    removable: false,
    ...base,
    mods: changesFrom(shippedConfig, base.config),
    plain:
      base.config.units === shippedConfig.units ? undefined : plainOf(shippedConfig, base.config, shippedConfig.units),
    games: [],
    themes: [],
    source: null,
    mod: emptyMod(STANDARD_VARIANT),
  };
  const locations = player ? modLocations(playerFolder) : [];
  reader.problems.push(...hiddenModProblems(locations));
  const [ours, theirs] = [modsIn(shippedFolder), new Map(extraMod ? [...locations, extraMod] : locations)];
  const ids = [...new Set([...ours.keys(), ...theirs.keys()])].filter((id) => only?.includes(id) ?? true);
  const mods = ids.flatMap((id) => {
    const [shipped, own] = [open(ours.get(id), openMod), open(theirs.get(id), openMod)];
    return shipped || own ? [readMod(reader, base, id, { shipped, own }).variant] : [];
  });
  const { problems, fallbacks, assets, lastGood, cache } = reader;
  return { variants: [standard, ...mods], problems, fallbacks, assets, lastGood, cache };
}
