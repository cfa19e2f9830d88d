import { join } from 'node:path';
import { digest } from '../content/assets.ts';
import { configNameOf, MODS_FOLDER, SCENARIOS_FOLDER } from '../content/config-layer.ts';
import type { FileTree, TreeFile } from '../content/file-tree.ts';
import { folderTree, statOf } from '../content/folder.ts';
import { modId, modsIn } from '../content/mods.ts';
import { Backup } from './backup.ts';
import { writeAtomically } from './files.ts';
import { COPIED_DEFAULTS_FORMAT } from './formats.ts';
import { StoredFile } from './stored-file.ts';

/** A shipped mod is large, and is copied only when the player asks. Their own mods are no business of the defaults. */
const WITHOUT_MODS = { enters: (folder: string): boolean => folder.toLowerCase() !== MODS_FOLDER };

/** The copies of the shipped configs in the player's folder, which are there to be edited. */
export class DefaultConfigs {
  private readonly copied: StoredFile<{ files: Record<string, string> }>;

  constructor(
    private readonly shipped: string,
    private readonly folder: string,
    private readonly home: string,
    notify: (message: string) => void,
  ) {
    this.copied = new StoredFile(join(home, 'copied-defaults.json'), COPIED_DEFAULTS_FORMAT, notify);
  }

  /** Copies missing files, and updates those that the player has not edited. An edited file is never written to. */
  async refresh(): Promise<void> {
    const before = (await this.copied.readOr({ files: {} })).files;
    const files = { ...before };
    const own = this.ownFiles();
    const writes: (() => Promise<void>)[] = [];
    for (const original of folderTree(this.shipped, WITHOUT_MODS).files) {
      const copy = own?.find(original.path);
      const [current, shipped] = [copy && digest(copy.read()), digest(original.read())];
      if (copy && current !== shipped && current !== before[original.path]) continue;
      if (current !== shipped)
        writes.push(() => writeAtomically(copy?.label ?? join(this.folder, original.path), original.read()));
      files[original.path] = shipped;
    }
    // Together, since each waits for the disk twice. All have ended before a failure is told, as the configs are read next.
    for (const result of await Promise.allSettled(writes.map((write) => write())))
      if (result.status === 'rejected') throw result.reason;
    if (JSON.stringify(files) !== JSON.stringify(before)) await this.copied.write({ files });
  }

  /** Moves every file that changes a default into a backup folder, which it returns. The player's own maps and scenarios stay. */
  async restore(): Promise<string | null> {
    const shipped = folderTree(this.shipped, WITHOUT_MODS);
    const builtIn = modsIn(this.shipped);
    const changesDefault = (file: TreeFile): boolean => {
      const original = shipped.find(file.path);
      const [top, scenario = ''] = file.path.split('/');
      const isOverBuiltIn = top?.toLowerCase() === SCENARIOS_FOLDER && builtIn.has(modId(scenario));
      return original ? !original.read().equals(file.read()) : isOverBuiltIn || configNameOf(file.path) !== undefined;
    };
    const edited = this.ownFiles()?.files.filter(changesDefault) ?? [];
    const backup = new Backup(this.home);
    for (const file of edited) await backup.add(file.label, file.path);
    for (const original of shipped.files) {
      const target = join(this.folder, original.path);
      if (!statOf(target)) await writeAtomically(target, original.read());
    }
    return backup.folder;
  }

  private ownFiles(): FileTree | undefined {
    return statOf(this.folder) && folderTree(this.folder, { ...WITHOUT_MODS, linksMayLeave: true });
  }
}
