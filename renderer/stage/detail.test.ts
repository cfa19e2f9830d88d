import { expect, test } from 'vitest';
import { LevelOfDetail } from './detail.ts';

const BUDGET = { min: 100, max: 1000 };

function after(...spells: [frameMs: number, seconds: number][]) {
  const detail = new LevelOfDetail();
  for (const [frameMs, seconds] of spells)
    for (let ms = 0; ms < seconds * 1000; ms += frameMs) detail.recordFrame(frameMs);
  return detail.limit(BUDGET);
}

test('slow frames lower the detail to its minimum, and quick ones bring it back slowly', () => {
  expect(after([100, 2])).toBe(100);
  expect(after([100, 2], [10, 5])).toBe(550);
  expect(after([100, 2], [10, 11])).toBe(1000);
});

test('a 30 Hz screen keeps its detail, and one long stall costs little', () => {
  expect(after([33.4, 60])).toBe(1000);
  expect(after([60_000, 1])).toBe(880);
});
