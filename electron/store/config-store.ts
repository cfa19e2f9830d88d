import { UserError } from '../../core/user-error.ts';
import { ConfigThread, type CatalogueWithAssets } from '../content/config-thread.ts';
import type { Installation } from './paths.ts';

/** The configs, mods and maps that are in force. */
export class ConfigStore {
  readonly shipped: string;
  readonly thread: ConfigThread;
  private current: Promise<CatalogueWithAssets> | undefined;

  /** Without a `folder`, only the shipped files are used. */
  constructor(
    { config, configWorker }: Pick<Installation, 'config' | 'configWorker'>,
    readonly folder: string | null,
  ) {
    this.shipped = config;
    this.thread = new ConfigThread(configWorker, config);
  }

  /** Read on first use, since the window and its main menu do without it. */
  catalogue(): Promise<CatalogueWithAssets> {
    return (this.current ??= this.thread.loadCatalogue(this.folder).catch((error: unknown) => {
      this.current = undefined;
      throw error;
    }));
  }

  /** Until it has succeeded, the old catalogue stays in force. */
  async reload(): Promise<void> {
    this.current = Promise.resolve(await this.thread.loadCatalogue(this.folder));
  }

  ownFolder(): string {
    if (this.folder === null) throw new UserError('Nothing can be installed or removed in safe mode.');
    return this.folder;
  }
}
