import { createHash } from 'node:crypto';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { CREEP_SECTIONS } from '../../core/formats/theme/sections.ts';
import { ROOT, writeFiles } from '../../tests/support/files.ts';
import { still, strip, themeFiles, zip } from '../../tests/support/media.ts';
import { scratch } from '../../tests/support/scratch.ts';
import { ThemeStore } from '../store/theme-store.ts';
import { decodePixels } from './images.ts';
import { readTheme } from './read-theme.ts';
import { MAX_CACHED_STRIPS, ThemeLoader } from './theme-loader.ts';

vi.mock('./images.ts', { spy: true });
vi.mock('node:crypto', async (original) => {
  const crypto = await original();
  return { ...crypto, createHash: vi.fn(crypto.createHash) };
});

const read = vi.fn(readTheme);
const loader = new ThemeLoader(
  { default: join(ROOT, 'themes/default'), classicplus: join(ROOT, 'themes/classicplus') },
  read,
);

/** Loads a theme, and counts the work that it took. */
async function load(files) {
  await loader.defaultTheme();
  vi.clearAllMocks();
  await loader.load({ location: 'Mine.zip', bytes: zip(files) });
  return { hashed: createHash.mock.calls.length, decoded: decodePixels.mock.calls.length };
}

test('each file is hashed once a load, and a reload decodes only the image that changed', async () => {
  expect(await load(themeFiles())).toEqual({ hashed: 3, decoded: 2 });
  expect(await load({ ...themeFiles(), 'creeps/bug.png': still([1, 2, 3]) })).toEqual({ hashed: 3, decoded: 1 });
});

test('what is known of old images is dropped, but not that of an image still in use', async () => {
  const keys = Object.fromEntries(CREEP_SECTIONS.map((name) => [name, { ani: `${name}.png` }]));
  const repainted = (save) => ({
    ...themeFiles(keys),
    ...Object.fromEntries(CREEP_SECTIONS.map((name, index) => [`${name}.png`, still([save, index, 0])])),
  });
  await load(repainted(0));
  for (let save = 1; save < MAX_CACHED_STRIPS / CREEP_SECTIONS.length + 2; save++)
    expect((await load(repainted(save))).decoded).toBe(CREEP_SECTIONS.length);
  const builtIn = (await loader.defaultTheme()).strips.size;
  expect(read.mock.lastCall[0].strips.size).toBe(builtIn + MAX_CACHED_STRIPS);
});

test('the store holds the assets of a theme as it is now, and none of its past', async () => {
  const folder = join(scratch(), 'themes');
  writeFiles(join(folder, 'Mine'), themeFiles());
  const store = new ThemeStore(loader, folder, scratch(), expect.unreachable);
  const assets = [];
  const held = () => Promise.all(assets.map(async (name) => (await store.findAsset(name)) !== undefined));
  for (const ticks of [1, 2, 3]) {
    writeFiles(folder, { 'Mine/towers/gun.png': strip([0, ticks]) });
    store.forget([join(folder, 'Mine/towers/gun.png')]);
    assets.push((await store.sectionsOf('themes/Mine')).TOWER1.ani.asset);
  }
  expect(await held()).toEqual([false, false, true]);
  rmSync(join(folder, 'Mine'), { recursive: true });
  store.forget([join(folder, 'Mine')]);
  expect(await held()).toEqual([false, false, false]);
});
