import type { Config, ConfigName } from './config.ts';
import type { GameMap } from './formats/map-file.ts';
import type { Problem } from './formats/problems.ts';
import type { ThemeOverlay } from './formats/theme/overlay.ts';
import type { ThemeSections, Part } from './formats/theme/theme.ts';
import type { ModContents } from './mods/contents.ts';
import type { Mod } from './mods/mod.ts';

/** What the main process has loaded, as the renderer is told of it. */

export interface ThemeInfo {
  id: string;
  name: string;
  author: string | null;
  /** Nothing, for a theme that is refused. */
  provides: Part[];
  source: 'builtIn' | 'zip' | 'folder';
  problems: Problem[];
}

export interface MapEntry {
  /** The file's name in lower case, without its ending. */
  id: string;
  name: string;
  map: GameMap;
  /** The background's name in the asset store. */
  background: string | null;
  /** Whether it is a shipped map, unchanged. */
  standard: boolean;
}

export const STANDARD_VARIANT = 'standard';

/** The config as it stands, or with one mod laid over it. */
export interface Variant {
  id: string;
  name: string;
  description: string | null;
  builtIn: boolean;
  /** It is the player's own, or a built-in one that files of theirs lie over. */
  removable: boolean;
  config: Config;
  maps: MapEntry[];
  /** For each config, the files that are in force, lowest layer first. */
  files: Record<ConfigName, string[]>;
  /** For each config that differs from what was shipped, a hash of the difference. */
  mods: Partial<Record<ConfigName, string>>;
  /** What it would have without the player's own units.ini. Absent if there is none, or the mod builds on it. */
  plain?: { units: Config['units']; mods: Variant['mods'] } | undefined;
  /** The modes that it changes. */
  games: string[];
  /** The folders or ZIPs whose theme.ini applies while it is played, lowest first. */
  themes: string[];
  /** Where the player's own files for it are; null if there are none. */
  source: { location: string; isFolder: boolean } | null;
  mod: Mod;
}

/** A file with errors, and what is played in its place. */
export interface Fallback {
  file: string;
  to: 'lastGood' | 'defaults';
}

export interface Catalogue {
  variants: [Variant, ...Variant[]];
  problems: Problem[];
  fallbacks: Fallback[];
}

/** A file of an archive or folder that the game does not read. */
export interface UnusedFile {
  path: string;
  /** A sentence, where there is more to say than that. */
  note: string | null;
}

/** One theme, mod, map or replay that has been checked. */
export interface InstallItem {
  kind: 'theme' | 'mod' | 'scenario' | 'map' | 'replay';
  name: string;
  problems: Problem[];
  /** False when it is refused. */
  usable: boolean;
  /** The name of what installing it would replace. */
  replaces: string | null;
  /** What that is. A `folder` may be somebody's work in progress. */
  replacesSource?: 'builtIn' | 'file' | 'folder';
  /** Whether a mod has the same progress as the one that it would replace, and not merely the same name. */
  keepsProgress?: boolean;
  theme?: { author: string | null; provides: Part[]; looks: ThemeSections };
  /** Of a mod or scenario. The three lists are paths in it. */
  mod?: ModContents & { looks: ThemeOverlay; pictures: string[]; sounds: string[]; music: string[] };
  map?: MapEntry;
  description?: string | null;
}

/** An upload that waits for the player's yes. Its own fields are those of its first item, which is usable if any is. */
export interface PendingInstall extends InstallItem {
  id: number;
  others: InstallItem[];
  unused: UnusedFile[];
}
