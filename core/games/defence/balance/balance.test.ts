import { expect, test } from 'vitest';
import { classicGame, TOWERS } from '../../../../tests/support/defence.ts';
import { total } from './ledger.ts';
import { measureRun } from './measure.ts';
import { findingsOf, summarise } from './report.ts';

const towers = TOWERS.replace('d, 100000, 10', 'd, 260, 3')
  .replace('50:r:4, 10:t:0.5', '50:d:1')
  .replace('Slowing, 250', 'Slowing, 99999');
const { setup } = classicGame({ towers, waves: '0,2,0,10,60,1,4\nwave\n0,2,0,20,60,1,4\nwave\n0,1,0,1e6,1,9,5' }).game;
const runs = [1, 2, 3].map((seed) => measureRun({ ...setup, seed }));
const report = summarise(setup.rules, runs);

test('the report gives each wave, and names the one in which runs end', () => {
  expect(report.waves.map(({ health, lives }) => [health.mean, lives.max])).toEqual([
    [40, 3],
    [80, 3],
    [5e6, 0],
  ]);
  expect(findingsOf(report).slice(0, 2)).toEqual(['The computer player won 0 of 3 runs.', 'Runs end in wave 3 (3).']);
});

test('all the damage that was dealt is shared out among the purchases', () => {
  const { accounts } = measureRun(setup, { waves: 2 });
  expect(total(Object.values(accounts).map(({ damage }) => damage))).toBeCloseTo(120);
});

test('what was on offer and never bought is told apart from what was never reached', () => {
  const row = (name) => report.purchases.find((purchase) => purchase.name === name);
  expect([row('Slowing'), row('Slowing: Slow 1')]).toMatchObject([
    { neverWorthIt: true, damagePerCoin: null },
    { neverWorthIt: false, bought: 0 },
  ]);
  expect(row('Simple: Mixed 1').bought).toBe(0);
});
