import { describe, expect, test } from 'vitest';
import { readText, SHIPPED_CONFIG } from '../../tests/support/files.ts';
import { shippedConfig } from '../../tests/support/defence.ts';
import { CONFIG_FILES } from '../config.ts';
import { parseMapFile } from './map-file.ts';
import { decimal, whole } from './values.ts';

const FILES = [
  ...Object.entries(CONFIG_FILES).map(([name, { path, parse }]) => [
    path,
    (text) => parse('f', text, { shipped: shippedConfig[name], below: shippedConfig[name], config: shippedConfig }),
  ]),
  ['maps/outpost.map', (text) => parseMapFile('f', text)],
];
const eachLine = (edit) => (text) => text.split('\n').map(edit).join('\r\n');
const quoted = (line) => `"${line.replaceAll('"', '""')}"`;

describe.each([
  ['typed into one column of a spreadsheet', eachLine((line) => (/[,"]/.test(line) ? quoted(line) : line))],
  ['in one column with every cell quoted, and empty ones beside it', eachLine((line) => `${quoted(line)},,`)],
  ['with // for its comments', eachLine((line) => line.replace(/^[#;]/, '//'))],
])('%s', (_, retype) => {
  test.each(FILES)('%s means the same', (path, parse) => {
    const text = readText(SHIPPED_CONFIG, path);
    expect(parse(retype(text))).toEqual({ value: parse(text).value, problems: [] });
  });
});

test('a row in one column may be padded with another separator than its own', () => {
  const { parse } = CONFIG_FILES.waves;
  expect(parse('f', 'wave 1;;\n0, 1, 0, 10, 5, 1;;')).toEqual(parse('f', '0,1,0,10,5,1'));
});

test('a quoted title stays a title, even with a number in it', () => {
  expect(CONFIG_FILES.waves.parse('f', '"My waves, 2024"\n0,1,0,10,5,1')).toMatchObject({
    value: { waves: { length: 1 } },
    problems: [{ severity: 'warning', line: 1 }],
  });
});

test.each(['\u2010', '\u2011', '\u2012', '–', '—', '−', '\uff0d'])('%s is a minus sign', (dash) => {
  expect(decimal(-1, 1).parse(`${dash}15e${dash}2`)).toBe(-0.15);
  expect(parseMapFile('f', `SPEED:even\n${dash}1,2\n5,2`).value.path[0]).toEqual({ x: -1, y: 2 });
});

test.each(['#', '//'])('in a map, %s starts a comment after a point, a setting or the picture', (mark) => {
  const lines = ['SIZE:20x9', 'SPEED:even', 'road.png', '0,0', '19,0', '3;3'];
  expect(parseMapFile('f', lines.map((line) => `${line} ${mark} note`).join('\n'))).toEqual(
    parseMapFile('f', lines.join('\n')),
  );
});

test.each([
  ['', /reaches beyond the field of 16x16 cells.*Add the line SIZE:32x16/],
  ['SIZE:20x8\n', /field of 20x8 cells.*Change its size to SIZE:32x8/],
])('a map that is wider than its field gets one error, with the size to write', (size, message) => {
  const road = Array.from({ length: 32 }, (_, x) => `${x},3`).join('\n');
  expect(parseMapFile('f', size + road).problems).toMatchObject([
    { severity: 'error', line: size ? 22 : 17, message: expect.stringMatching(message) },
  ]);
  expect(parseMapFile('f', `${size}${road}\nSIZE:32x8`).value.path).toHaveLength(32);
});

test('full-width digits and letters, as an East Asian keyboard types them, are numbers and keywords', () => {
  expect(parseMapFile('f', 'ＳＰＥＥＤ:ｅｖｅｎ\n－１,２．５\n５,２')).toEqual(
    parseMapFile('f', 'SPEED:even\n-1,2.5\n5,2'),
  );
  expect(whole(0, 9999).parse('１．０００')).toBeUndefined();
});

test.each([
  ['Name, Cost, Damage', /heading or a note, start it with #/],
  ['Gun, 50, 5, 2.5, 0.8, checked', /"checked" is no number.*remark/],
])('%j among the towers is refused with its cause', (line, message) => {
  expect(CONFIG_FILES.towers.parse('f', `d, 1, 1\n${line}`).problems).toContainEqual(
    expect.objectContaining({ severity: 'error', line: 2, message: expect.stringMatching(message) }),
  );
});

test('a map that a spreadsheet saved with semicolons says so, whatever else is wrong with its points', () => {
  expect(parseMapFile('f', 'SPEED:even\n-1;2.5\n5;2.5').problems[0].message).toMatch(/semicolon/);
});
