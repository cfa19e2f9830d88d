import { join } from 'node:path';
import { expect, test } from 'vitest';
import { parseUnitsFile } from '../core/games/defence/units/units-file.ts';
import { runCli } from '../tests/support/cli.ts';
import { readText, ROOT } from '../tests/support/files.ts';
import { scratch } from '../tests/support/scratch.ts';
import { modReference } from './mod-reference.ts';
import { themeReference } from './theme-reference.ts';
import { unitReference } from './unit-reference.ts';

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
  const examples = [...readText(ROOT, 'docs/units.md').matchAll(/```ini\n([^`]+)```/g)].map(([, text]) => text);
  expect(examples.map((text) => parseUnitsFile('units.ini', text).problems)).toEqual([[], [], [], []]);
});
