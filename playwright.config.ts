import { defineConfig } from '@playwright/test';
import { CHROMIUM_FLAGS, findChromium, findElectron } from './build/browser.ts';
import { hasDisplay } from './build/display.ts';

const electron = findElectron();
const { runtime } = electron;
/** Not every Electron runtime has WebGL without a GPU, so a test that needs it says so in its title. */
const ALWAYS_IN_CHROMIUM = [/WebGL/, /package\.spec/];
/** WebGL in software takes both cores of a build machine, so the other tests let Phaser fall back to its canvas. */
const WITH_WEBGL = [/WebGL/, /(field|terrain|unit-looks)\.spec/];

const executablePath = findChromium();
const withoutWebGL = { launchOptions: { executablePath, args: [...CHROMIUM_FLAGS, '--disable-3d-apis'] } };
const testIgnore = '**/e2e/desktop/**';

// Each worker reads this file again.
if (process.env.TEST_WORKER_INDEX === undefined)
  console.error(
    runtime
      ? `The end-to-end tests run in Electron ${runtime.version}, and those that need WebGL in Chromium.`
      : `The tests of the desktop app in tests/e2e/desktop do not run, because ${electron.reason}.`,
  );

export default defineConfig({
  testDir: 'tests/e2e',
  testMatch: '*.spec.ts',
  // Two windows on one display would take the keyboard from each other.
  workers: runtime ? 1 : 2,
  timeout: 120_000,
  expect: { timeout: 20_000 },
  forbidOnly: true,
  reporter: 'list',
  use: {
    viewport: { width: 1024, height: 640 },
    actionTimeout: 20_000,
    launchOptions: { executablePath, args: CHROMIUM_FLAGS },
  },
  globalSetup: runtime && !hasDisplay() ? './build/display.ts' : [],
  projects: runtime
    ? [
        { name: 'electron', metadata: { electron: runtime }, grepInvert: ALWAYS_IN_CHROMIUM },
        { name: 'chromium', grep: ALWAYS_IN_CHROMIUM },
      ]
    : [
        { name: 'canvas', testIgnore, grepInvert: WITH_WEBGL, use: withoutWebGL },
        { name: 'webgl', testIgnore, grep: WITH_WEBGL },
      ],
});
