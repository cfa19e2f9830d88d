import fc from 'fast-check';
import iconv from 'iconv-lite';
import { expect, test } from 'vitest';
import { ProblemLog } from '../../core/formats/problems.ts';
import { parseScenarioFile } from '../../core/formats/scenario.ts';
import { zip } from '../../tests/support/media.ts';
import { memoryFile, readText } from './file-tree.ts';
import { zipTree } from './zip.ts';

function read(bytes, name = 'a.ini') {
  const log = new ProblemLog(name);
  return { text: readText(memoryFile(name, Buffer.from(bytes)), log), problems: log.problems() };
}

test('any short file reads back from each encoding, with or without a BOM', () => {
  const word = fc.constantFrom('Gun', 'Käfer', 'Café', 'Größe', 'ß', '€5', '–', 'Ñu');
  const encoding = fc.constantFrom('utf-8', 'utf-16le', 'utf-16be', 'windows-1252');
  fc.assert(
    fc.property(fc.array(word, { minLength: 1 }), encoding, fc.boolean(), (words, name, addBOM) => {
      const text = words.map((each) => `name=${each}`).join('\r\n');
      expect(read(iconv.encode(text, name, { addBOM })).text).toBe(text);
    }),
    { numRuns: 500 },
  );
});

test.each(['', 'BMG Käfer, 50, 5, 2, 1', 'MZ.jpg\n0,0\n1,0', 'PK, 50, 5, 2, 1', '0,0\n1,0\n\x1a'])(
  '%j is text, whatever it looks like',
  (text) => expect(read(text)).toEqual({ text, problems: [] }),
);

test.each(['utf-16le', 'utf-16be'])('%s without a BOM is read even where it is nearly all digits', (encoding) => {
  for (const text of ['0,1\n1,1\n11,1\n', 'd, 260, 20\nGun, 50, 5, 2.5, 0.8\n'])
    expect(read(iconv.encode(text, encoding)).text).toBe(text);
});

test.each(['utf-8', 'windows-1252'])('in %s, an accent is found at the end of a long file', (encoding) => {
  expect(read(iconv.encode(`${'; note\n'.repeat(50_000)}name=Käfer\n`, encoding)).text.slice(-6)).toBe('Käfer\n');
});

test('a UTF-8 file with a BOM keeps its first line when Windows-1252 was added to it', () => {
  const { text } = read(Buffer.concat([Buffer.from('\ufeffname=Mine\n'), Buffer.from('description=Käfer', 'latin1')]));
  expect(parseScenarioFile('s', text)).toEqual({ value: { name: 'Mine', description: 'Käfer' }, problems: [] });
});

test.each([
  ['windows-1251', 'Башня'],
  ['windows-1250', 'Věž'],
  ['gbk', '坦克'],
  ['windows-1252', 'Käfer'],
])('a name in %s gets one warning, which shows how it was read', (encoding, name) => {
  const { problems } = read(iconv.encode(`; ${name}\nname=${name}\nauthor=${name}`, encoding));
  const asRead = iconv.decode(iconv.encode(name, encoding), 'windows-1252');
  expect(problems).toMatchObject([{ severity: 'warning', line: 2, message: expect.stringMatching(/as UTF-8/) }]);
  expect(problems[0].message).toContain(asRead);
});

test('letters that could not be read at all get the warning too', () => {
  expect(read(Buffer.from('BMG Käfer, 1, 1, 1, 1', 'latin1'), 'a.txt').problems).toMatchObject([
    { line: 1, message: expect.stringMatching(/as UTF-8/) },
  ]);
});

test.each(['name=Gun', '; Käfer\n# Käfer\nname=Gun', 'name=\u00a0“Gun” – Mk 2'])(
  '%j has no name that could be wrong, so no warning',
  (text) => expect(read(iconv.encode(text, 'windows-1252')).problems).toEqual([]),
);

test('each name in a ZIP is read in its own encoding', () => {
  const names = ['BMä.png', 'MZ/Fuß', 'käfer.png', '塔.png'];
  const encode = (name) => iconv.encode(name, name === '塔.png' ? 'utf-8' : 'cp437');
  const { files } = zipTree('a.zip', zip(Object.fromEntries(names.map((name) => [name, ''])), encode));
  expect(files.map(({ path }) => path)).toEqual(names);
});

test('noise, or a short text with a stray zero, is not taken for UTF-16', () => {
  expect(() => read('0,0\0\n1,0\n')).toThrow(/not a text file/);
  const [noise] = fc.sample(fc.uint8Array({ minLength: 2000, maxLength: 2000, min: 1 }), 1);
  expect(() => read(noise.with(99, 0))).toThrow(/not a text file/);
});

test('a stray zero anywhere in a tiny map is named, with its line', () => {
  const map = '0,0\n1,0\n';
  for (let at = 0; at < map.length; at++)
    expect(() => read(`${map.slice(0, at)}\0${map.slice(at)}`, 'a.map')).toThrow(
      `line ${at < 4 ? 1 : 2} has a zero byte`,
    );
});
