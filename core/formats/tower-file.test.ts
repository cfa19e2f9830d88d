import { expect, test } from 'vitest';
import { shippedConfig, TOWERS } from '../../tests/support/defence.ts';
import { parseTowerFile } from './tower-file.ts';

const parse = (text) => parseTowerFile('t.txt', text, shippedConfig.towers);
const withLine = (line, text) =>
  TOWERS.split('\n')
    .with(line - 1, text)
    .join('\n');

test('reads money, lives, towers and upgrade lines of mixed types', () => {
  const { value, problems } = parse(TOWERS);
  expect(problems).toEqual([]);
  expect(value).toMatchObject({ money: 100000, lives: 10 });
  expect(value.towers[0]).toEqual({
    name: 'Simple',
    cost: 100,
    damage: 5,
    range: 3,
    reload: 1.5,
    upgrades: [
      {
        name: 'Damage',
        levels: [
          { cost: 50, type: 'd', value: 8 },
          { cost: 75, type: 'd', value: 12 },
        ],
      },
      {
        name: 'Mixed',
        levels: [
          { cost: 50, type: 'r', value: 4 },
          { cost: 10, type: 't', value: 0.5 },
        ],
      },
    ],
  });
});

test.each([
  ['Fire; Ice, 100, 5, 3, 1.5', 'Fire; Ice'],
  ['Gun, heavy;100;5;3;1,5', 'Gun, heavy'],
  ['"Gun, ""big""",100,5,3,1.5,,', 'Gun, "big"'],
  ['Tower #1,\t100,\t5,\t3,\t1.5', 'Tower #1'],
  ['D,100,5,3,1.5', 'D'],
  ['1942,100,5,3,1.5', '1942'],
  [',100,5,3,1.5', 'Simple'],
])('%s is a tower called %s', (line, name) => {
  expect(parse(withLine(2, line))).toMatchObject({
    problems: [],
    value: { towers: { 0: { name, cost: 100, reload: 1.5 } } },
  });
});

test.each([
  [2, 'Simple, -1, 5, 3, 1.5', 'error', /Cost/],
  [2, 'Simple, 1, -5, 3, 1.5', 'error', /Damage/],
  [2, 'Simple, 1, 5.5, 3, 1.5', 'error', /whole number/],
  [2, 'Simple, 1, 5, 0, 1.5', 'error', /Range.*above 0/],
  [2, 'Simple, 1, 5, 3, 0', 'error', /Reload time.*0.01/],
  [2, 'Simple, 1, 5, 3, 1,5', 'error', /decimal comma/],
  [1, 'd, 100', 'error', /d, money, lives/],
  [1, 'd, 1,000', 'error', /Lives/],
  [3, 'u, Damage', 'error', /at least one level/],
  [3, 'u, Damage, 50:x:8', 'error', /d, r, t, e, sa or sd/],
  [3, 'u, Damage, 50:8', 'error', /cost:type:value/],
  [3, 'u, Range, 50:r:3,5', 'error', /decimal comma/],
  [8, 'u, Slow, 10:sa:1.5', 'error', /from 0 to 1/],
  [10, 'Sixth, 1, 1, 1, 1', 'error', /sixth tower/],
  [3, 'u, Blast, 50:e:3', 'warning', /Only the Bomb tower/],
  [10, 'd, 5, 5', 'warning', /this line wins/],
])('line %i, %s, gets its %s', (line, text, severity, message) => {
  const { value, problems } = parse(withLine(line, text));
  expect(problems.at(-1)).toMatchObject({ severity, line, message: expect.stringMatching(message) });
  expect(problems.every((problem) => problem.line === line)).toBe(true);
  expect(value === null).toBe(severity === 'error');
});

test('an upgrade before any tower is an error', () => {
  expect(parse(`u, Early, 1:d:1\n${TOWERS}`).problems).toMatchObject([{ severity: 'error', line: 1 }]);
});

test('a fourth upgrade line, and a level that the tower cannot use, are not sold', () => {
  const { value, problems } = parse(withLine(4, 'u, B, 1:sd:2, 1:d:9\nu, C, 1:d:1\nu, D, 1:d:1'));
  expect(value.towers[0].upgrades.map(({ name, levels }) => [name, levels.length])).toEqual([
    ['Damage', 2],
    ['B', 1],
    ['C', 1],
  ]);
  expect(problems.map(({ severity, line }) => [severity, line])).toEqual([
    ['warning', 4],
    ['warning', 6],
  ]);
});

test('the shipped values fill in for a missing d line and missing towers', () => {
  const { value, problems } = parse('Only, 1, 2, 3, 4');
  expect(value).toEqual({
    ...shippedConfig.towers,
    towers: [expect.objectContaining({ name: 'Only' }), ...shippedConfig.towers.towers.slice(1)],
  });
  expect(problems.map(({ severity }) => severity)).toEqual(['warning', 'warning']);
});

test('every problem is listed at once', () => {
  expect(
    parse('d, x, 1\nA, y, z, 1, 1\nu, U, 1:q:1')
      .problems.filter(({ severity }) => severity === 'error')
      .map(({ line }) => line),
  ).toEqual([1, 2, 2, 3]);
});
