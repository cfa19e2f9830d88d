import { basename, dirname, join, posix } from 'node:path';
import { CONFIG_FILES } from '../../core/config.ts';
import { problemAt, quote, type Problem } from '../../core/formats/problems.ts';
import { nearest } from '../../core/formats/suggestion.ts';
import { listOf } from '../../core/formats/text.ts';
import {
  isConfigSubfolder,
  isMapFile,
  MANIFESTS,
  MAPS_FOLDER,
  MOD_FOLDERS,
  MODS_FOLDER,
  SUBFOLDERS,
  type Layer,
} from './config-layer.ts';
import type { FileTree, TreeFile, UnfollowedLink } from './file-tree.ts';
import { folderTree, tryListFolder, statOf } from './folder.ts';
import { ARCHIVE, bareName, SHORTCUT, SHORTCUT_FAULT } from './missing-file.ts';

const KNOWN_PATHS = Object.values(CONFIG_FILES).map(({ path }) => path);
const TEXT = /\.(txt|ini|csv|tsv)$/i;
/** What a config may become in another editor, or with its ending left off. */
const DOCUMENT = /\.(rtf|rtfd|docx?|odt|pages|xlsx?|ods|numbers|cfg|conf|json|toml|ya?ml|xml|html?|text)$|^[^.]*$/i;
/** Hidden files, an office program's lock files, and the notes that come with a mod. */
const NOT_FOR_THE_GAME = /(^|\/)(\.|~\$|(readme|licen[cs]e|changelog|credits)[^/]*$)/i;
const MOD_ADVICE = `A mod or scenario needs a folder of its own in ${MODS_FOLDER}/.`;

/** Any folder may be named as the config, so one that is not read is searched only this far. */
const [MAX_SEARCH_DEPTH, MAX_SEARCHED] = [4, 200];

/** Warnings for the files of a config folder or mod that look meant for the game, and are not read. */
export function strayFileProblems({ unread, tree }: Pick<Layer, 'unread' | 'tree'>): Problem[] {
  return [
    ...unread.flatMap((file) => fileProblem(file, adviceFor(file.path))),
    ...tree.links.flatMap(linkProblem),
    ...outsideWrapperProblems(tree),
  ];
}

function outsideWrapperProblems({ wrapper }: FileTree): Problem[] {
  if (!wrapper) return [];
  return wrapper.outside.flatMap(({ path, label }) => {
    if (NOT_FOR_THE_GAME.test(path) || (!isMapFile(path) && adviceFor(path) === undefined)) return [];
    const message = `${quote(path)} is outside the mod's folder ${quote(wrapper.folder)}, so it is ignored. Move it in.`;
    return problemAt(label, 1, 'warning', message);
  });
}

/** Warnings for what only the player's config folder can hold: unread folders, and loose files among the mods. */
export function strayFolderProblems({ tree, manifests }: Layer): Problem[] {
  const folders = (below: string): string[] =>
    tryListFolder(join(tree.label, below))
      .map((name) => posix.join(below, name))
      .filter((path) => statOf(join(tree.label, path))?.isDirectory())
      .flatMap((path) => (isConfigSubfolder(path) ? folders(path) : path));
  return [
    ...manifests.flatMap((file) => fileProblem(file, MOD_ADVICE)),
    ...folders('').flatMap((path) =>
      MOD_FOLDERS.includes(path.toLowerCase())
        ? looseModProblems(join(tree.label, path))
        : folderProblem(tree.label, path),
    ),
  ];
}

function fileProblem({ path, label }: TreeFile, advice: string | undefined): Problem[] {
  if (advice === undefined || NOT_FOR_THE_GAME.test(path)) return [];
  return [problemAt(label, 1, 'warning', `${quote(path)} is no file that Redoubt reads, so it is ignored. ${advice}`)];
}

function linkProblem({ path, label, fault }: UnfollowedLink): Problem[] {
  return NOT_FOR_THE_GAME.test(path) ? [] : [problemAt(label, 0, 'warning', `${quote(path)} ${fault}.`)];
}

