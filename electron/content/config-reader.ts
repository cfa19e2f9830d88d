import { posix } from 'node:path';
import { CONFIG_FILES, type Config, type ConfigName } from '../../core/config.ts';
import type { Fallback, MapEntry } from '../../core/content.ts';
import { inputsOf, type ConfigFile, type Layers } from '../../core/formats/config-file.ts';
import { LIMITS, megabytes } from '../../core/formats/limits.ts';
import { parseMapFile } from '../../core/formats/map-file.ts';
import {
  formatProblem,
  problemAt,
  ProblemLog,
  quote,
  refused,
  type Parsed,
  type Problem,
} from '../../core/formats/problems.ts';
import { linesOf } from '../../core/formats/text.ts';
import { tidyName } from '../../core/formats/values.ts';
import { UserError } from '../../core/user-error.ts';
import { addAsset, digest, type Assets } from './assets.ts';
import { CONFIG_NAMES, isMapFile, type Layer } from './config-layer.ts';
import { describeError } from './error-messages.ts';
import { normalisePath, readText, readTextBytes, stemOf, type FileTree, type TreeFile } from './file-tree.ts';
import { imageHeader, oversize, whyNoImage } from './images.ts';
import { missingFileHint } from './missing-file.ts';
import { ParseCache } from './parse-cache.ts';

/** The config after some layers have been applied. */
export interface MergedConfig {
  config: Config;
  maps: MapEntry[];
  files: Record<ConfigName, string[]>;
}

/** The text that each file had when it last loaded, by label. */
type LastGood = Map<string, string>;

/** What one pass leaves for the next. */
export interface EarlierPass {
  lastGood: LastGood;
  cache: ParseCache;
}

/** One pass over the config folders, which gathers every problem on the way. */
export class ConfigReader {
  readonly problems: Problem[] = [];
  readonly fallbacks: Fallback[] = [];
  readonly assets: Assets = new Map();
  readonly lastGood: LastGood = new Map();
  readonly cache: ParseCache;
  private shippedConfig: MergedConfig | undefined;
  private readonly earlier: LastGood | undefined;

  constructor(
    private readonly shippedLayer: Layer,
    earlier?: EarlierPass,
    /** If given, a map that names another terrain gets a warning. */
    private readonly terrains?: readonly string[],
  ) {
    this.earlier = earlier?.lastGood;
    this.cache = new ParseCache(earlier?.cache);
  }

  /** Read on first use, since a map by itself does without it. */
  get shipped(): MergedConfig {
    return (this.shippedConfig ??= this.readShipped());
  }

  private readShipped(): MergedConfig {
    const { shippedLayer } = this;
    const config: Record<string, unknown> = {};
    const files: Record<string, string[]> = {};
    for (const name of CONFIG_NAMES) {
      const spec: ConfigFile<unknown> = CONFIG_FILES[name];
      const file = shippedLayer.configs.get(name)?.[0];
      config[name] = file && this.readConfig(file, spec, { config });
      files[name] = [`shipped ${spec.path}`];
      if (config[name]) continue;
      throw new UserError(
        `Redoubt's own ${spec.path} is missing or damaged; install the game again.\n${this.problems.map(formatProblem).join('\n')}`,
      );
    }
    return {
      config: config as Config,
      files,
      maps: this.mapsOf(shippedLayer).map((entry) => ({ ...entry, standard: true })),
    };
  }

  /**
   * Applies a layer on top of a config. Unchanged copies of the files in `original` are skipped. Its maps may name
   * `addedTerrains` too.
   */
  apply(
    below: MergedConfig,
    layer: Layer,
    original = this.shippedLayer,
    addedTerrains: readonly string[] = [],
  ): MergedConfig {
    const config: Record<string, unknown> = { ...below.config };
    const files = { ...below.files };
    for (const name of CONFIG_NAMES) {
      const candidates = layer.configs.get(name) ?? [];
      const spec: ConfigFile<unknown> = CONFIG_FILES[name];
      const file = this.choose(candidates, original.configs.get(name)?.[0]);
      const layers = { shipped: this.shipped.config[name], below: config[name], config };
      const value = file && this.readConfig(file, spec, layers);
      if (!file || !value) continue;
      config[name] = value;
      files[name] = [...(spec.schema ? files[name] : []), file.label];
    }
    const maps = new Map(below.maps.map((entry) => [entry.id, entry]));
    for (const entry of this.mapsOf(layer, addedTerrains)) maps.set(entry.id, laidOver(maps.get(entry.id), entry));
    return { config: config as Config, files, maps: [...maps.values()] };
  }

  private readConfig(file: TreeFile, spec: ConfigFile<unknown>, layers: Layers<unknown>): unknown {
    return this.read(file, (text) => spec.parse(file.label, text, layers), inputsOf(spec, layers));
  }

  /**
   * Reads a text file. If it has errors, its last good text is used, or else null is returned. Given `inputs`, which are
   * all else that `parse` depends on, an unchanged file is not parsed again.
   */
  read<T>(file: TreeFile, parse: (text: string) => Parsed<T>, inputs?: readonly unknown[]): T | null {
    const once = <Result>(content: string, work: () => Result): Result =>
      inputs ? this.cache.get(file.label, [content, ...inputs], work) : work();
    let parsed: Parsed<T> & { text?: string };
    try {
      const bytes = readTextBytes(file);
      parsed = once(digest(bytes), () => parseFile({ ...file, read: () => bytes }, parse));
    } catch (error) {
      parsed = refused(file.label, describeError(error), 1);
    }
    this.problems.push(...parsed.problems);
    const good = parsed.value === null ? this.earlier?.get(file.label) : parsed.text;
    if (good !== undefined) this.lastGood.set(file.label, good);
    if (parsed.value !== null) return parsed.value;
    // The last good text may itself name something that another file no longer has.
    const fallback = good === undefined ? null : once(good, () => parse(good).value);
    this.fallbacks.push({ file: file.label, to: fallback === null ? 'defaults' : 'lastGood' });
    return fallback;
  }

