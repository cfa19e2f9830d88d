import { basename, dirname, join } from 'node:path';
import { CONFIG_FILES, type ConfigName } from '../../core/config.ts';
import type { InstallItem, UnusedFile, Variant } from '../../core/content.ts';
import { hasErrors, refused, type Problem } from '../../core/formats/problems.ts';
import { BUILT_IN_TERRAINS } from '../../core/formats/terrains.ts';
import { looksLeftToTheme } from '../../core/games/defence/units/added-looks.ts';
import { MOD_FILE } from '../../core/mods/mod.ts';
import { readArchive } from '../content/archive/read-archive.ts';
import { checkingReaders, type Readers } from '../content/archive/read-item.ts';
import { loadCatalogue } from '../content/catalogue.ts';
import { CONFIG_NAMES, configTree, EMPTY_LAYER, isMapFile, layerOf, MANIFESTS } from '../content/config-layer.ts';
import type { ConfigReader } from '../content/config-reader.ts';
import { refusedWithError } from '../content/error-messages.ts';
import { FileTree, readText, type TreeFile } from '../content/file-tree.ts';
import { diskFile, folderTree, openTree, statOf } from '../content/folder.ts';
import { namedSectionsIn, unitsTextOf } from '../content/mod-looks.ts';
import { modsIn } from '../content/mods.ts';
import { THEME_FILE } from '../content/read-theme.ts';
import { strayFileProblems, strayFolderProblems } from '../content/stray-files.ts';
import type { ThemeLoader } from '../content/theme-loader.ts';
import { configContent, itemContent, mapContent } from './check-content.ts';

export interface CheckResult {
  problems: Problem[];
  /** What the game will use, free of file names and hashes; null when it is refused. Of several things, the first. */
  content: object | null;
  /** Only where an archive or folder holds several things. */
  items?: { kind: InstallItem['kind']; name: string; usable: boolean; content: object | null }[];
  /** Only where it holds files that the game does not read. */
  unused?: UnusedFile[];
}

/** Checks a theme, mod, config folder, config file or map, telling which it is by what it holds. */
export async function check(path: string, shippedConfig: string, themes: ThemeLoader): Promise<CheckResult> {
  try {
    const result = await checkAnything(path, shippedConfig, themes);
    return hasErrors(result.problems) && !result.items ? { ...result, content: null } : result;
  } catch (error) {
    return { problems: refusedWithError(path, error).problems, content: null };
  }
}

async function checkAnything(path: string, shippedConfig: string, themes: ThemeLoader): Promise<CheckResult> {
  const readers = checkingReaders(shippedConfig, themes);
  if (statOf(path)?.isDirectory()) {
    if (!isConfigFolder(path)) return checkArchive(path, readers);
    const { problems, variants } = loadCatalogue(shippedConfig, path, { terrains: BUILT_IN_TERRAINS });
    for (const variant of variants) problems.push(...(await themeProblems(themes, variant)));
    return { problems, content: configContent(variants[0].config) };
  }

  const file = diskFile(path);
  if ([THEME_FILE, ...MANIFESTS].includes(file.path.toLowerCase()))
    return checkAnything(dirname(path), shippedConfig, themes);
  if (isMapFile(path)) return checkMap(readers.newReader(), path);
  if (/\.(txt|ini|csv|tsv)$/i.test(path)) return checkConfigFile(readers.newReader(), file);
  return checkArchive(path, readers);
}

async function checkArchive(location: string, readers: Readers): Promise<CheckResult> {
  const { items, unused } = await readArchive({ source: { location }, tree: openTree(location) }, readers);
  const listed = items.map(({ found, name, content }) => ({
    kind: found.kind,
    name,
    usable: content !== null,
    content: content && itemContent(content),
  }));
  // A theme.ini beside a scenario.ini is read for both.
  const problems = new Map(items.flatMap((item) => item.problems).map((problem) => [JSON.stringify(problem), problem]));
  return {
    problems: [...problems.values()],
    content: listed[0]?.content ?? null,
    ...(listed.length > 1 && { items: listed }),
    ...(unused.length > 0 && { unused }),
  };
}

async function themeProblems(themes: ThemeLoader, variant: Variant): Promise<Problem[]> {
  // A player's own files are the top layer.
  const location = variant.removable ? variant.themes.at(-1) : undefined;
  return location === undefined ? [] : (await themes.loadModTheme({ location })).problems;
}

