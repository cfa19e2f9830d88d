import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['{core,electron,renderer,build,tests,themes}/**/*.test.ts'],
    maxWorkers: '100%',
    setupFiles: ['tests/support/seed.ts'],
    // A guard against hangs on a slow machine, not a measure of speed.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
