import { fileURLToPath } from 'node:url';
import { readTheme } from '../content/read-theme.ts';
import { readStripCache } from '../content/strip-cache.ts';
import { ThemeLoader } from '../content/theme-loader.ts';
import { installationAt } from '../store/paths.ts';

/** The command is bundled to dist/cli.js, one folder below the root. */
export const installation = installationAt(fileURLToPath(new URL('..', import.meta.url)));

/** A command has no window to keep responsive, so it decodes on its own thread. */
export const themeLoader = new ThemeLoader(installation.themes, readTheme, readStripCache(installation.stripCache));
