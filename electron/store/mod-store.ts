import { basename, dirname, join } from 'node:path';
import type { Variant } from '../../core/content.ts';
import type { MapDraft } from '../../core/map-draft.ts';
import { UserError } from '../../core/user-error.ts';
import { isProgram } from '../content/archive/read-archive.ts';
import { checkingReaders } from '../content/archive/read-item.ts';
import { MODS_FOLDER, SCENARIOS_FOLDER } from '../content/config-layer.ts';
import type { TreeFile } from '../content/file-tree.ts';
import { openTree } from '../content/folder.ts';
import { keyFrom, packMod, startMod, type PackedMod } from '../content/mod-authoring.ts';
import { modId, modsIn, openMod } from '../content/mods.ts';
import type { ThemeLoader } from '../content/theme-loader.ts';
import { packZip } from '../content/zip.ts';
import { Backup } from './backup.ts';
import type { ConfigStore } from './config-store.ts';
import { safeName, unusedName } from './file-names.ts';
import { writeAtomically } from './files.ts';
import { saveModMap, type SavedMap } from './mod-maps.ts';

export interface IncomingMod {
  name: string;
  zip: Uint8Array;
  isScenario: boolean;
}

const GONE = 'That mod is no longer there.';

/** Installs, starts, exports and removes the player's mods. A mod's id, which its records go by, is its file name. */
export class ModStore {
  constructor(
    private readonly configs: ConfigStore,
    private readonly themes: ThemeLoader,
    private readonly template: string,
    private readonly home: string,
  ) {}

  /** The player's mod that an incoming one may be a new version of. A built-in one is never replaced. */
  async installedAs({ name, mod }: Variant): Promise<Variant | undefined> {
    const own = (await this.variants()).filter(({ builtIn }) => !builtIn);
    // A ZIP before a folder, which may be its author's working copy.
    const candidates = own.toSorted((a, b) => Number(a.source?.isFolder) - Number(b.source?.isFolder));
    return (
      candidates.find((other) => other.mod.key === mod.key) ??
      candidates.find((other) => other.name.toLowerCase() === name.toLowerCase())
    );
  }

  /** Returns the mod's id. It stays a ZIP, which loads like a folder. */
  async install({ name, zip, isScenario }: IncomingMod, replaces?: string): Promise<string> {
    const old = replaces === undefined ? undefined : this.ownLocation(replaces);
    const file = `${replaces ?? this.unusedStem(name)}.zip`;
    const target = join(this.configs.ownFolder(), isScenario ? SCENARIOS_FOLDER : MODS_FOLDER, file);
    await writeAtomically(target, zip, async () => old && new Backup(this.home).add(old));
    await this.configs.reload();
    return modId(file);
  }

  /** For a built-in mod, this removes the player's overrides. */
  async remove(id: string): Promise<void> {
    const location = this.ownLocation(id);
    if (location) await new Backup(this.home).add(location);
    await this.configs.reload();
  }

  /** All of its files, unchecked. */
  async export(id: string): Promise<Buffer> {
    return packZip(this.filesOf(id));
  }

  /** Starts a folder mod from the template, or from the files of another mod. Returns its id. */
  async create(name: string, from?: string): Promise<string> {
    const stem = this.unusedStem(name.trim() || 'My mod');
    const keys = (await this.variants()).map(({ mod }) => mod.key);
    const files = from === undefined ? openTree(this.template).files : this.filesOf(from);
    await startMod(files, join(this.configs.ownFolder(), MODS_FOLDER, stem), {
      name: name.trim() || stem,
      key: keyFrom(stem, keys),
    });
    await this.configs.reload();
    return modId(stem);
  }

  /** Turns an installed ZIP into a folder of the same id. Returns the paths of the programs in it, which stay packed. */
  async unpack(id: string): Promise<string[]> {
    const { source } = await this.variantOf(id);
    if (!source || source.isFolder) throw new UserError('That mod is no ZIP.');
    const { files } = openMod(source.location);
    const folder = join(dirname(source.location), basename(source.location).replace(/\.zip$/i, ''));
    await startMod(
      files.filter(({ path }) => !isProgram(path)),
      folder,
    );
    await new Backup(this.home).add(source.location);
    await this.configs.reload();
    return files.map(({ path }) => path).filter(isProgram);
  }

  /** The folder of a mod that the player can edit. */
  async folderOf(id: string): Promise<string> {
    const { source } = await this.variantOf(id);
    if (!source?.isFolder) throw new UserError('That mod has no folder of its own. Copy it to edit it.');
    return source.location;
  }

  /** Checks a mod of the player's, and zips what the game reads of it. */
  async pack(id: string): Promise<PackedMod> {
    const { source } = await this.variantOf(id);
    if (!source) throw new UserError('That mod is built in. Copy it to edit it.');
    return packMod(source.location, {
      ...checkingReaders(this.configs.shipped, this.themes),
      checkMod: (found, stem) => this.configs.thread.checkMod(found, stem, true),
    });
  }

  /** Returns the map's id, and its path as mod.ini names it. */
  async saveMap(id: string, draft: MapDraft): Promise<SavedMap> {
    const { maps } = await this.variantOf(id);
    const saved = await saveModMap(await this.folderOf(id), draft, maps, new Backup(this.home));
    await this.configs.reload();
    return saved;
  }

  private async variants(): Promise<readonly Variant[]> {
    return (await this.configs.catalogue()).variants;
  }

  private async variantOf(id: string): Promise<Variant> {
    const variant = (await this.variants()).slice(1).find((each) => each.id === id);
    if (!variant) throw new UserError(GONE);
    return variant;
  }

  private ownLocation(id: string): string | undefined {
    return modsIn(this.configs.folder).get(id);
  }

  /** The player's own files lie over those of a shipped mod. */
  private filesOf(id: string): TreeFile[] {
    const [shipped, own] = [modsIn(this.configs.shipped).get(id), this.ownLocation(id)].map((location) =>
      location === undefined ? undefined : openMod(location),
    );
    if (!shipped && !own) throw new UserError(GONE);
    return [...(shipped?.files.filter(({ path }) => !own?.find(path)) ?? []), ...(own?.files ?? [])];
  }

  /** A file of a shipped mod's name would lie over that mod. */
  private unusedStem(name: string): string {
    const ids = new Set([...modsIn(this.configs.shipped).keys(), ...modsIn(this.configs.folder).keys()]);
    return unusedName(safeName(name), (stem) => ids.has(modId(stem)));
  }
}
