import { describe, expect, test } from 'vitest';
import { parseIniConfig } from './ini-config.ts';
import { parseIni } from './ini.ts';
import { ProblemLog } from './problems.ts';
import { share, yesNo } from './values.ts';

function read(text) {
  const log = new ProblemLog('a.ini');
  const document = parseIni(
    text,
    { sections: ['ONE', 'TWO'], keysOf: () => ['name', 'ani', 'dieAni'], malformed: 'warning' },
    log,
  );
  const sections = [...document].map(([name, { entries }]) => [
    name,
    Object.fromEntries([...entries].map(([key, { value }]) => [key, value.text])),
  ]);
  return { ...Object.fromEntries(sections), problems: log.problems() };
}

test.each([
  ['name=Tower #1', 'Tower #1'],
  ['name=Fire; Ice', 'Fire; Ice'],
  ['name = "Quoted" ; note', 'Quoted'],
  ['name=a=b \\', 'a=b \\'],
  ['name=Arrows  # checked', 'Arrows'],
  ['name=true', 'true'],
  ['name=null', 'null'],
  ["name='123'", '123'],
  ['ani=#ff0000', '#ff0000'],
  ['ani=f80 ; orange', 'f80'],
  ['ani=f80 # orange', 'f80'],
  ['ani=f80 // orange', 'f80'],
  ['ani="a b.png" // note', 'a b.png'],
  ['ani= // none', ''],
  ['ani=towers//gun.png', 'towers//gun.png'],
  ['name=Arrows  // checked', 'Arrows'],
  ['name=See https://example.org', 'See https://example.org'],
  ['ani=‘a.png’', 'a.png'],
  ['ani=„a.png“', 'a.png'],
  ['ani=gun#2.png', 'gun#2.png'],
  ['ani=towers\\\\gun.png', 'towers\\\\gun.png'],
  ['ani="towers\\new; 1.png"', 'towers\\new; 1.png'],
  ['ani= ; none', ''],
  ["ani='it's.png'", "'it's.png'"],
  ['ani="a\\"b"', '"a\\"b"'],
  ['ani=towers\\ ; note', 'towers\\'],
  ['\tANI\u00a0=\u00a0a.png ', 'a.png'],
])('%s has the value %s', (line, value) => {
  const { ONE, problems } = read(`[ONE]\n${line}`);
  expect([Object.values(ONE), problems]).toEqual([[value], []]);
});

test.each(['[TWO] ; note', '  [TWO]', '[ two ]', '\ufeff[TWO]', '[TWO'])('%s starts a section', (header) => {
  expect(read(`[ONE]\nani=1\n${header}\nani=2`)).toMatchObject({ ONE: { ani: '1' }, TWO: { ani: '2' } });
});

test.each([
  ['dieAnim=x', /Did you mean dieAni\?/],
  ['[TOW]\nani=2', /Did you mean TWO\?/],
  ['ani: x', /expected key=value/],
  ['__proto__=x', /Unknown key/],
])('%s is a warning that costs nothing else', (line, message) => {
  expect(read(`[ONE]\nani=1\n${line}`)).toEqual({
    '': {},
    ONE: { ani: '1' },
    problems: [expect.objectContaining({ line: 3, message: expect.stringMatching(message) })],
  });
});

test('a repeated key is a warning, and the last wins', () => {
  expect(read('[ONE]\nani=1\nANI=2')).toMatchObject({
    ONE: { ani: '2' },
    problems: [{ line: 3, severity: 'warning' }],
  });
});

describe('an INI config', () => {
  const schema = { A: { part: share, on: yesNo } };
  const below = { A: { part: 0.5, on: false } };

  test('merges key by key over the layer below', () => {
    expect(parseIniConfig('a', '[a]\nPART=0,25', schema, below).value).toEqual({ A: { part: 0.25, on: false } });
  });

  test.each([
    ['[A]\npart=2', /part is "2"; expected a number from 0 to 1/],
    ['[A]\npart 1', /expected key=value/],
    ['\nversion=2', /newer Redoubt/],
  ])('is refused for %j', (text, message) => {
    expect(parseIniConfig('a', text, schema, below)).toMatchObject({
      value: null,
      problems: [{ line: 2, message: expect.stringMatching(message) }],
    });
  });

  test('must be complete in the lowest layer', () => {
    expect(parseIniConfig('a', '[A]\non=1', schema).problems[0].message).toMatch(/\[A\] needs part/);
  });
});

test('what may be a comment after a name is kept, with a warning', () => {
  expect(read('[ONE]\nname=Fire ; Ice')).toMatchObject({ ONE: { name: 'Fire ; Ice' }, problems: [{ line: 2 }] });
});
