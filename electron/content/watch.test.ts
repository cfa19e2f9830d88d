import { relative } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { writeFiles } from '../../tests/support/files.ts';
import { scratch } from '../../tests/support/scratch.ts';
import { watchFolder } from './watch.ts';

test('nothing is reported from deeper than six folders, or from .git or node_modules', async () => {
  const unwatched = ['1/2/3/4/5/6/7/deep.png', 'Peas/.git/index', 'node_modules/a.js'];
  const watched = '1/2/3/4/5/6/a.png';
  const files = (content) => Object.fromEntries([...unwatched, watched].map((name) => [name, content]));
  const folder = scratch(files('old'));
  const seen = new Set();
  const note = (paths) => paths.forEach((path) => seen.add(relative(folder, path).replaceAll('\\', '/')));
  const watch = await watchFolder(folder, note, expect.unreachable);
  onTestFinished(() => watch.close());

  writeFiles(folder, files('newer'));
  await vi.waitFor(() => expect(seen).toContain(watched), 20_000);
  expect(unwatched.filter((name) => seen.has(name))).toEqual([]);
});
