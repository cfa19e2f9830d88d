import { expect, test } from 'vitest';
import { suggestion } from './suggestion.ts';

const KEYS = ['price', 'health', 'speed', 'dieAni', 'sellShare', 'reloadTicks'];

test.each([
  ['prise', 'price'],
  ['pirce', 'price'],
  ['HELTH', 'health'],
  ['sell_share', 'sellShare'],
  ['selshar', 'sellShare'],
  ['reload', 'reloadTicks'],
  ['maxSpeed', 'speed'],
  ['dieAnimation', 'dieAni'],
])('%s is close to %s', (typed, meant) => expect(suggestion(typed, KEYS)).toBe(`Did you mean ${meant}?`));

test.each(['armor', 'flying', 'spell', 'e', '', 'x'.repeat(1000)])('case %# is close to nothing', (typed) => {
  expect(suggestion(typed, KEYS)).toBe('Expected price, health, speed, dieAni, sellShare or reloadTicks.');
});

test('many names, or none, are not listed', () => {
  const many = Array.from({ length: 40 }, (_, index) => `TOWER${index}`);
  expect([suggestion('armor', many), suggestion('armor', [])]).toEqual(['', '']);
});
