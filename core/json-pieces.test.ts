import fc from 'fast-check';
import { expect, test } from 'vitest';
import { jsonPieces } from './json-pieces.ts';

test('the pieces add up to the text of JSON.stringify', () => {
  const item = fc.anything({ withUnicodeString: true, maxDepth: 2, maxKeys: 3 });
  const value = fc.tuple(item, fc.array(item, { maxLength: 130, size: 'max' }));
  fc.assert(
    fc.property(value, fc.integer({ min: 1, max: 50 }), (any, pieceValues) => {
      expect([...jsonPieces(any, pieceValues)].join('')).toBe(JSON.stringify(any));
    }),
  );
});

test('no piece is much longer than asked, wherever the bulk lies, and a small value is one piece', () => {
  const column = Array(5000).fill(1);
  const large = { snapshots: [{ creeps: { health: column } }], shots: column.map((x) => ({ x })) };
  expect(Math.max(...Array.from(jsonPieces(large, 100), (piece) => piece.length))).toBeLessThan(500);
  expect([...jsonPieces({ tick: 1, towers: [{ id: 2 }] }, 100)]).toHaveLength(1);
});
