import { resolve } from 'node:path';
import { parseArgs } from 'node:util';

export interface LaunchOptions {
  config: string | undefined;
  safeMode: boolean;
  archives: string[];
}

/** Chromium and the system add arguments of their own, so anything unknown is ignored. */
export function parseArguments(argv: string[], workingFolder: string): LaunchOptions {
  const { values, positionals } = parseArgs({
    args: argv.slice(1),
    options: { config: { type: 'string' }, 'safe-mode': { type: 'boolean' } },
    strict: false,
  });
  return {
    config: typeof values.config === 'string' ? resolve(workingFolder, values.config) : undefined,
    safeMode: values['safe-mode'] === true,
    archives: positionals.filter((path) => /\.zip$/i.test(path)).map((path) => resolve(workingFolder, path)),
  };
}
