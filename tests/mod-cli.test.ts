import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { openTree } from '../electron/content/folder.ts';
import { runCli } from './support/cli.ts';
import { readText, writeFiles } from './support/files.ts';
import { themeFiles, zip } from './support/media.ts';
import { scratch } from './support/scratch.ts';

test('mod new starts a mod that can be won and lost, which mod pack zips without its spare files, unless it has errors', () => {
  const home = scratch();
  const run = (...args: string[]) => runCli(home, ...args);
  const [folder, packed] = [join(home, 'Bog War'), join(home, 'Bog War.zip')];
  run('mod', 'new', folder);
  expect(readText(folder, 'mod.ini')).toContain('id=bog-war\nname=Bog War\n');
  expect(run('mod', 'new', folder).stderr).toContain('already holds files');

  writeFiles(folder, { 'README.txt': 'Hello', 'art/spitter.psd': '', 'cheat.js': '' });
  expect(run('mod', 'pack', folder).stdout).toBe(
    `left out: art/spitter.psd\nleft out: cheat.js (It is a program, and is never run.)\n${packed}\n`,
  );
  const { problems, content, unused } = run('check', packed, '--json').json();
  expect([problems, unused]).toEqual([[], [{ path: 'README.txt', note: null }]]);
  expect(openTree(packed).find('spitter.png')).toBeDefined();
  const play = (id: string, player: string) =>
    run('simulate', '--mod', packed, '--mission', id, '--player', player, '--json').json().outcome;
  expect(content.missions.map(({ id }) => id)).toEqual(['brook', 'shells']);
  expect([play('brook', 'none'), play('shells', 'auto')]).toEqual(['lost', 'won']);

  writeFiles(folder, { 'waves/shells.txt': '0, 1, shelback, -, -, -' });
  const refused = run('mod', 'pack', folder, '--out', join(home, 'broken.zip'));
  expect([refused.status, existsSync(join(home, 'broken.zip'))]).toEqual([1, false]);
  expect(refused.stdout).toMatch(/shells\.txt:1: error/);
});

test("check reports on all that an archive holds, and its content stays the theme's", () => {
  const files = { ...themeFiles(), 'good/scenario.ini': 'name=Good', 'bad/classic.ini': '[DIFFICULTY]\nlives=many' };
  const home = scratch({ 'pack.zip': zip(files) });
  const result = runCli(home, 'check', join(home, 'pack.zip'), '--json');
  expect([result.status, result.json()]).toMatchObject([
    1,
    {
      problems: [{ file: expect.stringMatching(/bad\/classic\.ini$/), line: 2 }],
      content: { name: 'Test', sections: { TOWER1: {} } },
      items: [
        { kind: 'theme', usable: true },
        { kind: 'scenario', name: 'Good', content: { lives: expect.any(Number) } },
        { kind: 'scenario', name: 'Bad', usable: false, content: null },
      ],
    },
  ]);
});
