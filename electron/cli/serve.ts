import { once } from 'node:events';
import { join } from 'node:path';
import open from 'open';
import { formatProblem } from '../../core/formats/problems.ts';
import { UserError } from '../../core/user-error.ts';
import { describeError } from '../content/error-messages.ts';
import { diskFile } from '../content/folder.ts';
import { createHandler } from '../server/handler.ts';
import { listenOnLoopback } from '../server/loopback.ts';
import type { Native } from '../server/native.ts';
import { startServices, type Services } from '../server/services.ts';
import { unusedPath } from '../store/file-names.ts';
import { writeAtomically } from '../store/files.ts';
import { playerFolder } from '../store/paths.ts';
import { installation } from './installation.ts';

export interface PlayOptions {
  config?: string;
  safeMode?: boolean;
}

/** Time for the answer to a quit request to reach the page. */
const QUIT_DELAY_MS = 100;
/** On a machine with few cores, finding the problems would hold up the menu of a page that is opened at once. */
const PAGE_HEAD_START_MS = 1000;

async function printProblems({ configs }: Services): Promise<void> {
  try {
    for (const problem of (await configs.catalogue()).problems) console.error(formatProblem(problem));
  } catch (error) {
    console.error(`redoubt: ${describeError(error)}`);
  }
}

/** Hands an address or folder to the system. A system with nothing to open it must not bring the game down. */
export async function openWithSystem(target: string): Promise<void> {
  try {
    await once(await open(target), 'spawn');
  } catch {
    throw new UserError(`Nothing on this system could open ${target}`);
  }
}

/** Serves the game to a browser until it is told to quit. Returns its address. */
export async function serve(
  { port = 0, ...options }: PlayOptions & { port?: number },
  archive?: string,
): Promise<string> {
  const home = playerFolder();
  const services = await startServices({ installation, home, ...options });
  const native: Native = {
    host: 'browser',
    openFolder: openWithSystem,
    async saveFile(name, bytes) {
      const path = unusedPath(join(home, 'exports', name));
      await writeAtomically(path, bytes);
      return path;
    },
    // A page goes full screen by itself, and only in answer to a click.
    toggleFullScreen: () => undefined,
    quit: () => void setTimeout(stop, QUIT_DELAY_MS),
  };
  const loopback = await listenOnLoopback(createHandler(services, native), port).catch(async (error: unknown) => {
    await services.close();
    throw error;
  });
  let reported: Promise<void> | undefined;
  const report = (): Promise<void> => (reported ??= printProblems(services));
  function stop(): void {
    void Promise.allSettled([report(), services.close(), loopback.close()]).then(() => process.exit());
  }
  process.once('SIGINT', stop).once('SIGTERM', stop);

  if (archive !== undefined) await services.pendingInstalls.add([diskFile(archive)]);
  console.log(loopback.url);
  setTimeout(() => void report(), PAGE_HEAD_START_MS);
  return loopback.url;
}