  private choose(candidates: TreeFile[], original: TreeFile | undefined): TreeFile | undefined {
    const [chosen, ...others] = candidates.filter((file) => {
      if (!original || !isCopy(file, original)) return true;
      this.lastGood.set(file.label, readText(original));
      return false;
    });
    for (const other of others) this.warnOfDuplicate(other, chosen);
    return chosen;
  }

  private warnOfDuplicate({ label }: TreeFile, chosen: TreeFile | undefined): void {
    this.problems.push(problemAt(label, 1, 'warning', `This file is ignored, because ${chosen?.path} is there too.`));
  }

  private mapsOf({ maps, tree }: Layer, addedTerrains?: readonly string[]): MapEntry[] {
    const fileOf = new Map<string, TreeFile>();
    return maps.flatMap((file) => {
      const entry = this.readMap(file, tree, addedTerrains);
      if (!entry) return [];
      const earlier = fileOf.get(entry.id);
      if (earlier) this.warnOfDuplicate(earlier, file);
      fileOf.set(entry.id, file);
      return entry;
    });
  }

  readMap(file: TreeFile, tree: FileTree, addedTerrains: readonly string[] = []): MapEntry | null {
    const terrains = this.terrains && [...new Set([...this.terrains, ...addedTerrains])];
    const map = this.read(file, (text) => parseMapFile(file.label, text, terrains), [parseMapFile, terrains?.join()]);
    if (!map) return null;
    const stem = stemOf(file.path);
    const name =
      map.name ??
      tidyName(stem)
        .replace(/^map_/i, '')
        .replace(/^./, (letter) => letter.toUpperCase());
    try {
      const background = map.background === null ? null : this.readBackground(file, tree, map.background);
      return { id: stem.toLowerCase(), name, map, background, standard: false };
    } catch (error) {
      this.problems.push(this.aboutBackground(file, map.background ?? '', 'error', describeError(error)));
      return null;
    }
  }

  private readBackground(mapFile: TreeFile, tree: FileTree, name: string): string | null {
    const file = backgroundOf(mapFile, tree, name);
    if (file && file.size > LIMITS.archiveBytes)
      throw new UserError(`${quote(name)} is ${megabytes(file.size)}; the limit is ${megabytes(LIMITS.archiveBytes)}.`);
    const bytes = file?.read();
    const header = bytes && imageHeader(bytes);
    const excess = header && oversize(header);
    if (excess) throw new UserError(`${quote(name)} ${excess}.`);
    if (header) return addAsset(this.assets, bytes, `.${header.type}`);
    const fault = bytes ? whyNoImage(bytes, 'JPEG, PNG or BMP') : 'is not beside the map';
    const hint = bytes ? '' : backgroundHint(mapFile, tree, name);
    this.problems.push(
      this.aboutBackground(
        mapFile,
        name,
        'warning',
        `The background ${quote(name)} ${fault}; the game draws the ground itself. ${hint}`,
      ),
    );
    return null;
  }

  private aboutBackground({ label }: TreeFile, name: string, severity: Problem['severity'], message: string): Problem {
    const lines = [...linesOf(this.lastGood.get(label) ?? '')];
    const line = lines.findLast(({ text }) => text.normalize().includes(name))?.line ?? 1;
    return problemAt(label, line, severity, message);
  }
}

function parseFile<T>(file: TreeFile, parse: (text: string) => Parsed<T>): Parsed<T> & { text: string } {
  const log = new ProblemLog(file.label);
  const text = readText(file, log);
  const { value, problems } = parse(text);
  return { text, value, problems: [...log.problems(), ...problems] };
}

/** A copy of a map keeps its records whatever its terrain, and has the original's if it names none. */
function laidOver(below: MapEntry | undefined, entry: MapEntry): MapEntry {
  const textOf = ({ map }: MapEntry): string => JSON.stringify({ ...map, terrain: undefined });
  if (!below || textOf(below) !== textOf(entry)) return entry;
  return { ...entry, map: { ...below.map, ...entry.map }, standard: below.standard };
}

/** A background stands in the same folder as its map, whatever path the map gives for it. */
export function backgroundOf(mapFile: TreeFile, tree: FileTree, name: string): TreeFile | undefined {
  return tree.find(posix.join(posix.dirname(mapFile.path), posix.basename(name.replaceAll('\\', '/'))));
}

function backgroundHint(mapFile: TreeFile, { files, links }: FileTree, name: string): string {
  const wanted = posix.join(posix.dirname(mapFile.path), posix.basename(normalisePath(name)));
  const others = files.map(({ path }) => path).filter((path) => !isMapFile(path));
  return missingFileHint(wanted, others, links);
}

function isCopy(file: TreeFile, original: TreeFile): boolean {
  try {
    return file.size === original.size && file.read().equals(original.read());
  } catch {
    return false;
  }
}
