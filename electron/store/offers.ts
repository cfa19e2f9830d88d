import type { Offer } from '../../core/content.ts';
import { hasErrors } from '../../core/formats/problems.ts';
import { PARTS } from '../../core/formats/theme/theme.ts';
import { hashOf } from '../../core/play/hash.ts';
import type { Assets } from '../content/assets.ts';
import { scenarioId, scenarioIn, scenarioVariant, shippedReader } from '../content/catalogue.ts';
import { isMapFile, layerOf } from '../content/config-layer.ts';
import { backgroundOf } from '../content/config-reader.ts';
import { FileTree, stemOf, type TreeFile } from '../content/file-tree.ts';
import { Refusal, refusedFor } from '../content/refusal.ts';
import { checkArchiveSize, zipTree } from '../content/zip.ts';
import { mapId, type ConfigStore } from './config-store.ts';
import { safeName } from './file-names.ts';
import { readRecording, RECORDING_ENDING } from './formats.ts';
import type { RecordingShelf } from './recordings.ts';
import type { ThemeStore } from './theme-store.ts';

interface Pending {
  offer: Omit<Offer, 'id' | 'usable'>;
  assets?: Assets;
  /** Returns the id of what it installed. */
  install?: () => Promise<string>;
}

/** Files on their way in. Each is checked in memory, and nothing is written until the player accepts it. */
export class Offers {
  private readonly pending = new Map<number, Pending>();
  private nextId = 1;

  constructor(
    private readonly themes: ThemeStore,
    private readonly configs: ConfigStore,
    private readonly replays: RecordingShelf,
  ) {}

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

  async accept(id: number): Promise<string> {
    const pending = this.pending.get(id);
    if (!pending?.install || hasErrors(pending.offer.problems)) throw new Refusal('That cannot be installed.');
    const installed = await pending.install();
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
      throw new Refusal('A config file goes in the config folder. A theme or scenario is installed whole, as a ZIP.');
    const bytes = file.read();
    const scenario = scenarioIn(zipTree(file.path, bytes));
    if (scenario) return this.checkScenario(file, scenario);

    const { value: theme, problems, assets } = await this.themes.loader.load({ location: file.path, bytes });
    if (!theme) return { offer: { kind: 'theme', name: stemOf(file.path), replaces: null, problems } };
    const { name, author, looks } = theme;
    const replaces = (await this.themes.installedAs(name))?.name ?? null;
    const provides = PARTS.filter((part) => theme.provides[part]);
    const offer = { kind: 'theme', name, problems, replaces, theme: { author, provides, looks } } as const;
    return { offer, assets, install: () => this.themes.install(name, bytes) };
  }

  private checkReplay(file: TreeFile): Pending {
    const recording = readRecording(file.read());
    const { about, standing } = recording;
    // Under a name of its own, so that it can never take the place of one of the player's.
    const name = `imported ${hashOf(recording.end)}`;
    const offer = {
      kind: 'replay',
      name: about.title,
      description: `It ends in ${standing.stage}.`,
      problems: [],
      replaces: null,
    } satisfies Pending['offer'];
    return { offer, install: () => this.replays.write(name, recording).then(() => name) };
  }

  private checkScenario(file: TreeFile, tree: FileTree): Pending {
    const reader = shippedReader(this.configs.shipped);
    const { name, description } = scenarioVariant(reader, reader.shipped, stemOf(file.path), undefined, layerOf(tree));
    const [, ...scenarios] = this.configs.catalogue.variants;
    const old = scenarios.find(
      (other) => other.name.toLowerCase() === name.toLowerCase() || other.id === scenarioId(safeName(name)),
    );
    const offer = {
      kind: 'scenario',
      name,
      description,
      problems: reader.problems,
      replaces: old?.name ?? null,
    } as const;
    return { offer, install: () => this.configs.installScenario(name, file.read(), old?.id) };
  }

  private checkMap(file: TreeFile, tree: FileTree): Pending {
    const reader = shippedReader(this.configs.shipped);
    const mapFile = tree.find(file.path) ?? file;
    const map = reader.readMap(mapFile, tree);
    const { problems } = reader;
    const replaces = this.configs.catalogue.variants[0].maps.find(({ id }) => id === mapId(file.path))?.name ?? null;
    if (!map) return { offer: { kind: 'map', name: stemOf(file.path), problems, replaces } };
    const background =
      map.background && map.map.background ? backgroundOf(mapFile, tree, map.map.background) : undefined;
    const install = (): Promise<string> => this.configs.installMap(mapFile, background);
    return { offer: { kind: 'map', name: map.name, problems, replaces, map }, assets: reader.assets, install };
  }
}

function described(id: number, { offer }: Pending): Offer {
  return { ...offer, id, usable: !hasErrors(offer.problems) };
}
