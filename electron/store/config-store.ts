import { join } from 'node:path';
import type { Variant } from '../../core/content.ts';
import { UserError } from '../../core/user-error.ts';
import { loadCatalogue, type LoadedCatalogue } from '../content/catalogue.ts';
import { SCENARIOS_FOLDER } from '../content/config-layer.ts';
import { statOf } from '../content/folder.ts';
import { modId, modsIn, openMod } from '../content/mods.ts';
import { packZip } from '../content/zip.ts';
import { Backup } from './backup.ts';
import { unusedName, safeName } from './file-names.ts';
import { writeAtomically } from './files.ts';

/** The configs, scenarios and maps that are in force. A scenario's id, which its records go by, is its file name. */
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
    const location = modsIn(this.folder).get(id) ?? modsIn(this.shipped).get(id);
    if (!location) throw new UserError('That scenario is no longer there.');
    return packZip(openMod(location).files);
  }

  /** The player's scenario that an incoming one may be a new version of. A built-in one is never replaced. */
  scenarioNamed(name: string): Variant | undefined {
    return this.loaded.variants.find((other) => !other.builtIn && other.name.toLowerCase() === name.toLowerCase());
  }

  /** Returns the scenario's id. It stays a ZIP, which loads like a folder. */
  async installScenario(name: string, zip: Uint8Array, replaces?: string): Promise<string> {
    const [ours, theirs] = [modsIn(this.shipped), modsIn(this.folder)];
    const old = replaces === undefined ? undefined : theirs.get(replaces);
    const isTaken = (stem: string): boolean => ours.has(modId(stem)) || theirs.has(modId(stem));
    const file = `${replaces ?? unusedName(safeName(name), isTaken)}.zip`;
    const target = join(this.ownFolder(), SCENARIOS_FOLDER, file);
    await writeAtomically(target, zip, async () => old && new Backup(this.home).add(old));
    this.reload();
    return modId(file);
  }

  /** For a built-in scenario, this removes the player's overrides. */
  async removeScenario(id: string): Promise<void> {
    const location = modsIn(this.folder).get(id);
    if (location) await new Backup(this.home).add(location);
    this.reload();
  }

  ownFolder(): string {
    if (this.folder === null) throw new UserError('Nothing can be installed or removed in safe mode.');
    return this.folder;
  }

  private load(earlier?: LoadedCatalogue): LoadedCatalogue {
    return loadCatalogue(this.shipped, this.folder !== null && statOf(this.folder) ? this.folder : null, {
      lastGood: earlier?.lastGood,
    });
  }
}
