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
  // The games run in real time, and a build machine can stall. A test that needs its second try is reported as flaky.
  retries: process.env.CI ? 1 : 0,
  reporter: 'list',
  use: {
    viewport: { width: 1024, height: 640 },
    actionTimeout: 20_000,
    launchOptions: { executablePath: findChromium(), args: CHROMIUM_FLAGS },
  },
  metadata: { electron: browser.kind === 'electron' ? browser.path : null },
});
