import fc from 'fast-check';
import { expect, test } from 'vitest';
import { hashOf } from './play/hash.ts';
import { isSameJson } from './same-json.ts';

/** From few parts, so that two are often alike. */
const { value } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 2 },
    fc.constantFrom(0, 1, '1', null),
    fc.array(tie('value'), { maxLength: 1 }),
    fc.dictionary(fc.constantFrom('0', 'b'), fc.option(tie('value'), { nil: undefined, freq: 2 }), { maxKeys: 2 }),
  ),
}));

test('two values are the same exactly when their hashes are, and each is the same as its saved copy', () => {
  fc.assert(
    fc.property(value, value, (a, b) => {
      expect(isSameJson(a, b)).toBe(hashOf(a) === hashOf(b));
      expect(isSameJson(a, JSON.parse(JSON.stringify(a)))).toBe(true);
    }),
    { numRuns: 2000 },
  );
});
