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

/** Starts a command that serves the game, and waits for the address that it prints. */
export async function startServer(home: string, args: string[] = ['serve'], { cli = CLI, env = {} } = {}) {
  const child = spawn(process.execPath, [cli, ...args], { env: { ...ENV, ...env, REDOUBT_HOME: home } });
  let stderr = '';
  child.stderr.on('data', (chunk) => (stderr += chunk));
  const exited = once(child, 'exit');
  const [line] = await Promise.race([once(child.stdout, 'data'), exited.then(() => Promise.reject(new Error(stderr)))]);
  return {
    url: String(line).trim(),
    stderr: () => stderr,
    async stop() {
      child.kill();
      await exited;
    },
  };
}
