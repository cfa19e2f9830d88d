import { watch } from 'chokidar';

/** A file counts as saved once its size has held for this long, so that one caught half-written is not read. */
const SETTLE_MS = 150;
const POLL_MS = 40;
/** Changes this close together, such as the two halves of a save by rename, are reported as one. */
const GATHER_MS = 80;
const DEPTH = 6;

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
    depth: DEPTH,
    ignored: (path) => /[\\/](\.git|node_modules)$/.test(path.slice(folder.length)),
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
