import fc from 'fast-check';
import { expect, test } from 'vitest';
import { jsonPieces } from './json-pieces.ts';

test('the pieces add up to the text of JSON.stringify', () => {
  const value = fc.anything({ withUnicodeString: true }).filter((any) => any !== undefined);
  fc.assert(
    fc.property(value, fc.nat(5), (any, depth) => {
      expect([...jsonPieces(any, depth)].join('')).toBe(JSON.stringify(any));
    }),
  );
});

test('each value at the depth is a piece of its own', () => {
  expect([...jsonPieces({ snapshots: [{ tick: 1 }, { tick: 2 }] }, 2)]).toEqual(
    expect.arrayContaining(['{"tick":1}', '{"tick":2}']),
  );
});
