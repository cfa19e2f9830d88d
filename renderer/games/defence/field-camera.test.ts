import fc from 'fast-check';
import { expect, test } from 'vitest';
import { panFor } from './field-camera.ts';

test('a map that fits stays in the middle, and a larger one stops at its edges', () => {
  expect(panFor(0.9, 0, 500, 800)).toBe(0.5);
  expect([0, 0.375, 0.5, 1].map((share) => panFor(share, 0, 1600, 800))).toEqual([0, 0.25, 0.5, 1]);
});

test('a point lands where it is asked for, unless the map has reached an edge', () => {
  const [share, offset] = [fc.double({ min: 0, max: 1, noNaN: true }), fc.integer({ min: -400, max: 400 })];
  fc.assert(
    fc.property(share, offset, fc.integer({ min: 801, max: 9000 }), (along, wanted, size) => {
      const pan = panFor(along, wanted, size, 800);
      const landed = along * size - pan * (size - 800) - 400;
      if (pan === 0) expect(landed).toBeLessThanOrEqual(wanted + 1e-6);
      else if (pan === 1) expect(landed).toBeGreaterThanOrEqual(wanted - 1e-6);
      else expect(landed).toBeCloseTo(wanted);
    }),
  );
});
