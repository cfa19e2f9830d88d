import { expect, test } from 'vitest';
import { LIMITS } from '../../core/formats/limits.ts';
import { memoryFile } from './file-tree.ts';
import { packZip, zipTree } from './zip.ts';

test('as many files as an archive may hold are packed, empty ones too, while other work goes on', async () => {
  const files = Array.from({ length: LIMITS.archiveEntries }, (_, index) =>
    memoryFile(`${index}.txt`, Buffer.from(index === 0 ? 'first' : '')),
  );
  let hasRun = false;
  setImmediate(() => (hasRun = true));
  const tree = zipTree('packed', await packZip(files));
  expect([hasRun, tree.files.length, tree.find('0.txt').read().toString()]).toEqual([true, files.length, 'first']);
});
