import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratch } from '../../tests/support/scratch.ts';
import { threadedReader } from './theme-thread.ts';

const WORKER = `
  const { parentPort, threadId } = require('node:worker_threads');
  parentPort.on('message', ({ source }) => {
    if (source.location === 'crash') throw new Error('Out of memory');
    parentPort.postMessage({ value: threadId, problems: [] });
  });`;

test('themes share one thread, and a crash costs only the theme that caused it', async () => {
  const read = threadedReader(join(scratch({ 'worker.cjs': WORKER }), 'worker.cjs'));
  const [first, second, crashed, next] = await Promise.all(
    ['a', 'b', 'crash', 'c'].map((location) => read({ source: { location } })),
  );
  expect(second.value).toBe(first.value);
  expect(crashed).toMatchObject({ value: null, problems: [{ file: 'crash', message: 'Out of memory' }] });
  expect(next.value).toBeGreaterThan(first.value);
});
