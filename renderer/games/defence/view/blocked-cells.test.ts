import { expect, test } from 'vitest';
import { sortBlocked } from './blocked-cells.ts';

const cellsOf = (rows: string[], marks: string) =>
  rows.flatMap((row, y) => row.split('').flatMap((mark, x) => (marks.includes(mark) ? { x, y } : [])));

test('joined cells are pools, but for walls and every other pair', () => {
  const rows = ['~~.##.#.~~~', '........~~~', '#####......', '......~~.~~', '......~....'];
  const { pools, obstacles } = sortBlocked({ blocked: cellsOf(rows, '~#') });
  expect(new Set(pools)).toEqual(new Set(cellsOf(rows, '~')));
  expect(obstacles).toHaveLength(8);
});