/** Any other folder is checked as a ZIP of it would be. */
function isConfigFolder(folder: string): boolean {
  const layer = layerOf(configTree(folder));
  if (layer.tree.find(MOD_FILE) ?? layer.tree.find(THEME_FILE)) return false;
  if (modsIn(folder).size > 0) return true;
  if (layer.manifests.length > 0) return false;
  if (layer.configs.size > 0 || layer.maps.length > 0) return true;
  const paths = openTree(folder).files.map(({ path }) => path.toLowerCase());
  if (paths.some((path) => path.includes(THEME_FILE) || MANIFESTS.includes(basename(path)))) return false;
  // Only misnamed or misplaced files: unless they look like a theme's, the config's warnings are the useful answer.
  const hasStrays = strayFileProblems(layer).length + strayFolderProblems(layer).length > 0;
  return hasStrays && !paths.some((path) => /\.png$|(^|\/)theme\./.test(path));
}

/** A map is read with the files beside it, for its background. */
export function readMapAt(reader: ConfigReader, path: string): ReturnType<ConfigReader['readMap']> {
  const file = diskFile(path);
  let beside = new FileTree('', [file]);
  try {
    beside = folderTree(dirname(path), { linksMayLeave: true, enters: () => false });
  } catch {
    // A crowded folder, such as Downloads, is over the limits. The map is then read without its background.
  }
  return reader.readMap(file, beside);
}

function checkMap(reader: ConfigReader, path: string): CheckResult {
  const entry = readMapAt(reader, path);
  return { problems: reader.problems, content: entry && mapContent(entry) };
}

function checkConfigFile(reader: ConfigReader, file: TreeFile): CheckResult {
  const name = guessConfigName(file);
  if (!name)
    return {
      ...refused(file.label, 'This is no config file that Redoubt knows, by its name or by what it holds.', 1),
      content: null,
    };
  const configs = new Map([[name, [file]]]);
  // Waves may name the creeps of a units.ini that lies with them.
  const folders =
    name === 'waves' || name === 'survivorWaves' ? [dirname(file.label), dirname(dirname(file.label))] : [];
  const units = folders.map((folder) => join(folder, CONFIG_FILES.units.path)).find((path) => statOf(path)?.isFile());
  if (units) configs.set('units', [diskFile(units)]);
  const { config } = reader.apply(reader.shipped, { ...EMPTY_LAYER, configs }, EMPTY_LAYER);
  if (name === 'units') {
    const themeIni = join(dirname(file.label), THEME_FILE);
    const added = namedSectionsIn(statOf(themeIni)?.isFile() ? diskFile(themeIni) : undefined);
    reader.problems.push(...unitsTextOf(reader, { configs }).flatMap((text) => looksLeftToTheme(text, added)));
  }
  return { problems: reader.problems, content: configContent(config) };
}

/** A file on its own may be called anything, such as "waves (copy).txt". */
function guessConfigName(file: TreeFile): ConfigName | undefined {
  const location = `/${file.label.replaceAll('\\', '/').toLowerCase()}`;
  const named = CONFIG_NAMES.find((name) => location.endsWith(`/${CONFIG_FILES[name].path.toLowerCase()}`));
  if (named) return named;
  const text = readText(file).toUpperCase();
  if (/\.ini$/i.test(file.path)) return closestIniConfig(text);
  if (/tower/i.test(file.path)) return 'towers';
  return /wave/i.test(file.path) || /^\W*(WAVE|REPEAT|[\d.]+[\s,;"])/m.test(text) ? 'waves' : 'towers';
}

/** The config that shares the most sections with a text. Games share section names, so keys break a tie. */
function closestIniConfig(capitals: string): ConfigName | undefined {
  const wordsLike = (pattern: RegExp): Set<string> =>
    new Set([...capitals.matchAll(pattern)].map(([, word = '']) => word));
  const [headers, keys] = [wordsLike(/\[\s*(\w+)/g), wordsLike(/\b(\w+)[ \t]*=/g)];
  const candidates = CONFIG_NAMES.map((name) => {
    const sections = Object.entries(CONFIG_FILES[name].schema ?? {}).filter(([section]) => headers.has(section));
    const ownKeys = sections.flatMap(([, types]) => Object.keys(types)).filter((key) => keys.has(key.toUpperCase()));
    return { name, sections: sections.length, keys: ownKeys.length };
  });
  return candidates.filter(({ sections }) => sections > 0).sort((a, b) => b.sections - a.sections || b.keys - a.keys)[0]
    ?.name;
}
