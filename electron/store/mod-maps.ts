import { basename, dirname, join } from 'node:path';
import type { MapEntry } from '../../core/content.ts';
import { formatMapFile } from '../../core/formats/map-file.ts';
import { PICTURE_ENDINGS, type MapDraft } from '../../core/map-draft.ts';
import { UserError } from '../../core/user-error.ts';
import { isMapFile, MAPS_FOLDER } from '../content/config-layer.ts';
import { stemOf, type FileTree, type TreeFile } from '../content/file-tree.ts';
import { keyFrom } from '../content/mod-authoring.ts';
import { openMod } from '../content/mods.ts';
import type { Backup } from './backup.ts';
import { unusedPath } from './file-names.ts';
import { writeAtomically } from './files.ts';

export interface SavedMap {
  id: string;
  path: string;
}

/**
 * Writes the editor's drawing into a mod's folder. A map of the mod keeps its file, which missions name; the old text
 * moves to the backups. Any other gets a file whose name none of the `known` maps has.
 */
export async function saveModMap(
  folder: string,
  { id, map, picture }: MapDraft,
  known: readonly MapEntry[],
  backup: Backup,
): Promise<SavedMap> {
  const tree = openMod(folder);
  const idOf = ({ path }: TreeFile): string => stemOf(path).toLowerCase();
  const files = tree.files.filter(({ path }) => isMapFile(path));
  const old = files.findLast((file) => idOf(file) === id);
  const taken = [...files.map(idOf), ...known.map((entry) => entry.id)];
  const name = map.name?.trim() || null;
  const path = old?.path ?? `${MAPS_FOLDER}/${keyFrom(name ?? 'map', taken)}.map`;
  const target = join(tree.label, path);
  const background = picture && (await savePicture(tree, target, picture));
  await writeAtomically(target, formatMapFile({ ...map, name, background }), async () => old && backup.add(old.label));
  return { id: stemOf(path).toLowerCase(), path };
}

/** Returns its file name. A picture that is already beside the map is not written again. */
async function savePicture(tree: FileTree, map: string, picture: NonNullable<MapDraft['picture']>): Promise<string> {
  const [bytes, ending] = [Buffer.from(picture.base64, 'base64'), PICTURE_ENDINGS[picture.type]];
  if (typeof ending !== 'string') throw new UserError('The background is not a JPEG, PNG or BMP image.');
  const same = tree.files.find(
    (file) => dirname(file.label) === dirname(map) && file.size === bytes.length && file.read().equals(bytes),
  );
  const target = same?.label ?? unusedPath(map.replace(/map$/i, ending));
  if (!same) await writeAtomically(target, bytes);
  return basename(target);
}
