import type { Config } from '../../core/config.ts';
import type { MapEntry } from '../../core/content.ts';
import { quote } from '../../core/formats/problems.ts';
import type { ReadResult } from '../../core/formats/theme/strip.ts';
import { parseWaveFile } from '../../core/formats/wave-file.ts';
import type { WavePlan, WrittenBatch } from '../../core/formats/waves.ts';
import { idsOf } from '../../core/games/defence/units/entries.ts';
import type { ModFiles } from '../../core/mods/mod-file.ts';
import { addAsset } from './assets.ts';
import { isMapFile } from './config-layer.ts';
import type { ConfigReader, MergedConfig } from './config-reader.ts';
import { describeError } from './error-messages.ts';
import { fileKind, soundEnding } from './file-kind.ts';
import { stemOf, type FileTree, type TreeFile } from './file-tree.ts';
import { imageHeader, oversize, whyNoImage } from './images.ts';
import { missingFileHint } from './missing-file.ts';

const HAS_ERRORS = { note: 'cannot be used until its errors are put right.' };

/** Opens the files that a mod.ini names, each once. */
export class ModFileReader implements ModFiles {
  readonly used = new Set<TreeFile>();
  private readonly plans = new Map<TreeFile, ReadResult<WavePlan<WrittenBatch>>>();
  private readonly config: Config;
  private readonly maps: MapEntry[];

  /** A file is taken from the first of `trees` that has it. */
  constructor(
    private readonly reader: ConfigReader,
    private readonly trees: readonly FileTree[],
    { config, maps }: MergedConfig,
  ) {
    [this.config, this.maps] = [config, maps];
  }

  map(path: string): ReadResult<MapEntry> {
    const withId = (id: string): MapEntry | undefined => this.maps.find((map) => map.id === id.toLowerCase());
    const installed = withId(path);
    if (installed) return { value: installed };
    return this.open(path, (file) => {
      if (!isMapFile(file.path)) return { note: 'is no map; the name of one ends in .map.' };
      const id = stemOf(file.path).toLowerCase();
      // Maps go by their names alone, and the last of a name is the one that is read.
      const last = this.trees
        .find(({ files }) => files.includes(file))
        ?.files.findLast((other) => isMapFile(other.path) && stemOf(other.path).toLowerCase() === id);
      if (last && last !== file) return { note: `has the same name as ${quote(last.path)}; rename one of them.` };
      const value = withId(id);
      return value ? { value } : HAS_ERRORS;
    });
  }

  waves(path: string): ReadResult<WavePlan<WrittenBatch>> {
    return this.open(path, (file) => {
      const known = this.plans.get(file);
      if (known) return known;
      const creeps = idsOf(this.config.units, 'CREEP');
      const value = this.reader.read(file, (text) => parseWaveFile(file.label, text, creeps), [
        parseWaveFile,
        ...creeps,
      ]);
      const result = value ? { value } : HAS_ERRORS;
      this.plans.set(file, result);
      return result;
    });
  }

  picture(path: string): ReadResult<string> {
    return this.open(path, (file) => {
      const bytes = file.read();
      const header = imageHeader(bytes);
      const fault = header ? oversize(header) : whyNoImage(bytes, 'JPEG, PNG or BMP');
      return header && !fault
        ? { value: addAsset(this.reader.assets, bytes, `.${header.type}`) }
        : { note: `${fault}.` };
    });
  }

  music(path: string): ReadResult<string> {
    return this.open(path, (file) => {
      const bytes = file.read();
      const [ending, kind] = [soundEnding(bytes), fileKind(bytes)];
      if (ending) return { value: addAsset(this.reader.assets, bytes, ending) };
      return { note: `is ${kind ? `${kind}, ` : ''}not an OGG, MP3 or WAV file, so it is not played.` };
    });
  }

  private open<T>(path: string, read: (file: TreeFile) => ReadResult<T>): ReadResult<T> {
    const file = this.trees.map((tree) => tree.find(path)).find(Boolean);
    if (!file) {
      const present = this.trees.flatMap(({ files }) => files.map((each) => each.path));
      return { note: `is not in the mod. ${missingFileHint(path, present, this.trees[0]?.links)}` };
    }
    this.used.add(file);
    try {
      return read(file);
    } catch (error) {
      return { note: `cannot be read. ${describeError(error)}` };
    }
  }
}
