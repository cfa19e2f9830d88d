import { join, parse } from 'node:path';
import { loadCatalogue, openScenario, scenarioId, scenariosIn, type LoadedCatalogue } from '../content/catalogue.ts';
import { isMapFile, MAPS_FOLDER, SCENARIOS_FOLDER } from '../content/config-layer.ts';
import { stemOf, type TreeFile } from '../content/file-tree.ts';
import { namesIn, statOf } from '../content/folder.ts';
import { Refusal } from '../content/refusal.ts';
import { packZip } from '../content/zip.ts';
import { Backup } from './backup.ts';
import { safeName } from './file-names.ts';
import { writeWhole } from './files.ts';

/** The configs, scenarios and maps that are in force. */
export class ConfigStore {
  private loaded: LoadedCatalogue;

  /** Without a `folder`, only the shipped files are used. */
  constructor(
    readonly shipped: string,
    private readonly folder: string | null,
    private readonly home: string,
  ) {
    this.loaded = this.load();
  }

  get catalogue(): LoadedCatalogue {
    return this.loaded;
  }

  reload(): void {
    this.loaded = this.load(this.loaded);
  }

  packScenario(id: string): Buffer {
    const location = scenariosIn(this.folder).get(id) ?? scenariosIn(this.shipped).get(id);
    if (!location) throw new Refusal('That scenario is no longer there.');
    return packZip(openScenario(location).files);
  }

  /** Returns the scenario's id. It stays a ZIP, which loads like a folder. */
  async installScenario(name: string, zip: Uint8Array, replaces: string | undefined): Promise<string> {
    const old = scenariosIn(this.folder).get(replaces ?? scenarioId(safeName(name)));
    const file = `${safeName(replaces ?? name)}.zip`;
    await this.replace(old, join(this.ownFolder(), SCENARIOS_FOLDER, file), zip);
    this.reload();
    return scenarioId(file);
  }

  async removeScenario(id: string): Promise<void> {
    const location = scenariosIn(this.folder).get(id);
    if (location) await new Backup(this.home).add(location);
    this.reload();
  }

  /** Returns the map's id. The background goes first, so that the map is never seen without it. */
  async installMap(map: TreeFile, background: TreeFile | undefined): Promise<string> {
    const folder = join(this.ownFolder(), MAPS_FOLDER);
    for (const file of background ? [background, map] : [map]) {
      const name = isMapFile(file.path) ? mapFileName(file.path) : parse(file.path).base;
      const old = namesIn(folder).find((other) => other.toLowerCase() === name.toLowerCase());
      await this.replace(old && join(folder, old), join(folder, name), file.read());
    }
    this.reload();
    return mapId(map.path);
  }

  /** The new file is safely on disk before the old one leaves. */
  private async replace(old: string | undefined, target: string, bytes: Uint8Array): Promise<void> {
    await writeWhole(target, bytes, async () => old && new Backup(this.home).add(old));
  }

  private ownFolder(): string {
    if (this.folder === null) throw new Refusal('Nothing can be installed in safe mode.');
    return this.folder;
  }

  private load(earlier?: LoadedCatalogue): LoadedCatalogue {
    return loadCatalogue(
      this.shipped,
      this.folder !== null && statOf(this.folder) ? this.folder : null,
      earlier?.lastGood,
    );
  }
}

function mapFileName(path: string): string {
  return `${safeName(stemOf(path))}.map`;
}

export function mapId(path: string): string {
  return stemOf(mapFileName(path)).toLowerCase();
}
