import type { Catalogue } from '../../core/content.ts';
import { unpackCatalogue, type PackedCatalogue, type Parts } from '../../core/packed-catalogue.ts';
import { UserError } from '../../core/user-error.ts';
import { JobThread } from '../job-thread.ts';
import type { CheckedMod } from './archive/check-mod.ts';
import type { FoundFolder } from './archive/find-items.ts';
import type { Assets } from './assets.ts';
import type { Source } from './folder.ts';
import { rememberIds } from './part-ids.ts';

export interface CatalogueJob {
  folder: string | null;
  knownParts: ReadonlySet<string>;
  knownAssets: ReadonlySet<string>;
}

export interface CatalogueResult {
  packed: PackedCatalogue;
  /** Without the bytes of those that were known. */
  assets: [name: string, bytes: Uint8Array | null][];
}

export interface ModJob extends Pick<FoundFolder, 'kind' | 'folder'> {
  source: Source;
  stem: string;
  isForAuthor: boolean;
}

export type ConfigJob = CatalogueJob | ModJob;
export type ConfigReply = { result: CatalogueResult | CheckedMod } | { refusal: string };

export interface CatalogueWithAssets extends Catalogue {
  assets: Assets;
}

/** Parses configs, maps and mods in another thread, since the largest take seconds. Only what has changed comes back. */
export class ConfigThread {
  private readonly thread: JobThread<ConfigJob, ConfigReply>;
  private latest: { parts: Parts; assets: Assets } = { parts: new Map(), assets: new Map() };

  constructor(script: string, shippedFolder: string) {
    this.thread = new JobThread(script, { workerData: shippedFolder });
  }

  /** The shipped files, overridden by those in `folder`. */
  async loadCatalogue(folder: string | null): Promise<CatalogueWithAssets> {
    // Another load may end while this one waits.
    const known = this.latest;
    const job = { folder, knownParts: new Set(known.parts.keys()), knownAssets: new Set(known.assets.keys()) };
    const result = await this.run<CatalogueResult>(job);
    const { catalogue, parts } = unpackCatalogue(result.packed, known.parts);
    const assets = new Map(
      result.assets.map(([name, bytes]) => [name, bytes ?? (known.assets.get(name) as Uint8Array)]),
    );
    rememberIds(parts);
    this.latest = { parts, assets };
    return { ...catalogue, assets };
  }

  /** An author is also told of terrains and looks that only some theme may have. */
  checkMod({ archive: { source }, kind, folder }: FoundFolder, stem: string, isForAuthor = false): Promise<CheckedMod> {
    return this.run({ source, kind, folder, stem, isForAuthor });
  }

  close(): Promise<void> {
    return this.thread.close();
  }

  private async run<Result extends CatalogueResult | CheckedMod>(job: ConfigJob): Promise<Result> {
    const reply = await this.thread.run(job);
    if ('refusal' in reply) throw new UserError(reply.refusal);
    return reply.result as Result;
  }
}
