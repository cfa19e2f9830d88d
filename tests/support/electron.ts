import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { _electron } from '@playwright/test';
import { ROOT } from './files.ts';

/** Playwright gives these to Chromium by itself, but not to an Electron whose path it is told. */
export const ELECTRON_FLAGS = [
  '--force-color-profile=srgb',
  '--enable-unsafe-swiftshader',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-backgrounding-occluded-windows',
];

/** Chromium will not start as root with its sandbox. Everyone else keeps it. */
export const AS_ROOT = process.getuid?.() === 0 ? ['--no-sandbox'] : [];

export const HOOKED_GAME = ['--require', join(ROOT, 'tests/support/electron-hook.cjs'), ROOT];

/** Starts the built game in Electron, with its window still blank. */
export async function startElectron(runtime, home: string, args: string[]) {
  const electron = await _electron.launch({
    executablePath: runtime.executable,
    args: [...HOOKED_GAME, ...ELECTRON_FLAGS, ...args],
    env: { ...process.env, REDOUBT_HOME: home },
  });
  const page = await electron.firstWindow();
  await page.waitForURL('about:blank#waiting');
  await page.setViewportSize({ width: 1024, height: 640 });
  return { electron, page, url: 'redoubt://game/' };
}

export function runBuilder(config: string, args: string[], env = {}) {
  const builder = join(ROOT, 'node_modules/electron-builder/cli.js');
  execFileSync(process.execPath, [builder, '--config', config, '--publish', 'never', ...args], {
    cwd: ROOT,
    env: { ...process.env, NO_UPDATE_NOTIFIER: '1', CSC_IDENTITY_AUTO_DISCOVERY: 'false', ...env },
  });
}
