import fc from 'fast-check';
import { expect, test } from 'vitest';
import { TOWERS } from '../../tests/support/defence.ts';
import { parseMapFile } from './map-file.ts';
import { formatProblem, quote } from './problems.ts';
import { safeText } from './safe-text.ts';
import { parseScenarioFile } from './scenario.ts';
import { parseTowerFile } from './tower-file.ts';

const UNSAFE = /[\p{Cc}\p{Cs}\p{Bidi_Control}\u2028\u2029]/u;

test.each([
  ['a\x1b[31mb', 'a\ufffd[31mb'],
  ['a\x9b2Jb\x07', 'a\ufffd2Jb\ufffd'],
  ['one\rtwo\nthree\tfour\u2028', 'one two three four '],
  ['gun\u202egnp.exe', 'gungnp.exe'],
  ['\u2067a\u200f\u061c', 'a'],
])('controls are made harmless: case %#', (text, shown) => expect(safeText(text)).toBe(shown));

test.each(['מגדל 2', 'برج المراقبة', 'می\u200cخواهم', '👩\u200d👩\u200d👧 ❤\ufe0f', '塔 Käfer'])(
  '%s is left as it is',
  (text) => expect(safeText(text)).toBe(text),
);

test('any text comes out safe, and stays the same a second time', () => {
  const unit = fc.oneof(fc.nat(0xff), fc.integer({ min: 0x2000, max: 0x206f }), fc.nat(0xffff));
  fc.assert(
    fc.property(fc.array(unit), (units) => {
      const shown = safeText(String.fromCharCode(...units));
      expect([UNSAFE.test(shown), safeText(shown)]).toEqual([false, shown]);
    }),
  );
});

test('names are safe as soon as they are read', () => {
  const [name, shown] = ['A\u202eb\x1bc', 'Ab\ufffdc'];
  const [tower] = parseTowerFile('t', `${name},1,1,1,1\nu,${name},1:d:1`, parseTowerFile('t', TOWERS).value).value
    .towers;
  expect([
    tower.name,
    tower.upgrades[0].name,
    parseMapFile('m', `NAME:${name}\n0,0\n1,0`).value.name,
    ...Object.values(parseScenarioFile('s', `name=${name}\ndescription=${name}`).value),
  ]).toEqual(Array(5).fill(shown));
});

test('a problem is safe in its message, its excerpt and its printed line, and still marks the right text', () => {
  const [problem] = parseTowerFile('a\u202e\n.txt', 'G\u202eun\x07, x\x1by, 1, 1, 1').problems;
  const { text, start, end } = problem.excerpt;
  expect([problem.message, text, formatProblem(problem)].filter((part) => UNSAFE.test(part))).toEqual([]);
  expect(text.slice(start, end)).toBe('x\ufffdy');
});

test('a long quotation is not cut in the middle of a character', () => {
  expect(quote(`a${'🏰'.repeat(40)}`)).toBe(`"a${'🏰'.repeat(29)}…"`);
});
