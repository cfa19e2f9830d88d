import { basename } from 'node:path';
import type { InstallItem, MapEntry, Variant } from '../../../core/content.ts';
import { hasErrors, type Problem } from '../../../core/formats/problems.ts';
import { BUILT_IN_TERRAINS } from '../../../core/formats/terrains.ts';
import type { Theme } from '../../../core/formats/theme/theme.ts';
import { summariseReplay, type ReplaySummary } from '../../store/imported-replay.ts';
import type { Assets } from '../assets.ts';
import { shippedReader } from '../catalogue.ts';
import { isMapFile } from '../config-layer.ts';
import { backgroundOf, type ConfigReader } from '../config-reader.ts';
import { refusedWithError } from '../error-messages.ts';
import { stemOf, type FileTree, type TreeFile } from '../file-tree.ts';
import { THEME_FILE } from '../read-theme.ts';
import type { ThemeLoader } from '../theme-loader.ts';
import { checkMod, type CheckedMod } from './check-mod.ts';
import type { Found, FoundFile, FoundFolder } from './find-items.ts';

export interface Readers {
  themes: ThemeLoader;
  /** A new one for each item, so that each has only its own problems. */
  newReader(): ConfigReader;
  checkMod(found: FoundFolder, stem: string): CheckedMod | Promise<CheckedMod>;
  summariseReplay(bytes: Uint8Array): ReplaySummary | Promise<ReplaySummary>;
}

/** For an author, who is also told of terrains and looks that only some theme may have. */
export function checkingReaders(shippedConfig: string, themes: ThemeLoader): Readers {
  const newReader = (): ConfigReader => shippedReader(shippedConfig, undefined, BUILT_IN_TERRAINS);
  return { themes, newReader, checkMod: (found, stem) => checkMod(newReader(), found, stem), summariseReplay };
}

export type Content =
  | { is: 'theme'; theme: Theme }
  | { is: 'mod'; variant: Variant; about: NonNullable<InstallItem['mod']> }
  | { is: 'map'; entry: MapEntry; file: TreeFile; picture: TreeFile | undefined }
  | ({ is: 'replay'; bytes: Uint8Array } & ReplaySummary);

/** One thing of an archive, read and checked. */
export interface Item {
  found: Found;
  name: string;
  problems: Problem[];
  /** Null when it is refused. */
  content: Content | null;
  /** The files that the game reads of it. */
  used: TreeFile[];
  assets: Assets;
}

type Reading = Partial<Omit<Item, 'found'>> & Pick<Item, 'problems'>;

const SOUND = /\.(wav|ogg|mp3)$/i;

export function labelOf(found: Found): string {
  return 'file' in found ? found.file.label : found.tree.label;
}

export async function readItem(found: Found, readers: Readers): Promise<Item> {
  const stem = 'file' in found ? stemOf(found.file.path) : folderName(found);
  let reading: Reading;
  try {
    if ('file' in found) reading = found.kind === 'map' ? readMap(found, readers) : await readReplay(found, readers);
    else reading = await (found.kind === 'theme' ? readTheme(found, readers) : readMod(found, stem, readers));
  } catch (error) {
    reading = { problems: refusedWithError(labelOf(found), error).problems };
  }
  const item: Item = { found, name: stem, content: null, used: [], assets: new Map(), ...reading };
  if (item.content && !hasErrors(item.problems)) return item;
  // Until its errors are put right, there is no telling which of its files it needs.
  return { ...item, content: null, used: 'file' in found ? [found.file, ...item.used] : found.tree.files };
}

/** A wrapper folder says less than the name of the ZIP around it. */
function folderName({ archive, tree }: FoundFolder): string {
  const isWrapped = archive.source.bytes !== undefined && tree.wrapper !== undefined;
  return basename((isWrapped ? archive.tree : tree).label).replace(/\.zip$/i, '');
}

function filesAt(tree: FileTree, paths: readonly string[]): TreeFile[] {
  return paths.flatMap((path) => tree.find(path) ?? []);
}

async function readTheme({ archive, folder, tree }: FoundFolder, { themes }: Readers): Promise<Reading> {
  const { value: theme, problems, assets, files = [] } = await themes.load({ ...archive.source, folder });
  if (!theme) return { problems };
  const used = filesAt(tree, [THEME_FILE, ...files]);
  return { name: theme.name, problems, assets, used, content: { is: 'theme', theme } };
}

function pictureOf(file: TreeFile, tree: FileTree, entry: MapEntry | null | undefined): TreeFile | undefined {
  return entry?.background && entry.map.background ? backgroundOf(file, tree, entry.map.background) : undefined;
}

async function readMod(found: FoundFolder, stem: string, readers: Readers): Promise<Reading> {
  const { archive, folder, tree } = found;
  const { variant, contents, unread, problems, assets } = await readers.checkMod(found, stem);
  const theme = tree.find(THEME_FILE) && (await readers.themes.loadModTheme({ ...archive.source, folder }));
  const mapOf = ({ path }: TreeFile): MapEntry | undefined =>
    variant.maps.find(({ id }) => id === stemOf(path).toLowerCase());
  const backgrounds = tree.files.flatMap((file) => (isMapFile(file.path) && pictureOf(file, tree, mapOf(file))) || []);
  const unreadPaths = new Set(unread);
  const read = tree.files.filter(({ path }) => !unreadPaths.has(path));
  const themeFiles = theme?.files ?? [];
  const about = {
    ...contents,
    looks: theme?.overlay ?? {},
    pictures: themeFiles.filter((path) => !SOUND.test(path)),
    sounds: themeFiles.filter((path) => SOUND.test(path)),
    music: read.map(({ path }) => path).filter((path) => SOUND.test(path)),
  };
  return {
    name: variant.name,
    problems: [...problems, ...(theme?.problems ?? [])],
    assets: new Map([...assets, ...(theme?.assets ?? [])]),
    used: [...new Set([...read, ...backgrounds, ...filesAt(tree, themeFiles)])],
    content: { is: 'mod', variant, about },
  };
}

function readMap({ archive: { tree }, file }: FoundFile, readers: Readers): Reading {
  const reader = readers.newReader();
  const entry = reader.readMap(file, tree);
  const { problems, assets } = reader;
  if (!entry) return { problems };
  const picture = pictureOf(file, tree, entry);
  const used = picture ? [file, picture] : [file];
  return { name: entry.name, problems, assets, used, content: { is: 'map', entry, file, picture } };
}

async function readReplay({ file }: FoundFile, readers: Readers): Promise<Reading> {
  const bytes = file.read();
  const summary = await readers.summariseReplay(bytes);
  return { name: summary.about.title, problems: [], used: [file], content: { is: 'replay', bytes, ...summary } };
}
