import { posix } from 'node:path';
import type { IniDocument } from '../../core/formats/ini.ts';
import { ProblemLog, quote, type Parsed } from '../../core/formats/problems.ts';
import { overlayOf, type ThemeOverlay } from '../../core/formats/theme/overlay.ts';
import { resolveSections } from '../../core/formats/theme/resolve.ts';
import { parseThemeIni, type ThemeIni } from '../../core/formats/theme/theme-ini.ts';
import {
  PARTS,
  themeKeysOf,
  type BuiltInTheme,
  type Theme,
  type ThemeSections,
} from '../../core/formats/theme/theme.ts';
import { tidyName } from '../../core/formats/values.ts';
import { MOD_FILE } from '../../core/mods/mod.ts';
import { UserError } from '../../core/user-error.ts';
import type { Assets } from './assets.ts';
import { configNameOf, isMapFile, MANIFESTS } from './config-layer.ts';
import { readText, stemOf, type FileTree } from './file-tree.ts';
import { openSource, openTree, type Source } from './folder.ts';
import { contentsHint } from './missing-file.ts';
import { ThemeFileReader, type StripCache } from './theme-files.ts';
import { refusedWithError } from './error-messages.ts';

export const THEME_FILE = 'theme.ini';

export interface ThemeSource extends Source {
  /** Where in it theme.ini is, if that is known. An archive may hold several. */
  folder?: string;
}

/** Plain data, so that it can be sent to a worker thread. */
export interface ThemeJob {
  source: ThemeSource;
  builtIn: Record<BuiltInTheme, string>;
  /** Absent only while the default theme itself is read. */
  defaults?: ThemeSections | undefined;
  strips?: StripCache;
  /** The source is a mod, whose theme.ini is an overlay. */
  isMod?: boolean;
}

export interface LoadedTheme extends Parsed<Theme> {
  assets: Assets;
  /** The frames found in its images, so that a later job need not decode them again. */
  strips?: StripCache;
  /** The paths of the pictures and sounds that its keys name. */
  files?: string[];
  /** Of a mod that has a usable theme. */
  overlay?: ThemeOverlay;
}

export type ThemeReader = (job: ThemeJob) => Promise<LoadedTheme>;

/** Reads and checks a whole theme. Whatever the files hold, the answer is a theme or problems. */
export async function readTheme({
  source,
  builtIn,
  defaults,
  strips = new Map(),
  isMod,
}: ThemeJob): Promise<LoadedTheme> {
  let errorFile = source.location;
  try {
    const whole = openSource(source);
    const tree = rootOf(whole, source, isMod);
    if (!tree?.find(THEME_FILE)) return { value: null, problems: [], assets: new Map() };
    const log = new ProblemLog((errorFile = tree.find(THEME_FILE)?.label ?? errorFile));
    const ini = iniOf(tree, log, isMod);
    errorFile = source.location;
    if (!isMod && !PARTS.some((part) => ini.provides[part]))
      log.warn(1, 'The theme provides no towers, creeps or sounds, so no select box lists it.');
    if (!isMod && source.folder === undefined) warnOfOtherContent(whole, log);

    const extended = ini.extends
      ? iniOf(themeRoot(openTree(builtIn[ini.extends])), new ProblemLog('')).document
      : undefined;
    const files = await ThemeFileReader.open(tree, namedFiles(ini, extended), strips);
    const sections = resolveSections(ini, files, { extended, defaults }, log);
    const theme = {
      name: ini.name ?? tidyName(stemOf(source.location)),
      author: ini.author,
      provides: ini.provides,
      sections,
    };
    const overlay = isMod ? overlayOf(ini, sections) : undefined;
    return { ...log.result(theme), assets: files.assets, strips: files.strips, files: files.used(), overlay };
  } catch (error) {
    return { ...refusedWithError(errorFile, error), assets: new Map() };
  }
}

/** A ZIP that was put into the themes folder by hand is read as a theme alone. */
function warnOfOtherContent({ files }: FileTree, log: ProblemLog): void {
  const other = files.find(
    ({ path }) => MANIFESTS.includes(posix.basename(path).toLowerCase()) || isMapFile(path) || configNameOf(path),
  );
  if (other)
    log.warn(1, `${quote(other.path)} is no part of a theme. To install all that a ZIP holds, drop it on the window.`);
}

function rootOf(whole: FileTree, { folder }: ThemeSource, isMod = false): FileTree | undefined {
  if (folder !== undefined) return whole.below(folder);
  return isMod ? (whole.rootedAt(MOD_FILE) ?? whole.rootedAt(THEME_FILE)) : themeRoot(whole);
}

export function themeRoot(tree: FileTree): FileTree {
  const root = tree.rootedAt(THEME_FILE);
  if (root) return root;
  throw new UserError(
    `There is no ${THEME_FILE} in it, which every theme needs. ${contentsHint(tree, THEME_FILE)}`.trim(),
  );
}

function iniOf(tree: FileTree, log: ProblemLog, isOverlay = false): ThemeIni {
  const file = tree.find(THEME_FILE);
  return parseThemeIni(file ? readText(file, log) : '', log, isOverlay);
}

function namedFiles(ini: ThemeIni, extended: IniDocument | undefined): { images: string[]; sounds: string[] } {
  const themeKeys = ini.sections.flatMap(themeKeysOf).filter(({ part }) => ini.provides[part]);
  const paths = (holds: 'animation' | 'sound'): string[] =>
    themeKeys
      .filter(({ spec }) => spec.holds === holds)
      .flatMap(({ section, key }) => {
        const textIn = (document?: IniDocument): string | undefined =>
          document?.get(section)?.entries.get(key)?.value.text;
        return textIn(ini.document) || textIn(extended) || [];
      });
  return { images: paths('animation'), sounds: paths('sound') };
}
