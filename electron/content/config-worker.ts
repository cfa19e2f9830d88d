import { parentPort, workerData } from 'node:worker_threads';
import { BUILT_IN_TERRAINS } from '../../core/formats/terrains.ts';
import { packCatalogue } from '../../core/packed-catalogue.ts';
import { UserError } from '../../core/user-error.ts';
import { checkMod, type CheckedMod } from './archive/check-mod.ts';
import { itemsIn, type FoundFolder } from './archive/find-items.ts';
import { loadCatalogue, shippedReader } from './catalogue.ts';
import type { EarlierPass } from './config-reader.ts';
import type { CatalogueJob, CatalogueResult, ConfigJob, ConfigReply, ModJob } from './config-thread.ts';
import { codeOf, describeError } from './error-messages.ts';
import { openSource, statOf } from './folder.ts';
import { partId } from './part-ids.ts';

const shipped = workerData as string;
let earlier: EarlierPass | undefined;

function readCatalogue({ folder, knownParts, knownAssets }: CatalogueJob): CatalogueResult {
  const loaded = loadCatalogue(shipped, folder !== null && statOf(folder) ? folder : null, { earlier });
  const { variants, problems, fallbacks, assets, lastGood, cache } = loaded;
  earlier = { lastGood, cache };
  return {
    packed: packCatalogue({ variants, problems, fallbacks }, knownParts, partId),
    assets: Array.from(assets, ([name, bytes]) => [name, knownAssets.has(name) ? null : bytes]),
  };
}

/** The archive is opened again, since a tree of files cannot be sent to a thread. */
function readMod({ source, kind, folder, stem, isForAuthor }: ModJob): CheckedMod {
  const found = itemsIn({ source, tree: openSource(source) }).find(
    (item): item is FoundFolder => 'tree' in item && item.kind === kind && item.folder === folder,
  );
  if (!found) throw new UserError('It changed while it was being read.');
  return checkMod(shippedReader(shipped, undefined, isForAuthor ? BUILT_IN_TERRAINS : undefined), found, stem);
}

function replyTo(job: ConfigJob): ConfigReply {
  try {
    return { result: 'source' in job ? readMod(job) : readCatalogue(job) };
  } catch (error) {
    // A thrown error loses its class on the way, and with it the sign that its text is meant for the player.
    if (error instanceof UserError || codeOf(error)) return { refusal: describeError(error) };
    throw error;
  }
}

parentPort?.on('message', (job: ConfigJob) => parentPort?.postMessage(replyTo(job)));
