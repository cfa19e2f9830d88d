import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import type { BuiltInTheme } from '../../core/formats/theme/theme.ts';

/** What was installed. Nothing here is ever written to. */
export interface Installation {
  root: string;
  renderer: string;
  config: string;
  themes: Record<BuiltInTheme, string>;
  stripCache: string;
  modTemplate: string;
  configWorker: string;
  themeWorker: string;
  stripWorker: string;
  matchWorker: string;
  recordingWorker: string;
  icon: string;
}

export function installationAt(root: string): Installation {
  const dist = join(root, 'dist');
  return {
    root,
    renderer: join(dist, 'renderer'),
    config: join(root, 'config'),
    themes: { default: join(dist, 'themes', 'default.zip'), classicplus: join(dist, 'themes', 'classicplus.zip') },
    stripCache: join(dist, 'themes', 'default-strips.json'),
    modTemplate: join(dist, 'mod-template.zip'),
    configWorker: join(dist, 'config-worker.js'),
    themeWorker: join(dist, 'theme-worker.js'),
    stripWorker: join(dist, 'strip-worker.js'),
    matchWorker: join(dist, 'match-worker.js'),
    recordingWorker: join(dist, 'recording-worker.js'),
    icon: join(dist, 'icon.png'),
  };
}

/** The player's folder: where Electron keeps an app's data, worked out without it so that the command line agrees. */
export function playerFolder(
  env: NodeJS.ProcessEnv = process.env,
  platform = process.platform,
  user = homedir(),
): string {
  if (env.REDOUBT_HOME) return resolve(env.REDOUBT_HOME);
  if (platform === 'win32') return join(env.APPDATA || join(user, 'AppData', 'Roaming'), 'Redoubt');
  if (platform === 'darwin') return join(user, 'Library', 'Application Support', 'Redoubt');
  return join(env.XDG_CONFIG_HOME || join(user, '.config'), 'Redoubt');
}
