import { defineConfig } from '@playwright/test';
import { CHROMIUM_FLAGS, findChromium, findElectron } from './build/browser.ts';
import { hasDisplay } from './build/display.ts';

const electron = findElectron();
const { runtime } = electron;
/** Not every Electron runtime has WebGL without a GPU, so a test that needs it says so in its title. */
const ALWAYS_IN_CHROMIUM = [/WebGL/, /package\.spec/];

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
  // The field is drawn in software on a build machine, which leaves no core for a second worker.
  workers: 1,
  timeout: 120_000,
  expect: { timeout: 20_000 },
  forbidOnly: true,
  reporter: 'list',
  use: {
    viewport: { width: 1024, height: 640 },
    actionTimeout: 20_000,
    launchOptions: { executablePath: findChromium(), args: CHROMIUM_FLAGS },
  },
  globalSetup: runtime && !hasDisplay() ? './build/display.ts' : [],
  projects: runtime
    ? [
        { name: 'electron', metadata: { electron: runtime }, grepInvert: ALWAYS_IN_CHROMIUM },
        { name: 'chromium', grep: ALWAYS_IN_CHROMIUM },
      ]
    : [{ name: 'chromium', testIgnore: '**/e2e/desktop/**' }],
});
