import { join } from 'node:path';
import { CONFIG_FILES, type Config } from '../../core/config.ts';
import { STANDARD_VARIANT, type Variant } from '../../core/content.ts';
import { inputsOf } from '../../core/formats/config-file.ts';
import { problemAt } from '../../core/formats/problems.ts';
import { parseScenarioFile, SCENARIO_FILE } from '../../core/formats/scenario.ts';
import { idOfSection, kindOfSection } from '../../core/formats/theme/sections.ts';
import { keysOf } from '../../core/formats/text.ts';
import { tidyName } from '../../core/formats/values.ts';
import { withModLooks } from '../../core/games/defence/units/added-looks.ts';
import { ofAllGames } from '../../core/games/index.ts';
import { gamesChanged } from '../../core/mods/games-changed.ts';
import { parseModFile, type ModFile } from '../../core/mods/mod-file.ts';
import { CAMPAIGN, emptyMod, MOD_FILE } from '../../core/mods/mod.ts';
import { UserError } from '../../core/user-error.ts';
import { changesFrom, plainOf } from './config-changes.ts';
import {
  CONFIG_NAMES,
  EMPTY_LAYER,
  layerOf,
  MOD_FOLDERS,
  modRoot,
  SCENARIOS_FOLDER,
  type Layer,
} from './config-layer.ts';
import type { ConfigReader, MergedConfig } from './config-reader.ts';
import type { FileTree, TreeFile } from './file-tree.ts';
import { listFolder, openTree, statOf } from './folder.ts';
import { contentsHint } from './missing-file.ts';
import { ModFileReader } from './mod-files.ts';
import { namedSectionsIn, unitsTextOf } from './mod-looks.ts';
import { THEME_FILE } from './read-theme.ts';
import { strayFileProblems } from './stray-files.ts';

/** Finds and reads mods. A scenario is a mod with no missions. */

/** A mod's files, and the folder or ZIP that they came from. */
export interface ModLayer extends Layer {
  location: string;
}

export interface ReadMod {
  variant: Variant;
  /** The files that neither a config nor mod.ini accounts for. The theme's and the maps' pictures are among them. */
  unread: TreeFile[];
}

/** From the name of its folder or ZIP. Records are kept under it. */
export function modId(name: string): string {
  const id = name
    .replace(/\.zip$/i, '')
    .normalize()
    .toLowerCase();
  return id === STANDARD_VARIANT ? `${id} scenario` : id;
}

/** Released versions had no campaign, so a scenario of that name is not meant to lie over it. */
export function scenarioId(name: string): string {
  const id = modId(name);
  return id === CAMPAIGN ? `${id} scenario` : id;
}

/** Every folder or ZIP that may be a mod, with its id. Of two with one id, the later is the one that is read. */
export function modLocations(configFolder: string | null): [id: string, location: string][] {
  if (configFolder === null) return [];
  const names = listFolder(configFolder);
  const idOf = (folder: string, entry: string): string =>
    folder.toLowerCase() === SCENARIOS_FOLDER ? scenarioId(entry) : modId(entry);
  const found = MOD_FOLDERS.flatMap((wanted) => names.find((name) => name.toLowerCase() === wanted) ?? []).flatMap(
    (name) =>
      listFolder(join(configFolder, name))
        .map((entry): [string, string] => [idOf(name, entry), join(configFolder, name, entry)])
        .filter(([, location]) => /\.zip$/i.test(location) || statOf(location)?.isDirectory()),
  );
  // A mod's folder is what its author edits, so a ZIP that was packed beside it must not hide it.
  const rank = ([, location]: [string, string]): number => Number(statOf(join(location, MOD_FILE)) !== undefined);
  return found.toSorted((a, b) => rank(a) - rank(b));
}

/** Each mod's folder or ZIP, by id. */
export function modsIn(configFolder: string | null): Map<string, string> {
  return new Map(modLocations(configFolder));
}

export function openMod(location: string): FileTree {
  const tree = openTree(location);
  const root = modRoot(tree) ?? (statOf(location)?.isDirectory() ? tree : undefined);
  if (root) return root;
  throw new UserError(
    `There is no ${MOD_FILE}, ${SCENARIO_FILE} or config file in it. ${contentsHint(tree, MOD_FILE, SCENARIO_FILE)}`.trim(),
  );
}

export function modLayerOf(tree: FileTree, location: string): ModLayer {
  return { ...layerOf(tree), location };
}

