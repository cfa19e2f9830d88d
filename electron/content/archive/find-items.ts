import { posix } from 'node:path';
import { SCENARIO_FILE } from '../../../core/formats/scenario.ts';
import { MOD_FILE } from '../../../core/mods/mod.ts';
import { UserError } from '../../../core/user-error.ts';
import { RECORDING_ENDING } from '../../store/formats.ts';
import { configNameOf, isMapFile, MOD_FOLDERS } from '../config-layer.ts';
import { describeError } from '../error-messages.ts';
import { checkTreeSize, FileTree, type TreeFile } from '../file-tree.ts';
import { THEME_FILE, type ThemeSource } from '../read-theme.ts';
import { checkArchiveSize, zipTree } from '../zip.ts';

/** Tells, from the names of its files alone, which themes, mods, maps and replays an archive or folder holds. */

const MOST_ITEMS = 100;
/** ZIPs inside ZIPs are opened this many deep. */
const MOST_NESTING = 2;

export interface Archive {
  source: ThemeSource;
  tree: FileTree;
}

interface Root {
  kind: 'theme' | 'mod' | 'scenario';
  /** In the archive; "." for its top. */
  folder: string;
}

export type FoundFolder = Root & { archive: Archive; tree: FileTree };
export interface FoundFile {
  kind: 'map' | 'replay';
  archive: Archive;
  file: TreeFile;
}
export type Found = FoundFolder | FoundFile;

export interface Findings {
  found: Found[];
  /** The outermost, and those inside it that hold something. */
  archives: Archive[];
  /** Why a ZIP inside it could not be opened, by label. */
  faults: Map<string, string>;
}

export function findItems(outermost: Archive): Findings {
  const findings: Findings = { found: [], archives: [], faults: new Map() };
  let [entries, bytes] = [0, 0];

  const search = (archive: Archive, depth: number): void => {
    const { files } = archive.tree;
    // The limits count for all of the archives together.
    checkTreeSize((entries += files.length), (bytes += files.reduce((sum, { size }) => sum + size, 0)));
    const before = findings.found.length;
    findings.found.push(...itemsIn(archive));
    for (const file of files.filter(({ path }) => /\.zip$/i.test(path))) {
      try {
        if (depth >= MOST_NESTING) throw new UserError('It lies inside too many other ZIPs.');
        checkArchiveSize(file.size);
        const content = file.read();
        search({ source: { location: file.label, bytes: content }, tree: zipTree(file.label, content) }, depth + 1);
      } catch (error) {
        findings.faults.set(file.label, describeError(error));
      }
    }
    if (depth === 0 || findings.found.length > before) findings.archives.unshift(archive);
  };
  search(outermost, 0);
  if (findings.found.length > MOST_ITEMS)
    throw new UserError(`It holds ${findings.found.length} things to install; the limit is ${MOST_ITEMS}.`);
  return findings;
}

function isInside(path: string, folder: string): boolean {
  return folder === '.' || `${path}/`.toLowerCase().startsWith(`${folder.toLowerCase()}/`);
}

function depthOf(folder: string): number {
  return folder === '.' ? 0 : folder.split('/').length;
}

/** The folder in which this path is that of a config file. */
function configFolderOf(path: string): string | undefined {
  const steps = path.split('/');
  const depth = steps.findIndex((_, index) => configNameOf(steps.slice(index).join('/')) !== undefined);
  return depth < 0 ? undefined : steps.slice(0, depth).join('/') || '.';
}

function rootsIn({ files }: FileTree): Root[] {
  const roots: Root[] = [];
  const foldersWith = (name: string): string[] =>
    files.filter(({ path }) => posix.basename(path).toLowerCase() === name).map(({ path }) => posix.dirname(path));
  const add = (kind: Root['kind'], folder: string): void => {
    const here = roots.filter((root) => root.folder.toLowerCase() === folder.toLowerCase());
    // What lies beside a mod.ini is that mod's own.
    if (!here.some((root) => root.kind === kind || root.kind === 'mod')) roots.push({ kind, folder });
  };
  for (const folder of foldersWith(MOD_FILE)) add('mod', folder);
  for (const folder of foldersWith(THEME_FILE)) add('theme', folder);
  for (const folder of foldersWith(SCENARIO_FILE)) add('scenario', folder);

  // Config files need no manifest. Inside another mod they are only misplaced, unless they stand where mods do.
  const configFolders = files.flatMap(({ path }) => configFolderOf(path) ?? []);
  for (const folder of configFolders.sort((a, b) => depthOf(a) - depthOf(b))) {
    const isTaken = roots.some((root) => root.kind !== 'theme' && isInside(folder, root.folder));
    if (!isTaken || MOD_FOLDERS.includes(posix.basename(posix.dirname(folder)).toLowerCase())) add('scenario', folder);
  }
  // The first is what the archive is taken for: a theme, unless a mod encloses it.
  const rank = ({ kind, folder }: Root): number =>
    kind === 'mod' && roots.every((other) => isInside(other.folder, folder)) ? 0 : kind === 'theme' ? 1 : 2;
  return roots.sort((a, b) => rank(a) - rank(b) || depthOf(a.folder) - depthOf(b.folder));
}

/** Those that lie in the archive itself, and not in a ZIP inside it. */
export function itemsIn(archive: Archive): Found[] {
  const roots = rootsIn(archive.tree);
  const isInMod = (path: string): boolean => roots.some((root) => root.kind !== 'theme' && isInside(path, root.folder));
  const loose = archive.tree.files.flatMap((file): FoundFile[] => {
    if (file.path.toLowerCase().endsWith(RECORDING_ENDING)) return [{ kind: 'replay', archive, file }];
    return isMapFile(file.path) && !isInMod(file.path) ? [{ kind: 'map', archive, file }] : [];
  });
  const isAlone = roots.length + loose.length === 1;
  const treeOf = (root: Root): FileTree =>
    isAlone ? archive.tree.below(root.folder) : withoutOthers(archive.tree, root, roots);
  return [...roots.map((root) => ({ ...root, archive, tree: treeOf(root) })), ...loose];
}

/** A root's files, less those that would be taken for its own though they are another's. */
function withoutOthers(whole: FileTree, own: Root, roots: readonly Root[]): FileTree {
  const { label, files, links } = whole.below(own.folder);
  const inner = roots.filter(({ kind, folder }) => kind !== 'theme' && depthOf(folder) > depthOf(own.folder));
  const hasManifest = files.some(({ path }) => [MOD_FILE, SCENARIO_FILE].includes(path.toLowerCase()));
  const isOwn = ({ path }: TreeFile): boolean => {
    // A theme reads only the files that its keys name, wherever they lie.
    if (own.kind === 'theme') return true;
    if (posix.basename(path).toLowerCase() === THEME_FILE) return hasManifest && !path.includes('/');
    const isInInner = inner.some(({ folder }) => isInside(posix.join(own.folder, path), folder));
    return !isInInner && !/\.zip$/i.test(path) && !path.toLowerCase().endsWith(RECORDING_ENDING);
  };
  return new FileTree(label, files.filter(isOwn), links);
}
