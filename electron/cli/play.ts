import { execFile, spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { open, unlink } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { text } from 'node:stream/consumers';
import { promisify } from 'node:util';
import { UserError } from '../../core/user-error.ts';
import { checkConfigFolder, statOf } from '../content/folder.ts';
import { describeError } from '../content/error-messages.ts';
import { failureReason } from './failure-reason.ts';
import { installation } from './installation.ts';
import { openWithSystem, serve, type PlayOptions } from './serve.ts';

/** The first use of the electron package downloads its runtime. */
const DOWNLOAD_TIMEOUT_MS = 5 * 60_000;
const SAY_WAITING_AFTER_MS = 3000;
/** A window that fails sooner than this never really started. */
const START_MS = 10_000;

/** Plays in the Electron window, or failing that in the browser. */
export async function play(archive: string | undefined, options: PlayOptions): Promise<void> {
  if (archive !== undefined && !statOf(archive)?.isFile())
    throw new UserError(`"${archive}" is no command or file. See redoubt --help.`);
  checkConfigFolder(options.config);
  let runtime: string | undefined;
  try {
    runtime = await findRuntime();
    return await runWindow(runtime, archive, options);
  } catch (error) {
    console.error(
      `The Electron runtime ${runtime ? 'would not start' : 'could not be had'}, so Redoubt opens in your browser.`,
    );
    console.error(`Reason: ${describeError(error)}`);
  }
  const url = await serve(options, archive);
  await openWithSystem(url).catch(() => console.error('No browser could be opened; go to the address above.'));
}

/** Asked in a child process, because the package prints and throws as it pleases when a download fails. */
async function findRuntime(): Promise<string> {
  const waiting = setTimeout(
    () => console.error('Fetching the Electron runtime; this happens once.'),
    SAY_WAITING_AFTER_MS,
  );
  const options = { cwd: installation.root, timeout: DOWNLOAD_TIMEOUT_MS };
  const { stdout } = await promisify(execFile)(process.execPath, ['-p', 'require("electron")'], options)
    .catch((error: Error & { killed: boolean; stderr: string }) => {
      throw new UserError(
        error.killed ? 'The download took too long.' : (failureReason(error.stderr) ?? error.message),
      );
    })
    .finally(() => clearTimeout(waiting));
  const path = stdout.trim().split(/\r?\n/).at(-1) ?? '';
  if (!statOf(path)) throw new UserError(`There is no program at ${path}.`);
  return path;
}

async function runWindow(
  runtime: string,
  archive: string | undefined,
  { config, safeMode }: PlayOptions,
): Promise<void> {
  const args = [
    installation.root,
    config === undefined ? [] : `--config=${resolve(config)}`,
    safeMode ? '--safe-mode' : [],
    archive === undefined ? [] : resolve(archive),
  ].flat();
  // Editors built on Electron set this for their terminals, and it would make the runtime act as plain Node.
  const { ELECTRON_RUN_AS_NODE, ...env } = process.env;
  // A nameless file rather than a pipe: a file manager that the game opens inherits it, and may outlive this process.
  const path = join(tmpdir(), `redoubt-${randomUUID()}.log`);
  const errors = await open(path, 'wx+');
  try {
    await unlink(path);
    const started = Date.now();
    const child = spawn(runtime, args, { stdio: ['ignore', 'ignore', errors.fd], env });
    const [code, signal] = (await once(child, 'exit')) as [number | null, string | null];
    if (code !== 0 && Date.now() - started < START_MS) {
      const reason = failureReason(await text(errors.createReadStream({ start: 0 })));
      throw new UserError(reason ?? `It ended with ${signal ?? `exit code ${code}`}.`);
    }
    process.exitCode = code ?? 1;
  } finally {
    await errors.close();
  }
}
