import { readdirSync, readFileSync } from 'node:fs';
import { defineConfig } from 'vitest/config';
import { unrunnableTests } from './build/network-tools.ts';

const UNRUNNABLE = unrunnableTests();
for (const [path, reason] of Object.entries(UNRUNNABLE)) console.error(`${path} does not run, because ${reason}.`);

const TESTS = ['core', 'electron', 'renderer', 'build', 'tests', 'themes'].flatMap((folder) =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((path) => path.endsWith('.test.ts'))
    .map((path) => `${folder}/${path.replaceAll('\\', '/')}`)
    .filter((path) => !(path in UNRUNNABLE)),
);
/** A file that fakes anything gets modules of its own. The others share theirs, which saves a minute of importing. */
const ISOLATED = TESTS.filter((path) => /\bvi\./.test(readFileSync(path, 'utf8')));
const SHARING = TESTS.filter((path) => !ISOLATED.includes(path));

export default defineConfig({
  test: {
    maxWorkers: '100%',
    setupFiles: ['tests/support/seed.ts'],
    // A guard against hangs on a slow machine, not a measure of speed.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    projects: [
      { extends: true, test: { name: 'isolated', include: ISOLATED } },
      { extends: true, test: { name: 'sharing', include: SHARING, isolate: false } },
    ],
  },
});
