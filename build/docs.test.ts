import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { parseUnitsFile } from '../core/games/defence/units/units-file.ts';
import { runCli } from '../tests/support/cli.ts';
import { readText, ROOT } from '../tests/support/files.ts';
import { still, wav } from '../tests/support/media.ts';
import { scratch } from '../tests/support/scratch.ts';
import { modReference } from './mod-reference.ts';
import { themeReference } from './theme-reference.ts';
import { unitReference } from './unit-reference.ts';

const examplesIn = (page: string) => [...page.matchAll(/```ini\n([^`]+)```/g)].map(([, text]) => text);
const problemsOf = (folder: string) => runCli(scratch(), 'check', folder, '--json').json().problems;

test('the theme reference is made from the table of keys', async () => {
  await expect(themeReference()).toMatchFileSnapshot(join(ROOT, 'docs/theme-reference.md'));
});

test('the unit reference is made from the tables of keys and parts', async () => {
  await expect(unitReference()).toMatchFileSnapshot(join(ROOT, 'docs/unit-reference.md'));
});

test('the mod reference is made from the table of keys', async () => {
  await expect(modReference()).toMatchFileSnapshot(join(ROOT, 'docs/mod-reference.md'));
});

test.each([
  ['A new tower', 'modding.md', 1],
  ['A worked example', 'modding.md', 3],
  ['Make a mod', 'mods.md', 5],
])('"%s" in %s does what it says', (title, page, fileCount) => {
  const section = readText(ROOT, 'docs', page)
    .split('\n## ')
    .find((text) => text.startsWith(title));
  const files = Object.fromEntries(
    [...section.matchAll(/`(config\/[^`]+)`:\n\n```\w*\n([^`]+)```/g)].map(([, name, text]) => [name, text]),
  );
  const [, command, output] = /```console\n\$ redoubt (.+)\n([^`]+)```/.exec(section);
  expect(Object.keys(files)).toHaveLength(fileCount);
  const { stdout, stderr } = runCli(scratch(files), ...command.split(' '));
  expect([stderr, stdout.replace(/hash \w+/, 'hash …')]).toEqual(['', output]);
});

test('the examples in the guide to units load without a problem', () => {
  const examples = examplesIn(readText(ROOT, 'docs/units.md'));
  expect(examples.map((text) => parseUnitsFile('units.ini', text).problems)).toEqual([[], [], [], []]);
});

test('the examples in the README and the unit reference load without a problem', () => {
  const examples = examplesIn(readText(ROOT, 'README.md') + unitReference());
  expect(examples).not.toEqual([]);
  expect(problemsOf(scratch({ 'units.ini': examples.join('\n') }))).toEqual([]);
});

test('the examples in the mod reference make a mod without a problem', () => {
  expect(problemsOf(scratch({ 'mod.ini': examplesIn(modReference()).join('\n') }))).toEqual([]);
});

test('the examples in the theme reference make a theme without a problem', () => {
  const ini = examplesIn(themeReference()).join('\n');
  const media = ini.match(/\w+\.(png|wav)/g).map((name) => [name, name.endsWith('.png') ? still() : wav()]);
  const folder = scratch({ ...Object.fromEntries(media), 'theme.ini': ini });
  cpSync(join(ROOT, 'themes/classicplus'), folder, { recursive: true, force: false });
  expect(problemsOf(folder)).toEqual([]);
});
