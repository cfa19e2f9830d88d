import { expect, test } from 'vitest';
import { RunningTotals } from './running-totals.ts';

const amountsOf = ({ totals }: RunningTotals) => totals.map(({ amount }) => amount);

test('amounts that come close together in place and time become one number', () => {
  const numbers = new RunningTotals();
  for (const x of [3, 3.5, 4, 9]) numbers.add(5, { x, y: 2 });
  numbers.advance(8);
  numbers.add(1, { x: 3, y: 3 });
  expect(amountsOf(numbers)).toEqual([16, 5]);

  numbers.advance(10);
  numbers.add(7, { x: 3, y: 2 });
  expect(amountsOf(numbers)).toEqual([16, 5, 7]);
  numbers.advance(10);
  expect(amountsOf(numbers)).toEqual([7]);
});

test('a steady stream does not grow one number for ever', () => {
  const numbers = new RunningTotals();
  for (let tick = 0; tick < 45; tick++) {
    numbers.add(1, { x: 0, y: 0 });
    numbers.advance(1);
  }
  expect(amountsOf(numbers)).toEqual([40, 5]);
});
