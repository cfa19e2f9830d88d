import { readFile } from 'node:fs/promises';
import { basename, join, relative, sep } from 'node:path';
import type { ThemeInfo } from '../../core/content.ts';
import { formatProblem } from '../../core/formats/problems.ts';
import { matchName } from '../../core/formats/text.ts';
import { BUILT_IN_THEMES, PARTS, type BuiltInTheme, type ThemeSections } from '../../core/formats/theme/theme.ts';
import { UserError } from '../../core/user-error.ts';
import { stemOf } from '../content/file-tree.ts';
import { isDeadLink, listFolder, statOf } from '../content/folder.ts';
import { ARCHIVE, SHORTCUT } from '../content/missing-file.ts';
import type { LoadedTheme } from '../content/read-theme.ts';
import { packTheme, startTheme } from '../content/theme-authoring.ts';
import type { ThemeLoader } from '../content/theme-loader.ts';
import { Backup } from './backup.ts';
import { unusedPath, safeName } from './file-names.ts';
import { writeAtomically } from './files.ts';

/** An installed theme's id is this and the name of its ZIP or folder, so it can never clash with a built-in one. */
const INSTALLED = 'themes/';

/** The built-in themes and those in the player's folder. Each is decoded when it is first needed. */
export class ThemeStore {
  private readonly cache = new Map<string, Promise<LoadedTheme>>();

  /** Changed on disk and not yet loaded again. A page may still be fetching their assets. */
  private readonly outdated = new Map<string, Promise<LoadedTheme>>();

  /** Without a `folder`, there are only the built-in themes. */
  constructor(
    readonly loader: ThemeLoader,
    private readonly folder: string | null,
    private readonly home: string,
  ) {}

  async list(): Promise<ThemeInfo[]> {
    return Promise.all([...this.locations().keys()].map((id) => this.describe(id)));
  }

  async sectionsOf(id: string): Promise<ThemeSections> {
    const { value, problems } = await this.load(id);
    if (!value) throw new UserError(problems.map(formatProblem).join('\n'));
    return value.sections;
  }

  has(id: string): boolean {
    return this.locations().has(id);
  }

  isInstalled(id: string): boolean {
    return id.startsWith(INSTALLED);
  }

  async findAsset(name: string): Promise<Uint8Array | undefined> {
    const own = (await this.loader.defaultTheme()).assets.get(name);
    if (own) return own;
    for (const theme of [...this.cache.values(), ...this.outdated.values()]) {
      const asset = (await theme).assets.get(name);
      if (asset) return asset;
    }
    return undefined;
  }

  /** Removes the themes that these paths belong to from the cache. */
  forget(paths: readonly string[]): void {
    for (const path of paths) {
      const [name = ''] = relative(this.folder ?? '', path).split(sep);
      const id = INSTALLED + name;
      const theme = this.cache.get(id);
      // One that is gone will never be loaded again.
      if (!statOf(join(this.folder ?? '', name))) this.outdated.delete(id);
      else if (theme) this.outdated.set(id, theme);
      this.cache.delete(id);
    }
  }

  /** Of a ZIP and a folder that share the name, the ZIP: the folder may be its author's working copy. */
  async installedAs(name: string): Promise<ThemeInfo | undefined> {
    const sameName = (await this.list()).filter((theme) => theme.name.toLowerCase() === name.toLowerCase());
    const isZip = ({ id, source }: ThemeInfo): boolean => source === 'zip' && /\.zip$/i.test(id);
    return sameName.find(isZip) ?? sameName.find(({ source }) => source === 'folder');
  }

  /** Returns the new theme's id. The theme that it `replaces` moves to the backups. One that is `loaded` is not read again. */
  async install(name: string, zip: Uint8Array, replaces?: string, loaded?: LoadedTheme): Promise<string> {
    const old = replaces === undefined ? undefined : this.locations().get(replaces);
    const target = old && statOf(old)?.isFile() ? old : unusedPath(join(this.ownFolder(), `${safeName(name)}.zip`));
    await writeAtomically(target, zip, async () => old && new Backup(this.home).add(old));
    this.forget(old ? [old, target] : [target]);
    const id = INSTALLED + basename(target);
    if (loaded) {
      this.cache.set(id, Promise.resolve(loaded));
      this.outdated.delete(id);
    }
    return id;
  }

  async create(name: string, template: BuiltInTheme): Promise<{ id: string; folder: string }> {
    const folder = unusedPath(join(this.ownFolder(), safeName(name)));
    await startTheme(this.loader.builtIn[template], folder, name.trim() || basename(folder));
    return { id: INSTALLED + basename(folder), folder };
  }

  async remove(id: string): Promise<void> {
    if (!this.isInstalled(id)) throw new UserError('A built-in theme cannot be removed.');
    await new Backup(this.home).add(this.locationOf(id));
    this.cache.delete(id);
  }

  async pack(id: string): Promise<{ name: string; zip: Buffer }> {
    await this.sectionsOf(id);
    const { name, source } = await this.describe(id);
    const location = this.locationOf(id);
    return {
      name: `${safeName(name)}.zip`,
      zip: await (source === 'folder' ? packTheme(location) : readFile(location)),
    };
  }

  private async describe(id: string): Promise<ThemeInfo> {
    const isFolder = statOf(this.locationOf(id))?.isDirectory();
    const { value, problems } = await this.load(id);
    return {
      id,
      // "Bugs.7z" keeps its ending, to stand apart from the theme that was unpacked from it.
      name: value?.name ?? (isFolder || /\.zip$/i.test(id) ? stemOf(id) : basename(id)),
      author: value?.author ?? null,
      provides: PARTS.filter((part) => value?.provides[part]),
      source: matchName(id, BUILT_IN_THEMES) ? 'builtIn' : isFolder ? 'folder' : 'zip',
      problems,
    };
  }

  load(id: string): Promise<LoadedTheme> {
    const theme = this.cache.get(id) ?? this.loader.load({ location: this.locationOf(id) });
    this.cache.set(id, theme);
    this.outdated.delete(id);
    return theme;
  }

  private locations(): Map<string, string> {
    const locations = new Map<string, string>(Object.entries(this.loader.builtIn));
    for (const name of this.folder === null ? [] : listFolder(this.folder)) {
      const location = join(this.ownFolder(), name);
      // Other archives, shortcuts and dead links cannot be loaded. They are listed so that the player is told why.
      const isMeantAsTheme = ARCHIVE.test(name) || SHORTCUT.test(name) || isDeadLink(location);
      if (isMeantAsTheme || statOf(location)?.isDirectory()) locations.set(INSTALLED + name, location);
    }
    return locations;
  }

  locationOf(id: string): string {
    const location = this.locations().get(id);
    if (!location) throw new UserError('That theme is no longer there.');
    return location;
  }

  private ownFolder(): string {
    if (this.folder === null) throw new UserError('Nothing can be installed in safe mode.');
    return this.folder;
  }
}
