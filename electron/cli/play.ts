import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { resolve } from 'node:path';
import { promisify } from 'node:util';
import { checkConfigFolder, statOf } from '../content/folder.ts';
import { Refusal } from '../content/refusal.ts';
import { installation } from './installation.ts';
import { openWithSystem, serve, type PlayOptions } from './serve.ts';

/** The first use of the electron package downloads its runtime. */
const DOWNLOAD_TIMEOUT_MS = 5 * 60_000;
const SAY_WAITING_AFTER_MS = 3000;
/** A window that fails sooner than this never really started. */
const START_MS = 10_000;

/** Plays in the Electron window, or failing that in the browser. */
export async function play(offered: string | undefined, options: PlayOptions): Promise<void> {
  if (offered !== undefined && !statOf(offered)?.isFile())
    throw new Refusal(`"${offered}" is no command or file. See redoubt --help.`);
  checkConfigFolder(options.config);
  const runtime = await findRuntime();
  if (runtime && (await runWindow(runtime, offered, options))) return;
  console.error(
    `The Electron runtime ${runtime ? 'would not start' : 'could not be had'}, so Redoubt opens in your browser.`,
  );
  const url = await serve(options, offered);
  await openWithSystem(url).catch(() => console.error('No browser could be opened; go to the address above.'));
}

/** Asked in a child process, because the package prints and throws as it pleases when a download fails. */
async function findRuntime(): Promise<string | undefined> {
  const waiting = setTimeout(
    () => console.error('Fetching the Electron runtime; this happens once.'),
    SAY_WAITING_AFTER_MS,
  );
  try {
    const options = { cwd: installation.root, timeout: DOWNLOAD_TIMEOUT_MS };
    const { stdout } = await promisify(execFile)(process.execPath, ['-p', 'require("electron")'], options);
    const path = stdout.trim().split(/\r?\n/).at(-1);
    return path && statOf(path) ? path : undefined;
  } catch {
    return undefined;
  } finally {
    clearTimeout(waiting);
  }
}

async function runWindow(
  runtime: string,
  offered: string | undefined,
  { config, safeMode }: PlayOptions,
): Promise<boolean> {
  const args = [
    installation.root,
    config === undefined ? [] : `--config=${resolve(config)}`,
    safeMode ? '--safe-mode' : [],
    offered === undefined ? [] : resolve(offered),
  ].flat();
  // Editors built on Electron set this for their terminals, and it would make the runtime act as plain Node.
  const { ELECTRON_RUN_AS_NODE, ...env } = process.env;
  const started = Date.now();
  const [code] = (await once(spawn(runtime, args, { stdio: 'ignore', env }), 'exit').catch(() => [1])) as [
    number | null,
  ];
  if (code !== 0 && Date.now() - started < START_MS) return false;
  process.exitCode = code ?? 1;
  return true;
}
