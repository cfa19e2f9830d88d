import { dirname, extname, join, posix } from 'node:path';
import type { MapEntry } from '../../core/content.ts';
import { withBackground, withMapName } from '../../core/formats/map-text.ts';
import { UserError } from '../../core/user-error.ts';
import { configTree, layerOf, MAPS_FOLDER } from '../content/config-layer.ts';
import { readText, stemOf, normalisePath, type TreeFile } from '../content/file-tree.ts';
import { listFolder } from '../content/folder.ts';
import { Backup } from './backup.ts';
import type { ConfigStore } from './config-store.ts';
import { unusedName, safeName } from './file-names.ts';
import { writeAtomically } from './files.ts';

/** A map that has been checked, with the picture that came with it. */
export interface IncomingMap {
  file: TreeFile;
  entry: MapEntry;
  picture: TreeFile | undefined;
}

/** Installs, renames and removes the player's maps. A map's id, which its records go by, is its file name and never changes. */
export class MapStore {
  constructor(
    private readonly configs: ConfigStore,
    private readonly home: string,
  ) {}

  /** The installed map that an incoming one may be a new version of. */
  async findByName({ id, name }: MapEntry): Promise<MapEntry | undefined> {
    const sameName = (await this.installed()).filter((other) => other.name.toLowerCase() === name.toLowerCase());
    return sameName.find((other) => other.id === id) ?? sameName[0];
  }

  /** Returns the map's id. The picture goes first, so that the map is never seen without it. */
  async install({ file, entry, picture }: IncomingMap, replaces?: string): Promise<string> {
    const maps = await this.installed();
    const old = replaces === undefined ? undefined : this.fileOf(replaces);
    const folder = old ? dirname(old.label) : join(this.configs.ownFolder(), MAPS_FOLDER);
    const stem = old ? stemOf(old.path) : (replaces ?? unusedStem(maps, folder, safeName(stemOf(file.path))));
    const oldPicture = replaces === undefined ? undefined : ownPicture(maps, replaces, folder);
    const backup = new Backup(this.home);

    const wanted = entry.map.background;
    const pictureName =
      wanted === null
        ? null
        : pictureNameFor(
            maps.filter(({ id }) => id !== replaces),
            folder,
            wanted,
            stem,
            oldPicture,
          );
    const isOldPictureKept = !picture && pictureName?.toLowerCase() === oldPicture?.toLowerCase();
    const retireOldPicture = async (): Promise<void> => {
      if (oldPicture && !isOldPictureKept) await backup.add(join(folder, oldPicture));
    };
    if (picture && pictureName) await writeAtomically(join(folder, pictureName), picture.read(), retireOldPicture);
    else await retireOldPicture();

    const isAsWritten = wanted === null || pictureName === null || pictureName === fileNameIn(wanted);
    const content = isAsWritten ? file.read() : withBackground(readText(file), wanted, pictureName);
    await writeAtomically(old?.label ?? join(folder, `${stem}.map`), content, async () => old && backup.add(old.label));
    await this.configs.reload();
    return stem.toLowerCase();
  }

  async rename(id: string, name: string): Promise<void> {
    const file = await this.editableFile(id);
    // Its last good text stays in use, so the new name would not show.
    if ((await this.configs.catalogue()).fallbacks.some((fallback) => fallback.file === file.label))
      throw new UserError("The map's file has an error. Fix that first, and then rename it.");
    await writeAtomically(file.label, withMapName(readText(file), name));
    await this.configs.reload();
  }

  /** The map and its picture move to the backups. If it overrode a built-in map, that one is used again. */
  async remove(id: string): Promise<void> {
    const file = await this.editableFile(id);
    const picture = ownPicture(await this.installed(), id, dirname(file.label));
    const backup = new Backup(this.home);
    await backup.add(file.label);
    if (picture) await backup.add(join(dirname(file.label), picture));
    await this.configs.reload();
  }

  private async installed(): Promise<MapEntry[]> {
    return (await this.configs.catalogue()).variants[0].maps;
  }

  /** Of two files with one id, the later is the one in use. */
  private fileOf(id: string): TreeFile | undefined {
    return layerOf(configTree(this.configs.ownFolder())).maps.findLast(({ path }) => stemOf(path).toLowerCase() === id);
  }

  private async editableFile(id: string): Promise<TreeFile> {
    const file = this.fileOf(id);
    if ((await this.installed()).find((entry) => entry.id === id)?.standard)
      throw new UserError('That map is built in.');
    if (!file) throw new UserError('That map is no longer there.');
    return file;
  }
}

function unusedStem(maps: readonly MapEntry[], folder: string, stem: string): string {
  const taken = new Set([...maps.map(({ id }) => `${id}.map`), ...lowerCase(listFolder(folder))]);
  return unusedName(stem, (candidate) => taken.has(`${candidate.toLowerCase()}.map`));
}

/** In lower case, the picture that each map names, whether it is there or not. */
function namedPictures(maps: readonly MapEntry[]): string[] {
  return lowerCase(maps.flatMap(({ map }) => (map.background === null ? [] : fileNameIn(map.background))));
}

/** A map's picture file, unless another map shows it too. */
function ownPicture(maps: readonly MapEntry[], id: string, folder: string): string | undefined {
  const [own] = namedPictures(maps.filter((entry) => entry.id === id));
  const isShared = namedPictures(maps.filter((entry) => entry.id !== id)).some((name) => name === own);
  return isShared ? undefined : listFolder(folder).find((name) => name.toLowerCase() === own);
}

/** The file name that the map asks for. If another file or map has it, a name made from the map's file name. */
function pictureNameFor(
  maps: readonly MapEntry[],
  folder: string,
  wanted: string,
  stem: string,
  oldPicture: string | undefined,
): string {
  const [name, ending] = [fileNameIn(wanted), extname(wanted)];
  const taken = new Set([...lowerCase(listFolder(folder)), ...namedPictures(maps)]);
  if (oldPicture) taken.delete(oldPicture.toLowerCase());
  const isTaken = (candidate: string): boolean => taken.has(candidate.toLowerCase());
  if (!isTaken(name) && safeName(name) === name) return name;
  return unusedName(`map ${stem}`, (candidate) => isTaken(candidate + ending)) + ending;
}

function fileNameIn(path: string): string {
  return posix.basename(normalisePath(path));
}

function lowerCase(names: readonly string[]): string[] {
  return names.map((name) => name.toLowerCase());
}
