import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { LIMITS } from './limits.ts';
import { parseWaveFile } from './wave-file.ts';
import { creepCount, repeated } from './waves.ts';

const parse = (text) => parseWaveFile('w.txt', text);
const BATCH = { delay: 0, interval: 1.5, type: 0, health: 10, reward: 20, speed: 1.25, count: 8 };

describe('one batch, however it is saved', () => {
  test.each(
    Object.entries({
      commas: 'wave 1\n0,1.5,0,10,20,1.25,8',
      spaces: 'wave 1\n0 1.5 0 10 20 1.25 8',
      'no header': '0, 1.5, 0, 10, 20, 1.25, 8\n',
      'doubled and trailing commas': 'wave\n  0,, 1.5,0,10,20,1.25,8,,',
      'CR line ends and capitals': 'WAVE 1\r0,1.5,0,10,20,1.25,8\r',
      'semicolons with decimal commas': 'wave 1;;;;;;\r\n0;1,5;0;10;20;1,25;8\r\n;;;;;;',
      'tabs with decimal commas': 'wave\t1\n0\t1,5\t0\t10\t20\t1,25\t8',
      'quoted cells': '"wave 1"\n"0","1,5","0","10","20","1.25","8"',
      'a quoted and an indented comment': '"# a, b",,\n   # c\n0,1.5,0,10,20,1.25,8',
      'signs, exponents and 10.0': '+0, 15e-1, 0, 10.0, 20, 1.25, 8.0',
      'non-breaking spaces': 'wave\u00a01\n0,\u00a01.5,0,10,20,1.25,8\u00a0',
    }),
  )('%s', (_, text) => {
    expect(parse(text)).toEqual({ value: { waves: [{ batches: [BATCH] }], repeat: null }, problems: [] });
  });
});

test('the count is optional, the wave number is ignored, and empty waves vanish', () => {
  const { waves } = parse('wave 9\n0,1,0,5,1,1\nwave 2\nwave 1\n0,1,0,6,1,1,2').value;
  expect(waves.map(({ batches }) => batches.map(({ health, count }) => [health, count]))).toEqual([[[5, 1]], [[6, 2]]]);
});

test.each([
  ['0,1,0,ten,5,1', 'error', /enemyHealth is "ten"; expected a whole number/],
  ['0,1,0,0,5,1', 'error', /enemyHealth/],
  ['0,1,16,10,5,1', 'error', /enemyTypeIndex.*0 to 15/],
  ['0,1,0,10,5,0', 'error', /speed.*0.01 to 1000/],
  ['-1,1,0,10,5,1', 'error', /timeDelay/],
  ['0,1,0,1e16,5,1', 'error', /10\^15/],
  ['0,1,0,10,5', 'error', /Found 5 values; expected 6 or 7/],
  ['0, 1,5, 0, 10, 5, 1, 8', 'error', /decimal comma/],
  ['0,1,0,10,5,1,8 # fast', 'error', /comment needs a line of its own/],
  ['0;;0;10;5;1;8', 'error', /timeBetween is empty/],
  ['0;1;0;1.000;5;1', 'error', /thousands separator/],
  ['wave1', 'error', /expected "wave 1"/],
  ['0,1,0,10,5,1,100000', 'error', /limit is 100000/],
  ['repeat,1.1,2', 'error', /expected 5/],
  ['0, 1, 0, 10, 50, 1,5', 'warning', /decimal comma/],
  ['0,1,0,1 000,5,1', 'warning', /thousands separator/],
  ['0,,0,10,5,1,8', 'warning', /empty cell/],
  ['wave 2, 0,1,0,10,5,1', 'warning', /ignored/],
])('%s gets its %s on its line', (line, severity, message) => {
  const { value, problems } = parse(`0,1,0,1,1,1\n\n${line}`);
  expect(problems).toMatchObject([{ severity, file: 'w.txt', line: 3, message: expect.stringMatching(message) }]);
  expect(value === null).toBe(severity === 'error');
});

test('a problem marks the field at fault', () => {
  const { excerpt } = parse('  0, 1, 0, ten, 5, 1').problems[0];
  expect(excerpt.text.slice(excerpt.start, excerpt.end)).toBe('ten');
});

test('titles and column headings are skipped only before the data', () => {
  expect(
    parse('My waves 2026\ndelay,gap,type,hp,pay,speed\n0,1,0,1,1,1').problems.map(({ severity }) => severity),
  ).toEqual(['warning', 'warning']);
  expect(parse('0,1,0,1,1,1\nMy waves').value).toBeNull();
});

test('a file lists 200 problems and counts the rest', () => {
  const { problems } = parse('0,1,0,x,1,1\n'.repeat(250));
  expect(problems).toHaveLength(201);
  expect(problems.at(-1)).toMatchObject({ severity: 'error', message: '50 more problems are not listed.' });
});

describe('repeat', () => {
  const series = (health, healthFactor, healthAdd) => {
    let wave = { batches: [{ ...BATCH, health }] };
    return Array.from({ length: 10 }, () => {
      const now = wave.batches[0].health;
      wave = repeated(wave, { healthFactor, healthAdd, countFactor: 1, countAdd: 0 });
      return now;
    });
  };

  test('compounds on the rounded value, with ties to even', () => {
    expect(series(25, 1.2, 5)).toEqual([25, 35, 47, 61, 78, 99, 124, 154, 190, 233]);
    expect(series(10, 1.1, 2)).toEqual([10, 13, 16, 20, 24, 28, 33, 38, 44, 50]);
    expect(series(10, 1.1, 0)).toEqual([10, 11, 12, 13, 14, 15, 16, 18, 20, 22]);
  });

  test('in mid-file adds one scaled copy', () => {
    const { waves, repeat } = parse('0,1,0,10,1,1,2\nrepeat,2,0,1,1\nwave\n0,1,0,7,1,1').value;
    expect(waves.map(({ batches: [{ health, count }] }) => [health, count])).toEqual([
      [10, 2],
      [20, 3],
      [7, 1],
    ]);
    expect(repeat).toBeNull();
  });

  test('with no batch before it has no effect', () => {
    expect(parse('repeat,2,0,1,1\n0,1,0,10,1,1')).toMatchObject({
      value: { repeat: null },
      problems: [{ severity: 'warning' }],
    });
  });

  test('keeps health and counts between 1 and their limits', () => {
    const factor = fc.double({ min: -1e6, max: 1e6, noNaN: true });
    const add = fc.integer({ min: -1e9, max: 1e9 });
    const repeats = fc.record({ healthFactor: factor, healthAdd: add, countFactor: factor, countAdd: add });
    fc.assert(
      fc.property(repeats, (repeat) => {
        let wave = { batches: [BATCH, BATCH, BATCH] };
        for (let play = 0; play < 60; play++) wave = repeated(wave, repeat);
        expect(creepCount(wave)).toBeLessThanOrEqual(LIMITS.creeps);
        for (const { health, count } of wave.batches)
          expect(Number.isInteger(health + count) && health >= 1 && health <= LIMITS.amount && count >= 1).toBe(true);
      }),
    );
  });
});
