import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { ROOT } from './files.ts';

const CLI = join(ROOT, 'dist', 'cli.js');

/** Node takes a tenth of a second to load extra certificates at each start, and the game uses none. */
const { NODE_EXTRA_CA_CERTS, ...ENV } = process.env;

export function runCli(home: string, ...args: string[]) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [CLI, ...args], {
    encoding: 'utf8',
    env: { ...ENV, REDOUBT_HOME: home },
    maxBuffer: 1e8,
  });
  return { status, stdout, stderr, json: () => JSON.parse(stdout) };
}

/** Runs a command beside the test. `through` is a program that runs it, such as `nsenter` with its arguments. */
export function spawnCli(home: string, args: string[], { cli = CLI, env = {}, through = [] as string[] } = {}) {
  const [program, ...rest] = [...through, process.execPath, cli, ...args];
  const child = spawn(program, rest, { env: { ...ENV, ...env, REDOUBT_HOME: home } });
  const output = { stdout: '', stderr: '' };
  child.stdout.on('data', (chunk) => (output.stdout += chunk));
  child.stderr.on('data', (chunk) => (output.stderr += chunk));
  return { child, output, ended: once(child, 'close').then(([status]) => ({ status, ...output })) };
}

/** Starts a command that serves the game, and waits for the address that it prints. */
export async function startServer(home: string, args: string[] = ['serve'], options = {}) {
  const { child, output, ended } = spawnCli(home, args, options);
  const exited = once(child, 'exit');
  const [line] = await Promise.race([
    once(child.stdout, 'data'),
    ended.then(({ stderr }) => Promise.reject(new Error(stderr))),
  ]);
  return {
    url: String(line).trim(),
    stderr: () => output.stderr,
    /** Resolves to its exit code. */
    stop: async (signal: NodeJS.Signals = 'SIGTERM') => {
      child.kill(signal);
      return (await exited)[0];
    },
  };
}
