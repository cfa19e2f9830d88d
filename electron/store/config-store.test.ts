import { renameSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { ROOT, SHIPPED_CONFIG, writeFiles } from '../../tests/support/files.ts';
import { still } from '../../tests/support/media.ts';
import { scratch } from '../../tests/support/scratch.ts';
import { loadCatalogue } from '../content/catalogue.ts';
import { openTree } from '../content/folder.ts';
import { ConfigStore } from './config-store.ts';
import { installationAt } from './paths.ts';

function open(folder, config = SHIPPED_CONFIG) {
  const store = new ConfigStore({ ...installationAt(ROOT), config }, folder);
  onTestFinished(() => store.thread.close());
  return store;
}

test('the thread gives what reading in place gives, and after an edit sends only what has changed', async () => {
  const picture = still([1, 2, 3]);
  const folder = scratch({ 'maps/lane.map': 'mud.png\n0,0\n5,0', 'maps/mud.png': picture, 'classic.ini': 'nonsense' });
  const store = open(folder);
  const before = await store.catalogue();
  const { variants, problems, fallbacks } = loadCatalogue(SHIPPED_CONFIG, folder);
  expect(before).toEqual({ variants, problems, fallbacks, assets: expect.any(Map) });

  writeFiles(folder, { 'classic.ini': '[DIFFICULTY]\nhealth=7' });
  const reloading = store.reload();
  expect(await store.catalogue()).toBe(before);
  await reloading;
  const after = await store.catalogue();
  const [{ config, maps }] = after.variants;
  const { background } = maps.find(({ id }) => id === 'lane');
  expect([config.classic.DIFFICULTY.health, Buffer.from(after.assets.get(background))]).toEqual([7, picture]);
  expect(config.waves).toBe(before.variants[0].config.waves);
  expect(after.assets.get(background)).toBe(before.assets.get(background));
});

test('a failure gives its reason, keeps the catalogue that there was, and is not remembered', async () => {
  const shipped = scratch(Object.fromEntries(openTree(SHIPPED_CONFIG).files.map((file) => [file.path, file.read()])));
  const [here, away] = [join(shipped, 'classic.ini'), join(shipped, 'away')];
  const store = open(null, shipped);
  renameSync(here, away);
  await expect(store.catalogue()).rejects.toThrow("Redoubt's own classic.ini is missing");
  renameSync(away, here);
  const good = await store.catalogue();
  renameSync(here, away);
  await expect(store.reload()).rejects.toThrow('install the game again');
  expect(await store.catalogue()).toBe(good);
});
