import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { delimiter, dirname, join } from 'node:path';
import { chromium } from '@playwright/test';

/** What the end-to-end tests run in. */
export interface TestBrowser {
  kind: 'electron' | 'chromium';
  path: string;
}

const require = createRequire(import.meta.url);
const { env } = process;

/** Only a runtime that is already there: asking the package for it would start a download. */
function electronRuntime(): string | undefined {
  const folder = dirname(require.resolve('electron/package.json'));
  const marker = join(folder, 'path.txt');
  const hasDisplay = process.platform !== 'linux' || Boolean(env.DISPLAY ?? env.WAYLAND_DISPLAY);
  return hasDisplay && existsSync(marker)
    ? [join(folder, 'dist', readFileSync(marker, 'utf8').trim())].find(existsSync)
    : undefined;
}

function installedChromium(): string | undefined {
  const names = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];
  const onPath = (env.PATH ?? '').split(delimiter).flatMap((folder) => names.map((name) => join(folder, name)));
  const onWindows = [env.PROGRAMFILES, env['PROGRAMFILES(X86)'], env.LOCALAPPDATA].flatMap((folder) =>
    folder ? ['Google/Chrome', 'Chromium'].map((maker) => join(folder, maker, 'Application', 'chrome.exe')) : [],
  );
  const onMac = ['Google Chrome', 'Chromium'].map((name) => `/Applications/${name}.app/Contents/MacOS/${name}`);
  return [...onPath, ...onWindows, ...onMac, chromium.executablePath()].find(existsSync);
}

function run(command: string, ...args: string[]): boolean {
  return (
    spawnSync(command, args, { stdio: 'inherit', env: { ...env, DEBIAN_FRONTEND: 'noninteractive' } }).status === 0
  );
}

function installChromium(): string | undefined {
  console.log('No browser was found for the end-to-end tests, so one is being installed.');
  const mayUseApt = process.getuid?.() === 0 && existsSync('/etc/debian_version');
  if (mayUseApt && run('apt-get', 'update', '-qq'))
    run('apt-get', 'install', '-y', '-qq', '--no-install-recommends', 'chromium');
  if (!installedChromium())
    run(process.execPath, require.resolve('@playwright/test/cli'), 'install', 'chromium', '--no-shell');
  return installedChromium();
}

/** REDOUBT_BROWSER may be a browser's path, or `chromium` to pass over Electron. */
export function findChromium(): string {
  const named =
    env.REDOUBT_BROWSER === 'chromium' || env.REDOUBT_BROWSER === 'electron' ? undefined : env.REDOUBT_BROWSER;
  const path = named ?? installedChromium() ?? installChromium();
  if (path) return path;
  throw new Error(
    'The end-to-end tests need a browser. Install Google Chrome or Chromium, or set REDOUBT_BROWSER to the path of one.',
  );
}

/** With REDOUBT_BROWSER=electron, anything else is a failure. */
export function findBrowser(): TestBrowser {
  const electron = (env.REDOUBT_BROWSER ?? 'electron') === 'electron' ? electronRuntime() : undefined;
  if (electron) return { kind: 'electron', path: electron };
  if (env.REDOUBT_BROWSER === 'electron')
    throw new Error('The Electron runtime or a display is missing. Run: npx install-electron');
  return { kind: 'chromium', path: findChromium() };
}

/** Software rendering, and none of the browser's own network traffic. */
export const CHROMIUM_FLAGS = [
  '--disable-gpu',
  '--disable-quic',
  '--no-first-run',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
];