/** What to do about a file, which may be nothing; undefined if it does not look meant for the game. */
function adviceFor(path: string): string | undefined {
  const name = posix.basename(path).toLowerCase();
  if (SHORTCUT.test(name)) return `It ${SHORTCUT_FAULT}; put the file itself here.`;
  if (name.endsWith('.zip') && !path.includes('/'))
    return `A mod goes in ${MODS_FOLDER}/, and a theme in the themes folder. Unpack any other archive.`;
  if (ARCHIVE.test(name)) return 'It is an archive; unpack it.';
  if (name.endsWith('.redoubt')) return 'To install a replay, drop it on the window.';
  if (!TEXT.test(name) && !DOCUMENT.test(name)) return undefined;
  if (name.includes('.map.') || (TEXT.test(name) && posix.dirname(path).toLowerCase() === MAPS_FOLDER))
    return 'A map is plain text, with a name that ends in .map.';
  if (bareName(name) === 'theme') return 'A theme goes in the themes folder.';
  if (MANIFESTS.includes(name)) return MOD_ADVICE;
  const meant = likelyMeant(path);
  if (meant.length === 0 && /(^|\/)waves\//i.test(path))
    return 'A mission reads the wave file that its waves key names.';
  if (meant.length === 0) return TEXT.test(name) ? '' : undefined;
  return `Did you mean ${listOf(meant)}?${TEXT.test(name) ? '' : ' Save it as plain text under that name.'}`;
}

/** The files that a path may stand for, going by its name, and then by its folder and its ending. */
function likelyMeant(path: string): string[] {
  const name = bareName(path);
  const isNear = (known: string): boolean => nearest(name, [bareName(known)]) !== undefined;
  const isShortFor = (known: string): boolean => known.toLowerCase().startsWith(`${name.replace(/s$/, '')}config`);
  let meant = [...KNOWN_PATHS, ...MANIFESTS].filter((known) => isNear(known) || isShortFor(known));
  for (const partOf of [posix.extname, bareName, posix.dirname]) {
    const alike = meant.filter((known) => partOf(known).toLowerCase() === partOf(path).toLowerCase());
    if (alike.length > 0) meant = alike;
  }
  return meant;
}

function looseModProblems(folder: string): Problem[] {
  const { files, links } = folderTree(folder, { linksMayLeave: true, enters: () => false, limited: false });
  const advice = (path: string): string | undefined =>
    TEXT.test(path) || /\.map$/i.test(path) ? MOD_ADVICE : adviceFor(path);
  const loose = files.filter(({ path }) => !/\.zip$/i.test(path));
  return [...loose.flatMap((file) => fileProblem(file, advice(file.path))), ...links.flatMap(linkProblem)];
}

/** Of the folders and ZIPs that share a name, only the last is read. */
export function hiddenModProblems(locations: readonly [id: string, location: string][]): Problem[] {
  const inUse = new Map(locations);
  return locations.flatMap(([id, location]) => {
    const other = inUse.get(id) ?? location;
    const named =
      dirname(other) === dirname(location) ? basename(other) : `${basename(dirname(other))}/${basename(other)}`;
    const message = `${quote(basename(location))} is ignored, because ${quote(named)} has the same name. Rename or remove one.`;
    return other === location ? [] : problemAt(location, 0, 'warning', message);
  });
}

function folderProblem(root: string, folder: string): Problem[] {
  const held = findGameFile(root, folder);
  if (held === undefined) return [];
  const near = nearest(folder, [...SUBFOLDERS, ...MOD_FOLDERS]);
  const advice =
    near && !folder.includes('/')
      ? `Did you mean ${near}?`
      : `Move its files up, or move the folder into ${MODS_FOLDER}/ to make it a mod.`;
  const message = `The folder ${quote(folder)} is not read, so ${quote(held)} is ignored. ${advice}`;
  return [problemAt(join(root, folder), 0, 'warning', message)];
}

/** The shallowest file below a folder that is named like one of the game's. */
function findGameFile(root: string, folder: string): string | undefined {
  const waiting = [folder];
  for (const path of waiting) {
    const isDocument = TEXT.test(path) || DOCUMENT.test(posix.basename(path));
    const isLikeOurs = /\.(map|zip)$|\/theme\.ini$/i.test(path) || (isDocument && likelyMeant(path).length > 0);
    if (isLikeOurs && statOf(join(root, path))?.isFile()) return path;
    if (path.split('/').length > MAX_SEARCH_DEPTH || waiting.length >= MAX_SEARCHED) continue;
    for (const name of tryListFolder(join(root, path)).slice(0, MAX_SEARCHED)) waiting.push(`${path}/${name}`);
  }
  return undefined;
}
