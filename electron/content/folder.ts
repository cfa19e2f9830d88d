import { lstatSync, readdirSync, readFileSync, realpathSync, statSync, type Stats } from 'node:fs';
import { basename, dirname, join, sep } from 'node:path';
import { UserError } from '../../core/user-error.ts';
import { checkTreeSize, FileTree, isSystemFile, type TreeFile, type UnfollowedLink } from './file-tree.ts';
import { missingFileHint } from './missing-file.ts';
import { codeOf, describeError } from './error-messages.ts';
import { checkArchiveSize, zipTree } from './zip.ts';

const MAX_DEPTH = 12;
const DEAD_LINK = 'is a symbolic link that leads nowhere';
const LEAVING_LINK = 'is a symbolic link that leads out of the theme or mod, so it is not followed';

interface FolderOptions {
  /** A theme may have come from anyone, so its links are not followed out of it. A player's config may link anywhere. */
  linksMayLeave?: boolean;
  /** Which subfolders to enter, by their path from the root. */
  enters?: (folder: string) => boolean;
  /** Whether the limits on a theme or mod apply. */
  limited?: boolean;
}

export function statOf(path: string): Stats | undefined {
  try {
    return statSync(path);
  } catch {
    return undefined;
  }
}

/** A folder that was asked for by name must be there, or a typo would quietly play the defaults. */
export function checkConfigFolder(folder: string | undefined): void {
  if (folder !== undefined && !statOf(folder)?.isDirectory())
    throw new UserError(`There is no config folder at ${folder}.${nearPathHint(folder)}`);
}

/** The names in a folder, in order; none when there is no such folder. */
export function listFolder(folder: string): string[] {
  return statOf(folder)?.isDirectory()
    ? readdirSync(folder)
        .filter((name) => !name.startsWith('.') && !isSystemFile(`${name}/`) && !isSystemFile(name))
        .sort()
    : [];
}

/** As `listFolder`, but a folder that cannot be listed counts as empty. */
export function tryListFolder(folder: string): string[] {
  try {
    return listFolder(folder);
  } catch {
    return [];
  }
}

export function isDeadLink(location: string): boolean {
  try {
    return !statOf(location) && lstatSync(location).isSymbolicLink();
  } catch {
    return false;
  }
}

/** A sentence, after a space, about what was probably meant by a path that is not there; empty if nothing was. */
export function nearPathHint(location: string): string {
  const name = basename(location);
  const others = tryListFolder(dirname(location)).filter((other) => other !== name);
  const links = isDeadLink(location) ? [{ path: name, label: location, fault: DEAD_LINK }] : [];
  return ` ${missingFileHint(name, others, links)}`.trimEnd();
}

export function diskFile(location: string, path = basename(location)): TreeFile {
  try {
    return { path, label: location, size: statSync(location).size, read: () => readFileSync(location) };
  } catch (error) {
    throw codeOf(error) === 'ENOENT' ? new UserError(describeError(error) + nearPathHint(location)) : error;
  }
}

export function folderTree(
  root: string,
  { linksMayLeave = false, enters = () => true, limited = true }: FolderOptions = {},
): FileTree {
  const files: TreeFile[] = [];
  const links: UnfollowedLink[] = [];
  const inside = realpathSync(root) + sep;
  let [entries, bytes] = [0, 0];

  const walk = (folder: string, depth: number): void => {
    for (const name of listFolder(join(root, folder))) {
      const [path, location] = [folder + name, join(root, folder, name)];
      // A file can vanish between the listing and the stat, as when an editor saves by renaming.
      const stats = statOf(location);
      const leaves = stats && !linksMayLeave && !realpathSync(location).startsWith(inside);
      if (leaves || (!stats && isDeadLink(location)))
        links.push({ path, label: location, fault: leaves ? LEAVING_LINK : DEAD_LINK });
      if (!stats || leaves) continue;
      if (limited) checkTreeSize(++entries, (bytes += stats.size));
      if (stats.isFile()) files.push({ path, label: location, size: stats.size, read: () => readFileSync(location) });
      else if (stats.isDirectory() && depth < MAX_DEPTH && enters(path)) walk(`${path}/`, depth + 1);
    }
  };
  walk('', 0);
  return new FileTree(root, files, links);
}

/** A folder loads like a ZIP. */
export function openTree(location: string): FileTree {
  if (isDeadLink(location)) throw new UserError(`This ${DEAD_LINK}.`);
  const stats = statSync(location);
  if (stats.isDirectory()) return folderTree(location);
  checkArchiveSize(stats.size);
  return zipTree(location, readFileSync(location));
}

/** A ZIP or folder on disk, or with `bytes` a ZIP in memory under that name. */
export interface Source {
  location: string;
  bytes?: Uint8Array;
}

export function openSource({ location, bytes }: Source): FileTree {
  return bytes ? zipTree(location, Buffer.from(bytes)) : openTree(location);
}