/** Lays a mod over `base`. A player's own files may lie over a shipped mod of the same id. */
export function readMod(
  reader: ConfigReader,
  base: MergedConfig,
  id: string,
  { shipped, own }: { shipped?: ModLayer | undefined; own?: ModLayer | undefined },
): ReadMod {
  const layers = [own, shipped].filter((layer) => layer !== undefined);
  const added = layers.flatMap(({ tree }) => namedSectionsIn(tree.find(THEME_FILE)));
  const terrains = added.filter((section) => kindOfSection(section) === 'TERRAIN').map(idOfSection);
  const withShipped = (merged: MergedConfig): MergedConfig =>
    shipped ? reader.apply(merged, shipped, EMPTY_LAYER, terrains) : merged;
  const below = withShipped(base);
  const isPlain = CONFIG_NAMES.every((name) => base.config[name] === reader.shipped.config[name]);
  const unmodded = isPlain ? below : withShipped(reader.shipped);
  const merged = reader.apply(below, own ?? EMPTY_LAYER, shipped ?? EMPTY_LAYER, terrains);
  const unitFiles = layers.flatMap((layer) => unitsTextOf(reader, layer));
  const withLooks = (entries: Config['units']): ReturnType<typeof withModLooks> =>
    reader.cache.get(`looks of ${id}`, [entries, JSON.stringify([unitFiles, added])], () =>
      withModLooks(entries, unitFiles, added),
    );
  const { entries: units, problems } = withLooks(merged.config.units);
  reader.problems.push(...problems);
  const files = new ModFileReader(
    reader,
    layers.map(({ tree }) => tree),
    merged,
  );
  const manifest = lacksUnits(reader, layers) ? null : readManifest(reader, layers, merged, files);
  const { id: key, name: written, description = null, ...mod } = manifest ?? {};
  const name = tidyName(written ?? id.replace(/^./, (letter) => letter.toUpperCase()));

  // While mod.ini cannot be read, there is no telling which files it names, but it names no other INI.
  const unreadIn = ({ unread, tree }: Layer): TreeFile[] =>
    (!manifest && tree.find(MOD_FILE) ? unread.filter(({ path }) => /\.ini\b/i.test(path)) : unread).filter(
      (file) => !files.used.has(file) && file !== tree.find(THEME_FILE),
    );
  if (own) reader.problems.push(...strayFileProblems({ ...own, unread: unreadIn(own) }));
  const themes = layers.flatMap(({ tree, location }) => (tree.find(THEME_FILE) ? location : [])).reverse();
  const changed = gamesChanged(base, merged);
  // Without this, a mod of pictures or music alone could be played nowhere.
  const isOnlyLooks = !mod.missions?.length && (themes.length > 0 || Boolean(mod.music));
  const ownUnits = merged.config.units === below.config.units ? undefined : own;
  const plainUnits = base.config.units === reader.shipped.config.units ? null : unitsOver(reader, unmodded, ownUnits);
  const plain = plainUnits && plainOf(unmodded.config, merged.config, plainUnits);
  const variant: Variant = {
    id,
    name,
    description,
    builtIn: shipped !== undefined,
    removable: own !== undefined && !(shipped && isCopyOf(own.tree, shipped.tree)),
    ...merged,
    config: { ...merged.config, units },
    mods: changesFrom(unmodded.config, merged.config),
    plain: plain ? { ...plain, units: withLooks(plain.units).entries } : undefined,
    games: changed.length === 0 && isOnlyLooks ? keysOf(ofAllGames('modes')) : changed,
    themes,
    source: own ? { location: own.location, isFolder: statOf(own.location)?.isDirectory() ?? false } : null,
    mod: { ...emptyMod(progressKey(key ?? name.toLowerCase(), shipped !== undefined)), ...mod },
  };
  return { variant, unread: layers.flatMap(unreadIn) };
}

/** A layer's units over another config than the one that it was read for. Null if they need what that one lacks. */
function unitsOver(reader: ConfigReader, { config }: MergedConfig, layer?: Layer): Config['units'] | null {
  const [source] = layer ? unitsTextOf(reader, layer) : [];
  if (!source) return config.units;
  const spec = CONFIG_FILES.units;
  const layers = { shipped: reader.shipped.config.units, below: config.units, config };
  return reader.cache.get(source.file, [source.text, ...inputsOf(spec, layers)], () =>
    spec.parse(source.file, source.text, layers),
  ).value;
}

/** An exported copy of the campaign must not earn or spend the stars of the real one. */
function progressKey(written: string, isShipped: boolean): string {
  return written === CAMPAIGN && !isShipped ? `copy of ${CAMPAIGN}` : written;
}

/** Every mission would then have errors about the units, which would bury the real one. */
function lacksUnits({ fallbacks }: ConfigReader, layers: readonly Layer[]): boolean {
  const isBroken = ({ label }: TreeFile): boolean =>
    fallbacks.some(({ file, to }) => file === label && to === 'defaults');
  return layers.some(({ tree, configs }) => tree.find(MOD_FILE) && configs.get('units')?.some(isBroken));
}

function readManifest(
  reader: ConfigReader,
  layers: readonly Layer[],
  { config }: MergedConfig,
  files: ModFileReader,
): Partial<ModFile> | null {
  const mod = layers.map(({ tree }) => tree.find(MOD_FILE)).find(Boolean);
  const scenario = layers.map(({ tree }) => tree.find(SCENARIO_FILE)).find(Boolean);
  // Without this it would pass for a scenario, and lose its missions.
  const misnamed = layers.flatMap(({ unread }) => unread).find(({ path }) => /^mod\.ini\.(txt|ini|rtf)$/i.test(path));
  if (!mod && misnamed)
    reader.problems.push(
      problemAt(misnamed.label, 1, 'error', `Rename this file to ${MOD_FILE}, and keep it as plain text.`),
    );
  if (mod && scenario)
    reader.problems.push(
      problemAt(scenario.label, 1, 'warning', `This file is ignored, because ${MOD_FILE} is there too.`),
    );
  if (mod) return reader.read(mod, (text) => parseModFile(mod.label, text, config, files));
  return scenario ? reader.read(scenario, (text) => parseScenarioFile(scenario.label, text)) : null;
}

function isCopyOf(copy: FileTree, original: FileTree): boolean {
  return copy.files.every((file) => {
    const other = original.find(file.path);
    return other?.size === file.size && other.read().equals(file.read());
  });
}
