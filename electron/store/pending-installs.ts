import type { PendingInstall } from '../../core/content.ts';
import { hasErrors } from '../../core/formats/problems.ts';
import { safeText } from '../../core/formats/safe-text.ts';
import { PARTS } from '../../core/formats/theme/theme.ts';
import { hashOf } from '../../core/play/hash.ts';
import { UserError } from '../../core/user-error.ts';
import type { Assets } from '../content/assets.ts';
import { shippedReader } from '../content/catalogue.ts';
import { modIn, modsIn, readLoneMod } from '../content/mods.ts';
import { isMapFile } from '../content/config-layer.ts';
import { backgroundOf } from '../content/config-reader.ts';
import { FileTree, stemOf, type TreeFile } from '../content/file-tree.ts';
import { statOf } from '../content/folder.ts';
import { refusedWithError } from '../content/error-messages.ts';
import { checkArchiveSize, zipTree } from '../content/zip.ts';
import type { ConfigStore } from './config-store.ts';
import { readRecording, RECORDING_ENDING } from './formats.ts';
import type { MapStore } from './map-store.ts';
import type { RecordingStore } from './recording-store.ts';
import type { ThemeChoice } from './theme-choice.ts';
import type { ThemeStore } from './theme-store.ts';

interface Checked {
  info: Omit<PendingInstall, 'id' | 'usable'>;
  assets?: Assets;
  /** Returns the id of what it installed. */
  install?: (keepBoth: boolean) => Promise<string>;
}

interface Destinations {
  themes: ThemeStore;
  themeChoice: ThemeChoice;
  configs: ConfigStore;
  maps: MapStore;
  replays: RecordingStore;
}

/** Files that wait to be installed. Each is checked in memory, and nothing is written until the player accepts it. */
export class PendingInstalls {
  private readonly pending = new Map<number, Checked>();
  private nextId = 1;

  constructor(private readonly to: Destinations) {}

  /** Takes a theme or scenario ZIP, a replay, or a map with its background. */
  async add(files: [TreeFile, ...TreeFile[]]): Promise<PendingInstall> {
    const id = this.nextId++;
    const map = files.find(({ path }) => isMapFile(path));
    const main = map ?? files[0];
    let checked: Checked;
    try {
      checked = map ? this.checkMap(map, new FileTree('', files)) : await this.checkArchive(main);
    } catch (error) {
      checked = {
        info: {
          kind: map ? 'map' : 'theme',
          name: stemOf(main.path),
          replaces: null,
          problems: refusedWithError(main.path, error).problems,
        },
      };
    }
    this.pending.set(id, checked);
    return describe(id, checked);
  }

  list(): PendingInstall[] {
    return [...this.pending].map(([id, checked]) => describe(id, checked));
  }

  /** With `keepBoth`, what it would replace stays. */
  async accept(id: number, keepBoth = false): Promise<string> {
    const checked = this.pending.get(id);
    if (!checked?.install || hasErrors(checked.info.problems)) throw new UserError('That cannot be installed.');
    const installed = await checked.install(keepBoth);
    this.pending.delete(id);
    return installed;
  }

  decline(id: number): void {
    this.pending.delete(id);
  }

  findAsset(name: string): Uint8Array | undefined {
    return [...this.pending.values()].map(({ assets }) => assets?.get(name)).find((asset) => asset !== undefined);
  }

  private async checkArchive(file: TreeFile): Promise<Checked> {
    checkArchiveSize(file.size);
    if (file.path.toLowerCase().endsWith(RECORDING_ENDING)) return this.checkReplay(file);
    if (/\.(txt|ini)$/i.test(file.path))
      throw new UserError('A config file goes in the config folder. A theme or scenario is installed whole, as a ZIP.');
    const bytes = file.read();
    const scenario = modIn(zipTree(file.path, bytes));
    if (scenario) return this.checkScenario(file, scenario);

    const { themes, themeChoice } = this.to;
    const { value: theme, problems, assets } = await themes.loader.load({ location: file.path, bytes });
    if (!theme) return { info: { kind: 'theme', name: stemOf(file.path), replaces: null, problems } };
    const { name, author, sections } = theme;
    const old = await themes.installedAs(name);
    const provides = PARTS.filter((part) => theme.provides[part]);
    const install = async (keepBoth: boolean): Promise<string> => {
      const replaced = keepBoth ? undefined : old?.id;
      const id = await themes.install(name, bytes, replaced);
      if (replaced !== undefined) await themeChoice.follow(replaced, id);
      return id;
    };
    const info = { kind: 'theme', name, problems, theme: { author, provides, looks: sections } } as const;
    return { info: { ...info, ...replacing(old, old?.source === 'folder' ? 'folder' : 'file') }, assets, install };
  }

  private checkReplay(file: TreeFile): Checked {
    const recording = readRecording(file.read());
    const { about, standing } = recording;
    // Under a name of its own, so that it can never take the place of one of the player's.
    const name = `imported ${hashOf(recording.end)}`;
    const info = {
      kind: 'replay',
      name: about.title,
      description: `It ends in ${safeText(standing.stage)}.`,
      problems: [],
      replaces: null,
    } satisfies Checked['info'];
    return { info, install: () => this.to.replays.write(name, recording).then(() => name) };
  }

  private checkScenario(file: TreeFile, tree: FileTree): Checked {
    const { configs } = this.to;
    const reader = shippedReader(configs.shipped);
    const { name, description } = readLoneMod(reader, stemOf(file.path), tree, file.path).variant;
    const old = configs.scenarioNamed(name);
    const isFolder = old && statOf(modsIn(configs.ownFolder()).get(old.id) ?? '')?.isDirectory();
    return {
      info: {
        kind: 'scenario',
        name,
        description,
        problems: reader.problems,
        ...replacing(old, isFolder ? 'folder' : 'file'),
      },
      install: (keepBoth) => configs.installScenario(name, file.read(), keepBoth ? undefined : old?.id),
    };
  }

  private checkMap(upload: TreeFile, tree: FileTree): Checked {
    const { configs, maps } = this.to;
    const reader = shippedReader(configs.shipped);
    const file = tree.find(upload.path) ?? upload;
    const entry = reader.readMap(file, tree);
    const { problems, assets } = reader;
    if (!entry) return { info: { kind: 'map', name: stemOf(file.path), problems, replaces: null } };
    const old = maps.findByName(entry);
    const { background } = entry.map;
    const picture = entry.background && background ? backgroundOf(file, tree, background) : undefined;
    return {
      info: {
        kind: 'map',
        name: entry.name,
        problems,
        map: entry,
        ...replacing(old, old?.standard ? 'builtIn' : 'file'),
      },
      assets,
      install: (keepBoth) => maps.install({ file, entry, picture }, keepBoth ? undefined : old?.id),
    };
  }
}

function replacing(
  old: { name: string } | undefined,
  source: PendingInstall['replacesSource'],
): Pick<PendingInstall, 'replaces' | 'replacesSource'> {
  return old ? { replaces: old.name, replacesSource: source } : { replaces: null };
}

function describe(id: number, { info }: Checked): PendingInstall {
  return { ...info, id, name: safeText(info.name), usable: !hasErrors(info.problems) };
}
