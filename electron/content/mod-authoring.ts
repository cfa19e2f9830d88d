import { readdirSync } from 'node:fs';
import type { UnusedFile } from '../../core/content.ts';
import { LIMITS } from '../../core/formats/limits.ts';
import { quote, type Problem } from '../../core/formats/problems.ts';
import { safeText } from '../../core/formats/safe-text.ts';
import { CAMPAIGN, MOD_FILE } from '../../core/mods/mod.ts';
import { UserError } from '../../core/user-error.ts';
import { writeFolder } from '../store/files.ts';
import { filesToPack, readArchive, zipOf } from './archive/read-archive.ts';
import type { Readers } from './archive/read-item.ts';
import { readText, type TreeFile } from './file-tree.ts';
import { listFolder, openTree, statOf } from './folder.ts';

/** Leaves room, within the length of an id, for a number that sets it apart. */
const KEY_LENGTH = 32;

export interface Identity {
  key: string;
  name: string;
}

export interface PackedMod {
  name: string;
  problems: Problem[];
  /** Null when it has errors. */
  zip: Uint8Array | null;
  leftOut: UnusedFile[];
}

/** An `id` for mod.ini that is made from a name, and is neither the campaign's nor one of `taken`. */
export function keyFrom(name: string, taken: readonly string[] = []): string {
  const words = name
    .normalize()
    .toLowerCase()
    .match(/[\p{L}\p{N}]+/gu) ?? ['mod'];
  const stem = Array.from(words.join('-')).slice(0, KEY_LENGTH).join('');
  let key = stem;
  for (let number = 2; key === CAMPAIGN || taken.includes(key); number++) key = `${stem}-${number}`;
  return key;
}

/** Writes a mod's files into a new folder, for an author to change. With an `identity`, it is another mod from then on. */
export async function startMod(files: readonly TreeFile[], folder: string, identity?: Identity): Promise<void> {
  if (statOf(folder)?.isFile() || listFolder(folder).length > 0)
    throw new UserError(`${folder} already holds files; choose a new or empty folder.`);
  const contentOf = (file: TreeFile): string | Uint8Array =>
    identity && file.path.toLowerCase() === MOD_FILE ? withIdentity(readText(file), identity) : file.read();
  await writeFolder(
    folder,
    files.map((file) => ({ path: file.path, content: contentOf(file) })),
  );
}

/** Missions have a `name` too, so only the lines above the first section are changed. */
function withIdentity(ini: string, { key, name }: Identity): string {
  const end = ini.search(/^\s*\[|(?![^])/m);
  let header = ini.slice(0, end);
  const values = { name: name.replace(/\s+/g, ' ').slice(0, LIMITS.nameLength), id: key };
  for (const [written, value] of Object.entries(values)) {
    const [line, pattern] = [`${written}=${value}`, new RegExp(`^[ \\t]*${written}[ \\t]*=.*$`, 'gim')];
    header = header.search(pattern) < 0 ? `${line}\n${header}` : header.replace(pattern, () => line);
  }
  return header + ini.slice(end);
}

/** Checks a mod's folder or ZIP, and zips the files that the game reads, with the author's notes. */
export async function packMod(location: string, readers: Readers): Promise<PackedMod> {
  const tree = openTree(location);
  const { items, unused } = await readArchive({ source: { location }, tree }, readers);
  const mods = items.filter(({ found }) => found.archive.tree === tree && ['mod', 'scenario'].includes(found.kind));
  const [mod, second] = mods;
  if (!mod || !('tree' in mod.found))
    throw new UserError(`There is no ${MOD_FILE} in ${location}. A theme is packed with: redoubt theme pack`);
  if (second && mod.found.folder !== '.')
    throw new UserError(
      `It holds several mods, such as ${quote(mod.name)} and ${quote(second.name)}. Pack each alone.`,
    );

  const packed = new Set(filesToPack(mod).map(({ label }) => label));
  const noteOn = (path: string): string | null => unused.find((file) => file.path === path)?.note ?? null;
  const hidden = statOf(location)?.isDirectory() ? readdirSync(location).filter((name) => name.startsWith('.')) : [];
  const leftOut = [...tree.files.filter(({ label }) => !packed.has(label)), ...tree.links]
    .map(({ path }) => path)
    .concat(hidden)
    .map((path) => ({ path: safeText(path), note: noteOn(safeText(path)) }));
  return { name: mod.name, problems: mod.problems, zip: mod.content && (await zipOf(mod, false)), leftOut };
}
