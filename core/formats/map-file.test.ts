import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatMapFile, parseMapFile, TINTS } from './map-file.ts';

const parse = (text) => parseMapFile('m.map', text);

test('a CreepTD map loads as it is, dashes and pauses included', () => {
  const text =
    '###\r\n# a comment, with; both\r\nold.jpg\r\nMap_Mine.JPG\r\nSET_ALPHA_BACKGROUND_COLOR:off\r\n\r\n3;4\r\n0,0\r\n0,0\r\n7,0\r\n8,1';
  expect(parse(text)).toEqual({
    problems: [],
    value: {
      name: null,
      width: 16,
      height: 16,
      pace: 'steps',
      tint: 'OFF',
      background: 'Map_Mine.JPG',
      blocked: [{ x: 3, y: 4 }],
      path: [
        { x: 0, y: 0 },
        { x: 0, y: 0 },
        { x: 7, y: 0 },
        { x: 8, y: 1 },
      ],
    },
  });
});

test('our keys may stand anywhere, in any case', () => {
  expect(parse('-1, 2.5\n"19","2",,\nsize: 20 x 5\nSpeed:EVEN\nname: Fire, Ice; 1.png').value).toMatchObject({
    name: 'Fire, Ice; 1.png',
    width: 20,
    height: 5,
    pace: 'even',
    path: [
      { x: -1, y: 2.5 },
      { x: 19, y: 2 },
    ],
  });
});

test.each([
  ['16,0', 'error', /SIZE:17x16/],
  ['0;16', 'error', /SIZE:16x17/],
  ['200,0', 'error', /x is "200".*0 to 15/],
  ['1.5,0', 'error', /whole number/],
  ['1,5,2', 'error', /decimals with a point/],
  ['3;-1', 'error', /y is "-1"/],
  ['o,4', 'error', /x is "o"/],
  ['SIZE:129x9', 'error', /2 to 128/],
  ['SPEED:fast', 'error', /steps or even/],
  ['VERSION:2', 'error', /newer Redoubt/],
  ['SIEZ:9x9', 'warning', /Did you mean SIZE/],
])('%s gets its %s', (line, severity, message) => {
  expect(parse(`0,0\n1,0\n${line}`).problems).toMatchObject([
    { severity, line: 3, message: expect.stringMatching(message) },
  ]);
});

test('a path needs two different points, and at most 10,000', () => {
  expect(parse('1,1\n1,1').problems[0].message).toMatch(/two different points/);
  expect(parse('1;1\n1;2').problems[0].message).toMatch(/semicolon/);
  expect(parse('0,0\n1,0\n'.repeat(5001)).problems).toMatchObject([
    { line: 10_001, message: expect.stringMatching(/limit is 10000/) },
  ]);
});

test('any map reads back as it was written', () => {
  const cell = fc.record({ x: fc.nat(9), y: fc.nat(9) }, { noNullPrototype: true });
  const maps = fc.record({
    name: fc.constantFrom(null, 'Två; #2'),
    width: fc.integer({ min: 10, max: 128 }),
    height: fc.integer({ min: 10, max: 128 }),
    pace: fc.constantFrom('steps', 'even'),
    path: fc.uniqueArray(cell, { minLength: 2, selector: ({ x, y }) => x * 10 + y }),
    blocked: fc.array(cell),
    background: fc.constantFrom(null, '2 roads.png'),
    tint: fc.constantFrom(...TINTS),
  });
  fc.assert(
    fc.property(maps, (map) => {
      expect(parse(formatMapFile(map))).toEqual({ value: map, problems: [] });
    }),
  );
});

test('ROAD starts another road, TUNNEL marks the steps to the points inside it, and both are written back', () => {
  const text = 'DRAW_ROAD:yes\n0,0\n1,0\nroad: North : 3 # wide\n0,1\nTunnel:on\n1,1\n2,1\nTUNNEL:off\n3,1';
  const { value, problems } = parseMapFile('m', text);
  expect([problems, value.drawsRoad, value.path]).toEqual([[], true, value.roads[0].path]);
  expect(value.roads).toMatchObject([
    { name: 'main', weight: 1, path: { length: 2 }, tunnels: [] },
    { name: 'north', weight: 3, path: { length: 4 }, tunnels: [1, 2] },
  ]);
  expect(parseMapFile('m', formatMapFile(value))).toEqual({ value, problems: [] });
});

test('a map of one plain road has only the keys that its records were hashed from', () => {
  const { name, tint, background, ...layout } = parseMapFile('m', '0,0\n1,0').value;
  expect(Object.keys(layout).sort()).toEqual(['blocked', 'height', 'pace', 'path', 'width']);
});

test.each([
  ['0,0\n1,0\nROAD:b\n0,1', 'error', 3, 'The road "b" needs at least two different points'],
  ['ROAD:a\n0,0\n1,0\nROAD:A\n0,1\n1,1', 'error', 4, 'The road on line 1 has this name already.'],
  ['ROAD:2nd\n0,0\n1,0', 'error', 1, 'expected a letter, and then'],
  ['ROAD:a:1.5\n0,0\n1,0', 'error', 1, 'expected a whole number from 0 to 100.'],
  ['ROAD:a:0\n0,0\n1,0', 'error', 1, 'At least one road needs a weight above 0.'],
  [Array.from({ length: 20 }, (_, road) => `ROAD:r${road}\n0,0\n1,0`).join('\n'), 'error', 25, 'the limit is 8.'],
  ['0,0\nTUNNEL:deep\n1,0', 'error', 2, 'expected on or off.'],
  ['0,0\nTUNNEL:on\n1,0', 'warning', 2, 'the road stays underground to its exit.'],
])('a fault in roads (%#) is named with its line', (text, severity, line, message) => {
  expect(parseMapFile('m', text).problems).toMatchObject([
    { severity, line, message: expect.stringContaining(message) },
  ]);
});
