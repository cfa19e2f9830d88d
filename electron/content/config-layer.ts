import { posix } from 'node:path';
import { CONFIG_FILES, type ConfigName } from '../../core/config.ts';
import { SCENARIO_FILE } from '../../core/formats/scenario.ts';
import { keysOf } from '../../core/formats/text.ts';
import { MOD_FILE } from '../../core/mods/mod.ts';
import { FileTree, type TreeFile } from './file-tree.ts';
import { folderTree } from './folder.ts';

/** The files of one config folder or mod, sorted by what they are for. */
export interface Layer {
  tree: FileTree;
  /** More than one when a file is there under two of its names. */
  configs: Map<ConfigName, TreeFile[]>;
  maps: TreeFile[];
  /** mod.ini and scenario.ini. */
  manifests: TreeFile[];
  /** All the rest, the maps' pictures among them. */
  unread: TreeFile[];
}

export const CONFIG_NAMES = keysOf(CONFIG_FILES);
export const MAPS_FOLDER = 'maps';
export const SCENARIOS_FOLDER = 'scenarios';
export const MODS_FOLDER = 'mods';
/** Either takes any mod. */
export const MOD_FOLDERS = [SCENARIOS_FOLDER, MODS_FOLDER];
export const MANIFESTS = [MOD_FILE, SCENARIO_FILE];

/** Where a Unity build keeps the two Classic files. */
const UNITY_FOLDER = /^([^/]+_data\/|assets\/)?streamingassets\//;
export const SUBFOLDERS = new Set([MAPS_FOLDER, ...CONFIG_NAMES.map((name) => posix.dirname(CONFIG_FILES[name].path))]);

export function configNameOf(path: string): ConfigName | undefined {
  const plain = path.toLowerCase().replace(UNITY_FOLDER, '');
  return CONFIG_NAMES.find((name) =>
    [CONFIG_FILES[name].path, CONFIG_FILES[name].alsoNamed].some((known) => known?.toLowerCase() === plain),
  );
}

export function isMapFile(path: string): boolean {
  return /\.map$/i.test(path);
}

export function isConfigSubfolder(path: string): boolean {
  return SUBFOLDERS.has(path.toLowerCase()) || /^([^/]+_data|assets)$|(^|\/)streamingassets$/i.test(path);
}

/** Only the folders that can hold configs are entered, so any folder may be named as one. */
export function configTree(folder: string): FileTree {
  return folderTree(folder, { linksMayLeave: true, enters: isConfigSubfolder });
}

export function layerOf(tree: FileTree): Layer {
  const manifests = MANIFESTS.flatMap((name) => tree.find(name) ?? []);
  const layer: Layer = { tree, configs: new Map(), maps: [], manifests, unread: [] };
  for (const file of tree.files) {
    const name = configNameOf(file.path);
    if (name) layer.configs.set(name, [...(layer.configs.get(name) ?? []), file]);
    else if (isMapFile(file.path)) layer.maps.push(file);
    else if (!manifests.includes(file)) layer.unread.push(file);
  }
  return layer;
}

export const EMPTY_LAYER = layerOf(new FileTree('', []));

/** A mod's tree without the wrapper folders of its ZIP; undefined if it holds nothing of a mod. */
export function modRoot(tree: FileTree): FileTree | undefined {
  const marked = tree.rootedAt(MOD_FILE) ?? tree.rootedAt(SCENARIO_FILE);
  if (marked) return marked;
  for (let inner = tree; ;) {
    if (inner.files.some(({ path }) => configNameOf(path) !== undefined)) return inner;
    const [wrapper, ...others] = new Set(inner.files.flatMap(({ path }) => /^([^/]+)\//.exec(path)?.[1] ?? []));
    if (wrapper === undefined || others.length > 0) return undefined;
    inner = inner.below(wrapper);
  }
}
