// Installs the dependencies if they are missing or out of date. Plain JavaScript, because it runs before any are there.
import { execSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

const root = fileURLToPath(new URL('..', import.meta.url));

/** @typedef {{ packages: Record<string, { version?: string, optional?: boolean }> }} Lockfile */

/** @type {(path: string) => Lockfile['packages']} */
const packagesIn = (path) => {
  /** @type {unknown} */
  const lockfile = existsSync(root + path) ? JSON.parse(readFileSync(root + path, 'utf8')) : { packages: {} };
  return /** @type {Lockfile} */ (lockfile).packages;
};

const installed = packagesIn('node_modules/.package-lock.json');
const isCurrent = Object.entries(packagesIn('package-lock.json')).every(
  ([path, { version, optional }]) => path === '' || optional || installed[path]?.version === version,
);

// No dependency needs its install script, and our own would only build what the caller builds next.
const FLAGS = '--include=dev --ignore-scripts --no-audit --no-fund --loglevel=error';
// A global install that runs this script hands its settings down.
const LOCAL = '--global=false --location=project';

if (!isCurrent)
  execSync(`npm ci ${FLAGS} ${LOCAL}`, {
    cwd: root,
    // Standard output is left to the caller, which may be printing JSON.
    stdio: ['inherit', process.stderr, 'inherit'],
  });
