import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { connect } from './support/client.ts';
import { still, themeFiles, zip } from './support/media.ts';
import { scratch } from './support/scratch.ts';

test("Import orders its frames, and saves them beside the theme.ini of one of the player's own folders", async () => {
  const wrapped = Object.entries(themeFiles()).map(([path, content]) => [`themes/Mine/inner/${path}`, content]);
  const home = scratch({ ...Object.fromEntries(wrapped), 'themes/Packed.zip': zip(themeFiles({}, 'name=Packed')) });
  const { call } = await connect(home);
  const files = ['f10.png', 'f2.png'].map((name) => ({ name, content: still().toString('base64') }));
  const { png, notes } = await call('makeStrip', { files, options: {} });
  expect(notes).toEqual([expect.stringContaining('f2.png, f10.png')]);

  expect(await call('listArtFolders')).toEqual([{ id: 'themes/Mine', name: 'Test', kind: 'theme' }]);
  const request = { png, folder: 'themes/Mine', use: 'Creep', name: '../Big Ant', replace: false };
  expect(await call('saveStrip', request)).toEqual({ path: 'creeps/big-ant.png', isSaved: true });
  expect(readFileSync(join(home, 'themes/Mine/inner/creeps/big-ant.png'), 'base64')).toBe(png);
  await expect(call('saveStrip', { ...request, folder: 'default' })).rejects.toThrow(/no longer there/);
});
