import { dirname, join, resolve } from 'node:path';
import { STRIP_USES, stripName, type ArtFolder, type StripReplies, type StripToSave } from '../../core/strip-import.ts';
import { UserError } from '../../core/user-error.ts';
import type { FileTree } from '../content/file-tree.ts';
import { openTree, statOf } from '../content/folder.ts';
import { modsIn, openMod } from '../content/mods.ts';
import { THEME_FILE } from '../content/read-theme.ts';
import { Backup } from './backup.ts';
import type { ConfigStore } from './config-store.ts';
import { safeName } from './file-names.ts';
import { writeAtomically } from './files.ts';
import type { ThemeStore } from './theme-store.ts';

interface Located extends ArtFolder {
  location: string;
}

/** The player's themes and mods that are folders, into which a strip can be saved. */
export class ArtFolders {
  constructor(
    private readonly themes: ThemeStore,
    private readonly configs: ConfigStore,
    private readonly home: string,
  ) {}

  async list(): Promise<ArtFolder[]> {
    return (await this.locate()).map(({ location, ...folder }) => folder);
  }

  /** A file that is replaced moves to the backups. */
  async save({ png, folder: id, use, name, replace }: StripToSave): Promise<StripReplies['saveStrip']> {
    const folder = (await this.locate()).find((each) => each.id === id);
    if (!folder) throw new UserError('That theme or mod is no longer there.');
    const tree = treeOf(folder);
    const path = `${STRIP_USES[use].folder}/${safeName(stripName(name))}.png`;
    // The game matches paths in any letter case, so Gun.png is the file that gun.png would hide.
    const target = tree.find(path)?.label ?? join(rootOf(tree) ?? folder.location, path);
    const exists = statOf(target) !== undefined;
    if (exists && !replace) return { path, isSaved: false };
    await writeAtomically(target, Buffer.from(png, 'base64'), async () => exists && new Backup(this.home).add(target));
    return { path, isSaved: true };
  }

  private async locate(): Promise<Located[]> {
    const themes = (await this.themes.list())
      .filter(({ source }) => source === 'folder')
      .map(({ id, name }): Located => ({ id, name, kind: 'theme', location: this.themes.locationOf(id) }));
    const { variants } = await this.configs.catalogue();
    const mods = variants.flatMap(({ id, name, removable }): Located[] => {
      const location = removable ? modsIn(this.configs.ownFolder()).get(id) : undefined;
      return location && statOf(location)?.isDirectory() ? [{ id: `mods/${id}`, name, kind: 'mod', location }] : [];
    });
    return [...mods, ...themes];
  }
}

function treeOf({ kind, location }: Located): FileTree {
  if (kind === 'mod') return openMod(location);
  const tree = openTree(location);
  return tree.rootedAt(THEME_FILE) ?? tree;
}

/** Where a tree starts on disk, which may be inside wrapper folders. */
function rootOf({ files: [file] }: FileTree): string | undefined {
  return file && resolve(dirname(file.label), '../'.repeat(file.path.split('/').length - 1));
}
