import { join } from 'node:path';
import { expect, test } from 'vitest';
import { runCli } from '../tests/support/cli.ts';
import { readText, ROOT } from '../tests/support/files.ts';
import { scratch } from '../tests/support/scratch.ts';
import { themeReference } from './theme-reference.ts';

test('the theme reference is made from the table of keys', async () => {
  await expect(themeReference()).toMatchFileSnapshot(join(ROOT, 'docs/theme-reference.md'));
});

test("the modding guide's worked example does what it says", () => {
  const guide = readText(ROOT, 'docs/modding.md');
  const files = Object.fromEntries(
    [...guide.matchAll(/^`(config\/scenarios\/[^`]+)`:\n\n```\w*\n([^`]+)```/gm)].map(([, name, text]) => [name, text]),
  );
  const [, command, output] = /```console\n\$ redoubt (.+)\n([^`]+)```/.exec(guide);
  expect(Object.keys(files)).toHaveLength(3);
  const { stdout, stderr } = runCli(scratch(files), ...command.split(' '));
  expect([stderr, stdout.replace(/hash \w+/, 'hash …')]).toEqual(['', output]);
});
