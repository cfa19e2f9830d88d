import { chmod, copyFile, mkdir, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import * as esbuild from 'esbuild';
import * as vite from 'vite';
import { BUILT_IN_THEMES } from '../core/formats/theme/theme.ts';
import { openTree } from '../electron/content/folder.ts';
import { readTheme } from '../electron/content/read-theme.ts';
import { encodeStripCache } from '../electron/content/strip-cache.ts';
import { packTheme } from '../electron/content/theme-authoring.ts';
import { packZip } from '../electron/content/zip.ts';
import { installationAt } from '../electron/store/paths.ts';
import { licenceNotices } from './licences.ts';

const root = fileURLToPath(new URL('..', import.meta.url));
const dist = join(root, 'dist');
const installation = installationAt(root);

/** Libraries written as CommonJS expect these, which an ES module lacks. */
const COMMONJS_PRELUDE = `#!/usr/bin/env node
import { createRequire as makeRequire } from 'node:module';
const require = makeRequire(import.meta.url);
const __filename = require('node:url').fileURLToPath(import.meta.url);`;

const noLanguageGuess: esbuild.Plugin = {
  name: 'no-language-guess',
  setup: (build) =>
    build.onResolve({ filter: /^\.\/language\.js$/ }, ({ importer }) =>
      importer.includes('jschardet') ? { path: join(root, 'build', 'stubs', 'jschardet-language.ts') } : undefined,
    ),
};

/** The libraries are bundled, so that an installed game needs no node_modules. Returns the files that went in. */
async function bundleMainProcess(): Promise<string[]> {
  const { metafile } = await esbuild.build({
    absWorkingDir: root,
    entryPoints: {
      main: 'electron/main.ts',
      cli: 'electron/cli/main.ts',
      'config-worker': 'electron/content/config-worker.ts',
      'theme-worker': 'electron/content/theme-worker.ts',
      'strip-worker': 'electron/content/strips/worker.ts',
      'match-worker': 'electron/network/server/worker.ts',
      'recording-worker': 'electron/server/recording-worker.ts',
    },
    outdir: dist,
    bundle: true,
    // The entries share most of their code, which the package then holds once.
    splitting: true,
    chunkNames: '[name]-[hash]',
    charset: 'utf8',
    // Names stay, for the stack traces in a player's log.
    minifyWhitespace: true,
    minifySyntax: true,
    lineLimit: 160,
    platform: 'node',
    target: 'node20',
    format: 'esm',
    // Besides Electron itself, these are optional parts of the network libraries, which do without them.
    external: ['electron', 'bufferutil', 'utf-8-validate', 'msgpackr-extract', '@pm2/io', '@colyseus/auth'],
    alias: { express: './build/stubs/express.ts' },
    plugins: [noLanguageGuess],
    banner: { js: COMMONJS_PRELUDE },
    metafile: true,
  });
  await chmod(join(dist, 'cli.js'), 0o755);
  return Object.keys(metafile.inputs).map((input) => join(root, input));
}

/** One stray import would put Phaser back in front of the main menu, and nothing else would show it. */
const phaserApart: vite.Plugin = {
  name: 'phaser-apart',
  generateBundle(_options, bundle) {
    for (const file of Object.values(bundle))
      if (file.type === 'chunk' && !file.isDynamicEntry && file.moduleIds.some((id) => id.includes('/phaser/')))
        this.error(`Phaser is in ${file.fileName}. Only renderer/stage/engine.ts may lead to it.`);
  },
};

async function bundleRenderer(): Promise<string[]> {
  const inputs: string[] = [];
  const listInputs: vite.Plugin = {
    name: 'list-inputs',
    generateBundle() {
      inputs.push(...this.getModuleIds());
    },
  };
  await vite.build({
    configFile: false,
    root: join(root, 'renderer'),
    // The page is served below a token in a browser, so every URL in it is relative.
    base: './',
    logLevel: 'warn',
    plugins: [listInputs, phaserApart],
    build: {
      outDir: installation.renderer,
      emptyOutDir: true,
      assetsDir: 'bundle',
      assetsInlineLimit: 0,
      target: 'es2023',
      chunkSizeWarningLimit: 2500,
    },
  });
  return inputs;
}

await rm(dist, { recursive: true, force: true });
const inputs = await Promise.all([bundleMainProcess(), bundleRenderer()]);
for (const theme of BUILT_IN_THEMES) {
  await mkdir(dirname(installation.themes[theme]), { recursive: true });
  await writeFile(installation.themes[theme], await packTheme(join(root, 'themes', theme)));
}
const { strips = new Map() } = await readTheme({
  source: { location: installation.themes.default },
  builtIn: installation.themes,
});
await writeFile(installation.stripCache, encodeStripCache(strips));
await writeFile(installation.modTemplate, await packZip(openTree(join(root, 'templates', 'mod')).files));
await copyFile(join(root, 'build', 'icons', '256x256.png'), installation.icon);
await writeFile(join(dist, 'THIRD-PARTY-NOTICES.txt'), licenceNotices(inputs.flat()));
