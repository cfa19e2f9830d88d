// The config of `npm run dist`: electron-builder.json, and the runtime that ELECTRON_OVERRIDE_DIST_PATH may name.
import type { Configuration } from 'electron-builder';
import { overridingRuntime } from './electron-runtime.ts';

const runtime = overridingRuntime();

export default {
  extends: 'file:build/electron-builder.json',
  ...(runtime && {
    electronVersion: runtime.version,
    electronDist({ platformName, arch }) {
      if (platformName === process.platform && arch === process.arch) return runtime.folder;
      // electron-builder prints this as a warning, and downloads the same version for that target.
      throw new Error(`ELECTRON_OVERRIDE_DIST_PATH holds no runtime for ${platformName} on ${arch}.`);
    },
  }),
} satisfies Configuration;
