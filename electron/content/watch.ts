import { relative, sep } from 'node:path';
import { watch } from 'chokidar';
import { isTemporaryName } from '../store/files.ts';

/** A file counts as saved once its size has held for this long, so that one caught half-written is not read. */
const SETTLE_MS = 150;
const POLL_MS = 40;
/** Changes this close together, such as the two halves of a save by rename, are reported as one. */
const GATHER_MS = 80;
/** How many folders deep a file may lie and still be watched. */
const DEPTH = 6;
const UNWATCHED_FOLDERS = new Set(['.git', 'node_modules']);

export interface Watch {
  close(): Promise<void>;
}

/** Reports the paths that changed below a folder. Resolves once it is listening. */
export async function watchFolder(
  folder: string,
  onChange: (paths: string[]) => void,
  onError: (error: unknown) => void,
): Promise<Watch> {
  const watcher = watch(folder, {
    ignoreInitial: true,
    // Not chokidar's `depth`: with that it holds every subfolder open, and Windows lets none be renamed or removed.
    ignored: (path) => {
      const names = relative(folder, path).split(sep);
      return names.length > DEPTH + 1 || names.some((name) => UNWATCHED_FOLDERS.has(name) || isTemporaryName(name));
    },
    awaitWriteFinish: { stabilityThreshold: SETTLE_MS, pollInterval: POLL_MS },
  });
  let changed: string[] = [];
  let timer: NodeJS.Timeout | undefined;
  watcher.on('error', onError).on('all', (_, path) => {
    changed.push(path);
    clearTimeout(timer);
    timer = setTimeout(() => {
      const paths = changed;
      changed = [];
      onChange(paths);
    }, GATHER_MS);
  });
  await new Promise<void>((resolve) => watcher.once('ready', resolve));
  return {
    close() {
      clearTimeout(timer);
      return watcher.close();
    },
  };
}
