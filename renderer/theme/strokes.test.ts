import fc from 'fast-check';
import { expect, test } from 'vitest';
import { stroke } from '../../core/formats/theme/style-values.ts';
import { angleOf } from './rotation.ts';
import { MAX_SEGMENTS, ring, straight, traceStroke } from './strokes.ts';

function linesOf(text, curve, seed) {
  const lines = [];
  const path = { moveTo: (x, y) => lines.push([{ x, y }]), lineTo: (x, y) => lines.at(-1).push({ x, y }) };
  traceStroke(path, stroke.parse(text), curve, seed);
  return lines;
}

/** Along three cells, in twentieths of a cell. */
const trace = (text, seed = 1) =>
  linesOf(text, straight({ x: 0, y: 0 }, { x: 3, y: 0 }), seed).map((line) =>
    line.map(({ x, y }) => [x, y].map((value) => Math.round(value * 2000) / 100 + 0)),
  );

test('solid is one straight line', () =>
  expect(trace('solid')).toEqual([
    [
      [0, 0],
      [60, 0],
    ],
  ]));

test('dashed has the dash and the space that it names', () => {
  expect(trace('dashed:1:15:10')).toEqual([
    [
      [0, 0],
      [15, 0],
    ],
    [
      [25, 0],
      [40, 0],
    ],
    [
      [50, 0],
      [60, 0],
    ],
  ]);
});

test('zigzag swings by its amplitude, once each way in a wavelength', () => {
  expect(trace('zigzag:1:2:30')).toEqual([
    [
      [0, 0],
      [15, -2],
      [30, 2],
      [45, -2],
      [60, 0],
    ],
  ]);
});

test('wobble strays within its amplitude, differently for each seed, and more often with more detail', () => {
  const [line] = trace('wobble:1:3:1');
  const widest = Math.max(...line.map(([, y]) => Math.abs(y)));
  expect([line[0], line.at(-1), widest > 1 && widest <= 3]).toEqual([[0, 0], [60, 0], true]);
  expect(trace('wobble:1:3:1', 2)).not.toEqual([line]);
  expect(trace('wobble:1:3:3')[0].length).toBeGreaterThan(2 * line.length);
});

test('however fine a stroke is, its segments are capped and finite', () => {
  const length = fc.double({ min: 1e-9, max: 1000, noNaN: true });
  fc.assert(
    fc.property(
      fc.constantFrom('dashed', 'zigzag', 'wobble'),
      length,
      length,
      length,
      fc.boolean(),
      (kind, a, b, size, round) => {
        const curve = round ? ring({ x: 0, y: 0 }, size) : straight({ x: 0, y: 0 }, { x: size, y: 0 });
        const points = linesOf(`${kind}:1:${a}:${b}`, curve, 1).flat();
        expect(points.length).toBeLessThanOrEqual(2 * MAX_SEGMENTS + 40);
        expect(points.every(({ x, y }) => Number.isFinite(x + y))).toBe(true);
      },
    ),
  );
});

test('a rotation follows the heading, or spins; R picks a direction for each unit, once', () => {
  expect([angleOf('AUTO', 2, 1, 10), angleOf({ perTick: -0.25, randomDirection: false }, 2, 1, 10)]).toEqual([2, -2.5]);
  const spins = (ticks) =>
    Array.from({ length: 12 }, (_, id) => angleOf({ perTick: 0.5, randomDirection: true }, 0, id, ticks));
  expect(new Set(spins(2))).toEqual(new Set([1, -1]));
  expect(spins(4)).toEqual(spins(2).map((angle) => 2 * angle));
});
