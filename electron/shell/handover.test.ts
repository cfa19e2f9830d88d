import { serialize } from 'node:v8';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { decodeHandover, encodeHandover } from './handover.ts';

test('any paths arrive as they were, in a message without a zero byte', () => {
  fc.assert(
    fc.property(fc.array(fc.string({ unit: 'grapheme' }), { maxLength: 40, size: 'max' }), (paths) => {
      const handover = encodeHandover(paths);
      expect([decodeHandover(handover), serialize(handover).includes(0)]).toEqual([paths, false]);
    }),
  );
});
