import { expect, test } from 'vitest';
import { ROOT } from '../../tests/support/files.ts';
import { installationAt } from '../store/paths.ts';
import { readTheme } from './read-theme.ts';
import { readStripCache } from './strip-cache.ts';

test('the built cache holds just what decoding the default theme finds, and a missing one nothing', async () => {
  const { themes, stripCache } = installationAt(ROOT);
  const { strips } = await readTheme({ source: { location: themes.default }, builtIn: themes });
  expect(readStripCache(stripCache)).toEqual(strips);
  expect(readStripCache(`${stripCache}.gone`).size).toBe(0);
});
