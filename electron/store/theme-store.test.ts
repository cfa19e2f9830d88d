import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT } from '../../tests/support/files.ts';
import { shortcut, themeFiles, zip } from '../../tests/support/media.ts';
import { scratch } from '../../tests/support/scratch.ts';
import { readTheme } from '../content/read-theme.ts';
import { ThemeLoader } from '../content/theme-loader.ts';
import { installationAt } from './paths.ts';
import { ThemeStore } from './theme-store.ts';

const loader = new ThemeLoader(installationAt(ROOT).themes, readTheme);
const SEVEN_ZIP = Buffer.from('377abcaf271c0004', 'hex');

async function installedIn(folder) {
  const themes = await new ThemeStore(loader, folder, folder).list();
  return themes.filter(({ source }) => source !== 'builtIn');
}

const refusal = (name, message) => [
  { name, provides: [], problems: [{ severity: 'error', message: expect.stringMatching(message) }] },
];

test.each([
  ['Bugs.lnk', /Windows shortcut/, shortcut()],
  ['Bugs.7z', /7z archive; expected a ZIP/, SEVEN_ZIP],
])('%s in the themes folder is listed with its cause, and a note is not', async (name, message, bytes) => {
  expect(await installedIn(scratch({ [name]: bytes, 'notes.txt': '' }))).toMatchObject(refusal(name, message));
});

test.each(['Bugs', 'Bugs.zip'])('%s as a link that leads nowhere is listed with its cause', async (name) => {
  const folder = scratch();
  symlinkSync(join(folder, 'gone'), join(folder, name), 'junction');
  expect(await installedIn(folder)).toMatchObject(refusal('Bugs', /symbolic link that leads nowhere/));
});

test('a 7z is not the installed theme of its name, so no install replaces it', async () => {
  const folder = scratch({ 'Test.7z': SEVEN_ZIP, 'z.zip': zip(themeFiles()) });
  expect((await new ThemeStore(loader, folder, folder).installedAs('Test')).id).toBe('themes/z.zip');
});

test("a theme's pictures are still served when the watcher reports it between a page's two requests", async () => {
  const folder = scratch({ 't.zip': zip(themeFiles()) });
  const store = new ThemeStore(loader, folder, folder);
  const { asset } = (await store.sectionsOf('themes/t.zip')).TOWER1.ani;
  store.forget([join(folder, 't.zip')]);
  expect(await store.findAsset(asset)).toBeDefined();
});
