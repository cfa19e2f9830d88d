import type { Offer } from '../../core/content.ts';
import { hasErrors } from '../../core/formats/problems.ts';
import { safeText } from '../../core/formats/safe-text.ts';
import { PARTS } from '../../core/formats/theme/theme.ts';
import { hashOf } from '../../core/play/hash.ts';
import type { Assets } from '../content/assets.ts';
import { scenarioIn, scenariosIn, scenarioVariant, shippedReader } from '../content/catalogue.ts';
import { isMapFile, layerOf } from '../content/config-layer.ts';
import { backgroundOf } from '../content/config-reader.ts';
import { FileTree, stemOf, type TreeFile } from '../content/file-tree.ts';
import { statOf } from '../content/folder.ts';
import { UserError, refusedFor } from '../content/user-error.ts';
import { checkArchiveSize, zipTree } from '../content/zip.ts';
import type { ConfigStore } from './config-store.ts';
import { readRecording, RECORDING_ENDING } from './formats.ts';
import type { MapStore } from './map-store.ts';
import type { RecordingShelf } from './recordings.ts';
import type { ThemeChoice } from './theme-choice.ts';
import type { ThemeStore } from './theme-store.ts';

interface Pending {
  offer: Omit<Offer, 'id' | 'usable'>;
  assets?: Assets;
  /** Returns the id of what it installed. */
  install?: (keepBoth: boolean) => Promise<string>;
}

interface Destinations {
  themes: ThemeStore;
  themeChoice: ThemeChoice;
  configs: ConfigStore;
  maps: MapStore;
  replays: RecordingShelf;
}

/** Files on their way in. Each is checked in memory, and nothing is written until the player accepts it. */
export class Offers {
  private readonly pending = new Map<number, Pending>();
  private nextId = 1;

  constructor(private readonly to: Destinations) {}

  /** Takes a theme or scenario ZIP, a replay, or a map with its background. */
  async add(files: [TreeFile, ...TreeFile[]]): Promise<Offer> {
    const id = this.nextId++;
    const map = files.find(({ path }) => isMapFile(path));
    const main = map ?? files[0];
    let pending: Pending;
    try {
      pending = map ? this.checkMap(map, new FileTree('', files)) : await this.checkArchive(main);
    } catch (error) {
      pending = {
        offer: {
          kind: map ? 'map' : 'theme',
          name: stemOf(main.path),
          replaces: null,
          problems: refusedFor(main.path, error).problems,
        },
      };
    }
    this.pending.set(id, pending);
    return described(id, pending);
  }

  list(): Offer[] {
    return [...this.pending].map(([id, pending]) => described(id, pending));
  }

  /** With `keepBoth`, what it would replace stays. */
  async accept(id: number, keepBoth = false): Promise<string> {
    const pending = this.pending.get(id);
    if (!pending?.install || hasErrors(pending.offer.problems)) throw new UserError('That cannot be installed.');
    const installed = await pending.install(keepBoth);
    this.pending.delete(id);
    return installed;
  }

  decline(id: number): void {
    this.pending.delete(id);
  }

  findAsset(name: string): Uint8Array | undefined {
    return [...this.pending.values()].map(({ assets }) => assets?.get(name)).find((asset) => asset !== undefined);
  }

  private async checkArchive(file: TreeFile): Promise<Pending> {
    checkArchiveSize(file.size);
    if (file.path.toLowerCase().endsWith(RECORDING_ENDING)) return this.checkReplay(file);
    if (/\.(txt|ini)$/i.test(file.path))
      throw new UserError('A config file goes in the config folder. A theme or scenario is installed whole, as a ZIP.');
    const bytes = file.read();
    const scenario = scenarioIn(zipTree(file.path, bytes));
    if (scenario) return this.checkScenario(file, scenario);

    const { themes, themeChoice } = this.to;
    const { value: theme, problems, assets } = await themes.loader.load({ location: file.path, bytes });
    if (!theme) return { offer: { kind: 'theme', name: stemOf(file.path), replaces: null, problems } };
    const { name, author, sections } = theme;
    const old = await themes.installedAs(name);
    const provides = PARTS.filter((part) => theme.provides[part]);
    const install = async (keepBoth: boolean): Promise<string> => {
      const replaced = keepBoth ? undefined : old?.id;
      const id = await themes.install(name, bytes, replaced);
      if (replaced !== undefined) await themeChoice.follow(replaced, id);
      return id;
    };
    const offer = { kind: 'theme', name, problems, theme: { author, provides, looks: sections } } as const;
    return { offer: { ...offer, ...replacing(old, old?.source === 'folder' ? 'folder' : 'file') }, assets, install };
  }

  private checkReplay(file: TreeFile): Pending {
    const recording = readRecording(file.read());
    const { about, standing } = recording;
    // Under a name of its own, so that it can never take the place of one of the player's.
    const name = `imported ${hashOf(recording.end)}`;
    const offer = {
      kind: 'replay',
      name: about.title,
      description: `It ends in ${safeText(standing.stage)}.`,
      problems: [],
      replaces: null,
    } satisfies Pending['offer'];
    return { offer, install: () => this.to.replays.write(name, recording).then(() => name) };
  }

  private checkScenario(file: TreeFile, tree: FileTree): Pending {
    const { configs } = this.to;
    const reader = shippedReader(configs.shipped);
    const { name, description } = scenarioVariant(reader, reader.shipped, stemOf(file.path), undefined, layerOf(tree));
    const old = configs.scenarioNamed(name);
    const isFolder = old && statOf(scenariosIn(configs.ownFolder()).get(old.id) ?? '')?.isDirectory();
    return {
      offer: {
        kind: 'scenario',
        name,
        description,
        problems: reader.problems,
        ...replacing(old, isFolder ? 'folder' : 'file'),
      },
      install: (keepBoth) => configs.installScenario(name, file.read(), keepBoth ? undefined : old?.id),
    };
  }

  private checkMap(upload: TreeFile, tree: FileTree): Pending {
    const { configs, maps } = this.to;
    const reader = shippedReader(configs.shipped);
    const file = tree.find(upload.path) ?? upload;
    const entry = reader.readMap(file, tree);
    const { problems, assets } = reader;
    if (!entry) return { offer: { kind: 'map', name: stemOf(file.path), problems, replaces: null } };
    const old = maps.namesake(entry);
    const { background } = entry.map;
    const picture = entry.background && background ? backgroundOf(file, tree, background) : undefined;
    return {
      offer: {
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
  source: Offer['replacesSource'],
): Pick<Offer, 'replaces' | 'replacesSource'> {
  return old ? { replaces: old.name, replacesSource: source } : { replaces: null };
}

function described(id: number, { offer }: Pending): Offer {
  return { ...offer, id, name: safeText(offer.name), usable: !hasErrors(offer.problems) };
}
