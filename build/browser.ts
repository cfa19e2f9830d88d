import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { delimiter, join } from 'node:path';
import { chromium } from '@playwright/test';
import { hasDisplay, hasXvfb } from './display.ts';
import { findRuntime, type Runtime } from './electron-runtime.ts';

const require = createRequire(import.meta.url);
const { env } = process;

function installedChromium(): string | undefined {
  // The headless shell has no window to set up, which takes about a quarter off the tests' time.
  const names = ['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];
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
    run('apt-get', 'install', '-y', '-qq', '--no-install-recommends', 'chromium-headless-shell');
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

/** The runtime to test in, or why there is none. Where one was asked for, to have none is a failure. */
export function findElectron(): { runtime: Runtime } | { runtime?: undefined; reason: string } {
  if ((env.REDOUBT_BROWSER ?? 'electron') !== 'electron')
    return { reason: `REDOUBT_BROWSER is ${env.REDOUBT_BROWSER}` };
  const runtime = findRuntime();
  if (runtime && (hasDisplay() || hasXvfb())) return { runtime };
  const reason = runtime
    ? 'there is no display (set DISPLAY, or install Xvfb)'
    : 'there is no Electron runtime (run npx install-electron, or set ELECTRON_OVERRIDE_DIST_PATH)';
  if (env.REDOUBT_BROWSER || env.ELECTRON_OVERRIDE_DIST_PATH)
    throw new Error(`The tests cannot run in Electron, because ${reason}.`);
  return { reason };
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
