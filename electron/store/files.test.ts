import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { beforeEach, expect, test, vi } from 'vitest';
import { readText } from '../../tests/support/files.ts';
import { scratch } from '../../tests/support/scratch.ts';
import { Backup } from './backup.ts';
import { safeName } from './file-names.ts';
import { writeFolder, writeAtomically } from './files.ts';
import { cleanUpAfterKill } from './leftovers.ts';

/** The system's answers that this machine cannot be made to give. */
const faults = vi.hoisted(() => ({ renames: [], writesBeforeFull: Infinity, mkdirs: 0 }));
const failure = (code) => Object.assign(new Error(code), { code });

vi.mock('node:fs/promises', async (original) => {
  const real = await original();
  return {
    ...real,
    mkdir: (...args) => (faults.mkdirs++, real.mkdir(...args)),
    async writeFile(path, content, options) {
      if (faults.writesBeforeFull-- > 0) return real.writeFile(path, content, options);
      await real.writeFile(path, content.slice(0, 1));
      throw failure('ENOSPC');
    },
  };
});
await vi.hoisted(async () => {
  const { default: fs } = await import('node:fs');
  const { rename } = fs;
  fs.rename = (from, to, done) => (faults.renames.length > 0 ? done(faults.renames.shift()) : rename(from, to, done));
});
beforeEach(() => void Object.assign(faults, { renames: [], writesBeforeFull: Infinity, mkdirs: 0 }));

test.each([
  ['aux.dark', 'aux_.dark'],
  ['CON', 'CON_'],
  ['nul .x', 'nul_ .x'],
  ['com¹', 'com¹_'],
  ['auxiliary', 'auxiliary'],
  ['...', '_'],
  ['../a:b?', 'a b'],
  ['x' + '😀'.repeat(70), 'x' + '😀'.repeat(59)],
])('the file name for %j is %j', (name, expected) => expect(safeName(name)).toBe(expected));

test('a rename is tried again while a virus scanner holds the file', async () => {
  const folder = scratch();
  faults.renames = ['EPERM', 'EBUSY'].map(failure);
  await writeAtomically(join(folder, 'a.txt'), 'new');
  expect([faults.renames, readText(folder, 'a.txt')]).toEqual([[], 'new']);
});

test('a folder that exists is not made again, which Windows refuses for the root of a drive', async () => {
  await writeAtomically(join(scratch(), 'a.txt'), 'new');
  expect(faults.mkdirs).toBe(0);
});

test('a full disk leaves the old file, and no temporary file or half of a folder', async () => {
  const folder = scratch({ 'a.txt': 'old' });
  const files = ['1', 'sub/2', '3'].map((path) => ({ path, content: 'text' }));
  faults.writesBeforeFull = 2;
  await expect(writeFolder(join(folder, 'theme'), files)).rejects.toThrow('ENOSPC');
  await expect(writeAtomically(join(folder, 'a.txt'), 'new')).rejects.toThrow('ENOSPC');
  expect([readdirSync(folder), readText(folder, 'a.txt')]).toEqual([['a.txt'], 'old']);
});

test('what a killed process left is cleared, and what a running one is writing is not', async () => {
  const { pid: ended } = spawnSync(process.execPath, ['-e', '']);
  const home = scratch({
    [`themes/.redoubt-${ended}-1.tmp/theme.ini`]: '',
    [`themes/.redoubt-${process.pid}-1.tmp`]: '',
    'saves/keep.redoubt.1': '',
    [`saves/.redoubt-${ended}-2.tmp`]: '',
  });
  await cleanUpAfterKill(home);
  expect(['themes', 'saves'].flatMap((folder) => readdirSync(join(home, folder)))).toEqual([
    `.redoubt-${process.pid}-1.tmp`,
    'keep.redoubt.1',
  ]);
});

test('two backups made in one second do not share a folder', async () => {
  const home = scratch({ 'a/x.txt': 'a', 'b/x.txt': 'b' });
  const backups = [new Backup(home), new Backup(home)];
  await Promise.all(['a', 'b'].map((folder, index) => backups[index].add(join(home, folder, 'x.txt'))));
  expect(backups.map(({ folder }) => readText(folder, 'x.txt'))).toEqual(['a', 'b']);
});
