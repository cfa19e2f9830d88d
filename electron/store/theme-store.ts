import { readFile, rm } from 'node:fs/promises';
import { basename, join, relative, sep } from 'node:path';
import type { ThemeInfo } from '../../core/content.ts';
import { formatProblem, quote } from '../../core/formats/problems.ts';
import { matchName } from '../../core/formats/text.ts';
import {
  BUILT_IN_THEMES,
  mixThemes,
  PARTS,
  type BuiltInTheme,
  type Looks,
  type Part,
  type Theme,
} from '../../core/formats/theme/theme.ts';
import { stemOf } from '../content/file-tree.ts';
import { namesIn, statOf } from '../content/folder.ts';
import type { LoadedTheme } from '../content/read-theme.ts';
import { Refusal } from '../content/refusal.ts';
import { packTheme, startTheme } from '../content/theme-authoring.ts';
import type { ThemeLoader } from '../content/theme-loader.ts';
import { Backup } from './backup.ts';
import { freePath, safeName } from './file-names.ts';
import { writeWhole } from './files.ts';

/** An installed theme's id is this and the name of its ZIP or folder, so it can never clash with a built-in one. */
const INSTALLED = 'themes/';

/** The built-in themes and those in the player's folder. Each is decoded when it is first needed. */
export class ThemeStore {
  private readonly cache = new Map<string, Promise<LoadedTheme>>();
  private readonly reported = new Set<string>();

  /** Without a `folder`, there are only the built-in themes. */
  constructor(
    readonly loader: ThemeLoader,
    private readonly folder: string | null,
    private readonly home: string,
    private readonly notify: (message: string) => void,
  ) {}

  async list(): Promise<ThemeInfo[]> {
    return Promise.all([...this.locations().keys()].map((id) => this.describe(id)));
  }

  async looksOf(id: string): Promise<Looks> {
    const { value, problems } = await this.load(id);
    if (!value) throw new Refusal(problems.map(formatProblem).join('\n'));
    return value.looks;
  }

  /** The chosen themes, mixed. One that is gone or damaged gives way to the default, and the player is told once. */
  async mix(chosen: Record<Part, string>): Promise<Looks> {
    const fallback = (await this.loader.defaultTheme()).value;
    const themeFor = async (part: Part): Promise<Theme> => {
      const id = chosen[part];
      const loaded = this.locations().has(id) ? await this.load(id) : undefined;
      if (loaded?.value) this.reported.delete(id);
      else if (this.folder !== null && !this.reported.has(id)) {
        this.reported.add(id);
        const error = loaded?.problems.find(({ severity }) => severity === 'error');
        this.notify(
          `The theme ${quote(stemOf(id))} ${error ? 'cannot be read' : 'is gone'}, so the default is used. ${error ? formatProblem(error) : ''}`.trim(),
        );
      }
      return loaded?.value ?? fallback;
    };
    return mixThemes({
      towers: await themeFor('towers'),
      towerSounds: await themeFor('towerSounds'),
      creeps: await themeFor('creeps'),
      creepSounds: await themeFor('creepSounds'),
    });
  }

  async findAsset(name: string): Promise<Uint8Array | undefined> {
    const own = (await this.loader.defaultTheme()).assets.get(name);
    if (own) return own;
    for (const theme of this.cache.values()) {
      const asset = (await theme).assets.get(name);
      if (asset) return asset;
    }
    return undefined;
  }

  /** Drops what was decoded of the themes that these paths belong to. */
  forget(paths: readonly string[]): void {
    for (const path of paths) this.cache.delete(INSTALLED + relative(this.folder ?? '', path).split(sep)[0]);
  }

  async installedAs(name: string): Promise<ThemeInfo | undefined> {
    return (await this.list()).find(
      (theme) => theme.source !== 'builtIn' && theme.name.toLowerCase() === name.toLowerCase(),
    );
  }

  /** Returns the new theme's id, which is that of the ZIP it replaces if there is one. */
  async install(name: string, zip: Uint8Array): Promise<string> {
    const old = await this.installedAs(name);
    const target =
      old?.source === 'zip' ? this.locationOf(old.id) : freePath(join(this.ownFolder(), `${safeName(name)}.zip`));
    await writeWhole(target, zip);
    if (old?.source === 'folder') await this.remove(old.id);
    this.forget([target]);
    return INSTALLED + basename(target);
  }

  async create(name: string, template: BuiltInTheme): Promise<{ id: string; folder: string }> {
    const folder = freePath(join(this.ownFolder(), safeName(name)));
    await startTheme(this.loader.builtIn[template], folder, name.trim() || basename(folder));
    return { id: INSTALLED + basename(folder), folder };
  }

  async remove(id: string): Promise<void> {
    if (!id.startsWith(INSTALLED)) throw new Refusal('A built-in theme cannot be removed.');
    const location = this.locationOf(id);
    // A folder may be its author's only copy.
    if (statOf(location)?.isDirectory()) await new Backup(this.home).add(location);
    else await rm(location);
    this.cache.delete(id);
  }

  async pack(id: string): Promise<{ name: string; zip: Buffer }> {
    await this.looksOf(id);
    const { name, source } = await this.describe(id);
    const location = this.locationOf(id);
    return { name: `${safeName(name)}.zip`, zip: source === 'folder' ? packTheme(location) : await readFile(location) };
  }

  private async describe(id: string): Promise<ThemeInfo> {
    const isFolder = statOf(this.locationOf(id))?.isDirectory();
    const { value, problems } = await this.load(id);
    return {
      id,
      name: value?.name ?? stemOf(id),
      author: value?.author ?? null,
      provides: PARTS.filter((part) => value?.provides[part]),
      source: matchName(id, BUILT_IN_THEMES) ? 'builtIn' : isFolder ? 'folder' : 'zip',
      problems,
    };
  }

  private load(id: string): Promise<LoadedTheme> {
    const theme = this.cache.get(id) ?? this.loader.load({ location: this.locationOf(id) });
    this.cache.set(id, theme);
    return theme;
  }

  private locations(): Map<string, string> {
    const locations = new Map<string, string>(Object.entries(this.loader.builtIn));
    for (const name of this.folder === null ? [] : namesIn(this.folder)) {
      const location = join(this.ownFolder(), name);
      if (/\.zip$/i.test(name) || statOf(location)?.isDirectory()) locations.set(INSTALLED + name, location);
    }
    return locations;
  }

  private locationOf(id: string): string {
    const location = this.locations().get(id);
    if (!location) throw new Refusal('That theme is no longer there.');
    return location;
  }

  private ownFolder(): string {
    if (this.folder === null) throw new Refusal('Nothing can be installed in safe mode.');
    return this.folder;
  }
}
