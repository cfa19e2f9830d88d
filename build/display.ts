import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';

export function hasDisplay(): boolean {
  return process.platform !== 'linux' || Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY);
}

export function hasXvfb(): boolean {
  return spawnSync('Xvfb', ['-help']).error === undefined;
}

/** Playwright's global setup: starts a virtual display for the tests, and returns what stops it. */
export default async function startVirtualDisplay(): Promise<() => void> {
  // With -displayfd, Xvfb picks a free number and prints it once it is ready.
  const options = '-displayfd 1 -screen 0 1920x1080x24 -nolisten tcp -noreset'.split(' ');
  const server = spawn('Xvfb', options, { stdio: ['ignore', 'pipe', 'ignore'] });
  const [number] = (await Promise.race([
    once(server.stdout, 'data'),
    once(server, 'exit').then(() => Promise.reject(new Error(`This failed: Xvfb ${options.join(' ')}`))),
  ])) as [Buffer];
  process.env.DISPLAY = `:${String(number).trim()}`;
  return () => void server.kill();
}
