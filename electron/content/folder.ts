import { readdirSync, readFileSync, realpathSync, statSync, type Stats } from 'node:fs';
import { basename, join, sep } from 'node:path';
import { checkTreeSize, FileTree, isClutter, type TreeFile } from './file-tree.ts';
import { Refusal } from './refusal.ts';
import { checkArchiveSize, zipTree } from './zip.ts';

const DEEPEST = 12;

interface FolderOptions {
  /** A theme may have come from anyone, so its links are not followed out of it. A player's config may link anywhere. */
  linksMayLeave?: boolean;
  /** Which subfolders to enter, by their path from the root. */
  enters?: (folder: string) => boolean;
}

export function statOf(path: string): Stats | undefined {
  try {
    return statSync(path);
  } catch {
    return undefined;
  }
}

/** A folder that was asked for by name must be there, or a slip of typing would quietly play the defaults. */
export function checkConfigFolder(folder: string | undefined): void {
  if (folder !== undefined && !statOf(folder)?.isDirectory())
    throw new Refusal(`There is no config folder at ${folder}.`);
}

/** The names in a folder, in order; none when there is no such folder. */
export function namesIn(folder: string): string[] {
  return statOf(folder)?.isDirectory()
    ? readdirSync(folder)
        .filter((name) => !name.startsWith('.') && !isClutter(`${name}/`) && !isClutter(name))
        .sort()
    : [];
}

export function diskFile(location: string, path = basename(location)): TreeFile {
  return { path, label: location, size: statSync(location).size, read: () => readFileSync(location) };
}

export function folderTree(root: string, { linksMayLeave = false, enters = () => true }: FolderOptions = {}): FileTree {
  const files: TreeFile[] = [];
  const inside = realpathSync(root) + sep;
  let [entries, bytes] = [0, 0];

  const walk = (folder: string, depth: number): void => {
    for (const name of namesIn(join(root, folder))) {
      const [path, location] = [folder + name, join(root, folder, name)];
      // A file can vanish between the listing and the look, as when an editor saves by renaming.
      const stats = statOf(location);
      if (!stats || (!linksMayLeave && !realpathSync(location).startsWith(inside))) continue;
      checkTreeSize(++entries, (bytes += stats.size));
      if (stats.isFile()) files.push({ path, label: location, size: stats.size, read: () => readFileSync(location) });
      else if (stats.isDirectory() && depth < DEEPEST && enters(path)) walk(`${path}/`, depth + 1);
    }
  };
  walk('', 0);
  return new FileTree(root, files);
}

/** A folder loads like a ZIP. */
export function openTree(location: string): FileTree {
  const stats = statSync(location);
  if (stats.isDirectory()) return folderTree(location);
  checkArchiveSize(stats.size);
  return zipTree(location, readFileSync(location));
}
