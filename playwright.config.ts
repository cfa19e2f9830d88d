import { defineConfig } from '@playwright/test';
import { CHROMIUM_FLAGS, findBrowser, findChromium } from './build/browser.ts';

const browser = findBrowser();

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
  metadata: { electron: browser.kind === 'electron' ? browser.path : null },
});
