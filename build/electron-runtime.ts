import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join, resolve } from 'node:path';

/** An unpacked release of Electron. */
export interface Runtime {
  folder: string;
  executable: string;
  version: string;
}

const EXECUTABLES: Partial<Record<NodeJS.Platform, string>> = {
  win32: 'electron.exe',
  darwin: 'Electron.app/Contents/MacOS/Electron',
};

function runtimeIn(folder: string): Runtime | undefined {
  const [executable, version] = [join(folder, EXECUTABLES[process.platform] ?? 'electron'), join(folder, 'version')];
  if (!existsSync(executable) || !existsSync(version)) return undefined;
  return { folder, executable, version: readFileSync(version, 'utf8').trim().replace(/^v/, '') };
}

/** The runtime that ELECTRON_OVERRIDE_DIST_PATH names, if it is set. */
export function overridingRuntime(): Runtime | undefined {
  const folder = process.env.ELECTRON_OVERRIDE_DIST_PATH;
  if (!folder) return undefined;
  const runtime = runtimeIn(resolve(folder));
  if (runtime) return runtime;
  throw new Error(`ELECTRON_OVERRIDE_DIST_PATH is ${folder}, which lacks Electron's program or its version file.`);
}

/** Only a runtime that is already there: asking the package for it would start a download. */
export function findRuntime(): Runtime | undefined {
  const installed = dirname(createRequire(import.meta.url).resolve('electron/package.json'));
  return overridingRuntime() ?? runtimeIn(join(installed, 'dist'));
}
