import { join } from 'node:path';
import { CONFIG_FILES, type Config } from '../../core/config.ts';
import { STANDARD_VARIANT, type Catalogue, type Variant } from '../../core/content.ts';
import { parseScenarioFile, SCENARIO_FILE } from '../../core/formats/scenario.ts';
import { tidyName } from '../../core/formats/values.ts';
import { hashOf } from '../../core/play/hash.ts';
import { UserError } from '../../core/user-error.ts';
import type { Assets } from './assets.ts';
import { CONFIG_NAMES, configTree, layerOf, scenarioRoot, SCENARIOS_FOLDER, type Layer } from './config-layer.ts';
import { ConfigReader, type LastGood, type MergedConfig } from './config-reader.ts';
import { FileTree } from './file-tree.ts';
import { listFolder, openTree, statOf } from './folder.ts';
import { contentsHint } from './missing-file.ts';
import { THEME_FILE } from './read-theme.ts';
import { strayFolderProblems } from './stray-files.ts';
import { refusedWithError } from './error-messages.ts';

export interface LoadedCatalogue extends Catalogue {
  assets: Assets;
  lastGood: LastGood;
}

export const EMPTY_LAYER = layerOf(new FileTree('', []));

export function shippedReader(shippedFolder: string, lastGood?: LastGood, terrains?: readonly string[]): ConfigReader {
  return new ConfigReader(layerOf(configTree(shippedFolder)), lastGood, terrains);
}

/** Every config, map and scenario: the shipped ones, overridden by those in the player's folder. */
export function loadCatalogue(
  shippedFolder: string,
  playerFolder: string | null,
  lastGood?: LastGood,
  terrains?: readonly string[],
): LoadedCatalogue {
  const reader = shippedReader(shippedFolder, lastGood, terrains);
  const open = (location: string | null | undefined, tree: (location: string) => FileTree): Layer | undefined => {
    try {
      return location ? layerOf(tree(location)) : undefined;
    } catch (error) {
      reader.problems.push(...refusedWithError(location ?? '', error).problems);
      return undefined;
    }
  };

  const player = open(playerFolder, configTree);
  const base = reader.apply(reader.shipped, player ?? EMPTY_LAYER);
  if (player) reader.problems.push(...strayFolderProblems(player));
  const standard = variantOf(base, reader.shipped, {
    id: STANDARD_VARIANT,
    name: 'Normal',
    description: null,
    builtIn: true,
    removable: false,
  });
  const [ours, theirs] = [scenariosIn(shippedFolder), scenariosIn(playerFolder)];
  const scenarios = [...new Set([...ours.keys(), ...theirs.keys()])].flatMap((id) => {
    const [shipped, own] = [open(ours.get(id), openScenario), open(theirs.get(id), openScenario)];
    return shipped || own ? [scenarioVariant(reader, base, id, shipped, own)] : [];
  });
  const { problems, fallbacks, assets } = reader;
  return { variants: [standard, ...scenarios], problems, fallbacks, assets, lastGood: reader.lastGood };
}

export function scenarioId(name: string): string {
  const id = name
    .replace(/\.zip$/i, '')
    .normalize()
    .toLowerCase();
  return id === STANDARD_VARIANT ? `${id} scenario` : id;
}

/** Each scenario's folder or ZIP, by id. */
export function scenariosIn(configFolder: string | null): Map<string, string> {
  const name =
    configFolder === null
      ? undefined
      : listFolder(configFolder).find((entry) => entry.toLowerCase() === SCENARIOS_FOLDER);
  if (configFolder === null || name === undefined) return new Map();
  const folder = join(configFolder, name);
  const isScenario = (entry: string): boolean =>
    /\.zip$/i.test(entry) || statOf(join(folder, entry))?.isDirectory() === true;
  return new Map(
    listFolder(folder)
      .filter(isScenario)
      .map((entry) => [scenarioId(entry), join(folder, entry)]),
  );
}

export function openScenario(location: string): FileTree {
  const tree = openTree(location);
  const root = scenarioRoot(tree) ?? (statOf(location)?.isDirectory() ? tree : undefined);
  if (!root)
    throw new UserError(
      `There is no ${SCENARIO_FILE} or config file in it. ${contentsHint(tree, SCENARIO_FILE)}`.trim(),
    );
  return root;
}

/** The scenario that an archive holds. One that holds a theme as well is a theme. */
export function scenarioIn(archive: FileTree): FileTree | undefined {
  return archive.rootedAt(THEME_FILE) ? undefined : scenarioRoot(archive);
}

export function scenarioVariant(
  reader: ConfigReader,
  base: MergedConfig,
  id: string,
  shipped?: Layer,
  own?: Layer,
): Variant {
  const withShipped = (merged: MergedConfig): MergedConfig =>
    shipped ? reader.apply(merged, shipped, EMPTY_LAYER) : merged;
  const merged = reader.apply(withShipped(base), own ?? EMPTY_LAYER, shipped ?? EMPTY_LAYER);
  const file = own?.scenario ?? shipped?.scenario;
  const info = file && reader.read(file, (text) => parseScenarioFile(file.label, text));
  const name = info?.name ?? id.replace(/^./, (letter) => letter.toUpperCase());
  return variantOf(merged, withShipped(reader.shipped), {
    id,
    name,
    description: info?.description ?? null,
    builtIn: shipped !== undefined,
    removable: own !== undefined && !(shipped && isCopyOf(own.tree, shipped.tree)),
  });
}

function isCopyOf(copy: FileTree, original: FileTree): boolean {
  return copy.files.every((file) => {
    const other = original.find(file.path);
    return other?.size === file.size && other.read().equals(file.read());
  });
}

function variantOf(
  merged: MergedConfig,
  unmodded: MergedConfig,
  about: Pick<Variant, 'id' | 'name' | 'description' | 'builtIn' | 'removable'>,
): Variant {
  return { ...about, name: tidyName(about.name), ...merged, mods: modsOf(merged.config, unmodded.config) };
}

/** Hashes only what was changed, so that a mod keeps its records when a release adds keys or a comment is edited. */
function modsOf(config: Config, unmodded: Config): Variant['mods'] {
  const mods: Variant['mods'] = {};
  for (const name of CONFIG_NAMES) {
    if (hashOf(config[name]) === hashOf(unmodded[name])) continue;
    const before = new Set(settingsOf(unmodded[name]));
    mods[name] = hashOf(
      CONFIG_FILES[name].schema
        ? settingsOf(config[name])
            .filter((line) => !before.has(line))
            .sort()
        : config[name],
    );
  }
  return mods;
}

function settingsOf(ini: object): string[] {
  return Object.entries(ini).flatMap(([section, keys]: [string, unknown]) =>
    Object.entries(keys ?? {}).map(([key, value]) => `${section}.${key}=${JSON.stringify(value)}`),
  );
}
