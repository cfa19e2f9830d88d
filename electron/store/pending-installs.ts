import type { InstallItem, PendingInstall } from '../../core/content.ts';
import { safeText } from '../../core/formats/safe-text.ts';
import { UserError } from '../../core/user-error.ts';
import { readArchive, type ArchiveContents } from '../content/archive/read-archive.ts';
import { readItem, type Readers } from '../content/archive/read-item.ts';
import type { Assets } from '../content/assets.ts';
import { shippedReader } from '../content/catalogue.ts';
import { isMapFile } from '../content/config-layer.ts';
import { refusedWithError } from '../content/error-messages.ts';
import { FileTree, stemOf, type TreeFile } from '../content/file-tree.ts';
import { checkArchiveSize, zipTree } from '../content/zip.ts';
import { RECORDING_ENDING } from './formats.ts';
import { planInstalls, type Destinations, type PlannedInstall } from './planned-installs.ts';

interface Pending {
  info: PendingInstall;
  plans: PlannedInstall[];
  assets: Assets[];
  /** The ids of the items that are done, so that a second try after a failure does not install them twice. */
  installed: (string | null)[];
}

/** Files that wait to be installed. Each is checked in memory, and nothing is written until the player accepts it. */
export class PendingInstalls {
  private readonly pending = new Map<number, Pending>();
  private readonly readers: Readers;
  private nextId = 1;

  constructor(private readonly to: Destinations) {
    this.readers = {
      themes: to.themes.loader,
      newReader: () => shippedReader(to.configs.shipped),
      checkMod: (found, stem) => to.configs.thread.checkMod(found, stem),
      summariseReplay: (bytes) => to.replays.summarise(bytes),
    };
  }

  /** Takes a ZIP of any number of themes, mods, maps and replays; a replay; or a map with its background. */
  async add(files: [TreeFile, ...TreeFile[]]): Promise<PendingInstall> {
    const id = this.nextId++;
    const main = files.find(({ path }) => isMapFile(path)) ?? files[0];
    let pending: Pending;
    try {
      const { items, unused } = await this.read(main, files);
      const usableFirst = items.toSorted((a, b) => Number(!a.content) - Number(!b.content));
      const plans = await planInstalls(usableFirst, this.to);
      const [first, ...others] = plans.map(({ info }) => info) as [InstallItem, ...InstallItem[]];
      pending = {
        info: { ...first, id, others, unused },
        plans,
        assets: items.map(({ assets }) => assets),
        installed: [],
      };
    } catch (error) {
      const { problems } = refusedWithError(main.path, error);
      const refused = { name: safeText(stemOf(main.path)), problems, usable: false, replaces: null };
      pending = {
        info: { id, kind: 'theme', ...refused, others: [], unused: [] },
        plans: [],
        assets: [],
        installed: [],
      };
    }
    this.pending.set(id, pending);
    return pending.info;
  }

  list(): PendingInstall[] {
    return [...this.pending.values()].map(({ info }) => info);
  }

  /** Installs every usable item, and gives each one's id, or null. With `keepBoth`, what they would replace stays. */
  async accept(id: number, keepBoth = false): Promise<(string | null)[]> {
    const pending = this.pending.get(id);
    if (!pending?.info.usable) throw new UserError('That cannot be installed.');
    const { plans, installed } = pending;
    for (const [index, { install }] of plans.entries()) installed[index] ??= (await install?.(keepBoth)) ?? null;
    this.pending.delete(id);
    return installed;
  }

  decline(id: number): void {
    this.pending.delete(id);
  }

  findAsset(name: string): Uint8Array | undefined {
    return [...this.pending.values()]
      .flatMap(({ assets }) => assets)
      .find((assets) => assets.has(name))
      ?.get(name);
  }

  private async read(main: TreeFile, files: TreeFile[]): Promise<ArchiveContents> {
    checkArchiveSize(main.size);
    const isMap = isMapFile(main.path);
    if (isMap || main.path.toLowerCase().endsWith(RECORDING_ENDING)) {
      const tree = new FileTree('', files);
      const archive = { source: { location: '' }, tree };
      const file = tree.find(main.path) ?? main;
      const item = await readItem({ kind: isMap ? 'map' : 'replay', archive, file }, this.readers);
      const others = item.content ? tree.files.filter((other) => !item.used.includes(other)) : [];
      return { items: [item], unused: others.map(({ path }) => ({ path: safeText(path), note: null })) };
    }
    if (/\.(txt|ini)$/i.test(main.path))
      throw new UserError('A config file goes in the config folder. A theme or mod is installed whole, as a ZIP.');
    const bytes = main.read();
    return readArchive({ source: { location: main.path, bytes }, tree: zipTree(main.path, bytes) }, this.readers);
  }
}
