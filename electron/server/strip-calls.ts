import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import type { RequestOf } from '../../core/api.ts';
import { stripName, type StripReplies } from '../../core/strip-import.ts';
import { UserError } from '../../core/user-error.ts';
import type { StripOutcome } from '../content/strips/worker.ts';
import { ArtFolders } from '../store/art-folders.ts';
import { safeName } from '../store/file-names.ts';
import type { Native } from './native.ts';
import type { Services } from './services.ts';

type StripCalls = { [Name in keyof StripReplies]: (request: RequestOf<Name>) => Promise<StripReplies[Name]> };

/** The calls of the Workshop's Import. */
export function stripCalls(services: Services, native: Native): StripCalls {
  const artFolders = new ArtFolders(services.themes, services.configs, services.folders.home);
  return {
    async makeStrip(job) {
      // In a thread, since a long GIF takes seconds and would hold up the window.
      const worker = new Worker(services.installation.stripWorker, { workerData: job });
      const [outcome] = (await once(worker, 'message')) as [StripOutcome];
      if (typeof outcome === 'string') throw new UserError(outcome);
      return outcome;
    },
    listArtFolders: () => artFolders.list(),
    saveStrip: (strip) => artFolders.save(strip),
    exportStrip: ({ png, name }) => native.saveFile(`${safeName(stripName(name))}.png`, Buffer.from(png, 'base64')),
  };
}
