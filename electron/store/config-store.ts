import { UserError } from '../../core/user-error.ts';
import { loadCatalogue, type LoadedCatalogue } from '../content/catalogue.ts';
import { statOf } from '../content/folder.ts';

/** The configs, mods and maps that are in force. */
export class ConfigStore {
  private loaded: LoadedCatalogue | undefined;

  /** Without a `folder`, only the shipped files are used. */
  constructor(
    readonly shipped: string,
    readonly folder: string | null,
  ) {}

  /** Read on first use, since the window and its main menu do without it. */
  get catalogue(): LoadedCatalogue {
    return (this.loaded ??= this.load());
  }

  reload(): void {
    this.loaded = this.load(this.loaded);
  }

  ownFolder(): string {
    if (this.folder === null) throw new UserError('Nothing can be installed or removed in safe mode.');
    return this.folder;
  }

  private load(earlier?: LoadedCatalogue): LoadedCatalogue {
    return loadCatalogue(this.shipped, this.folder !== null && statOf(this.folder) ? this.folder : null, { earlier });
  }
}
