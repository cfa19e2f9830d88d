import { expect, test } from 'vitest';
import { classicGame, TOWERS } from '../../../../tests/support/defence.ts';
import { findingsOf } from './findings.ts';
import { total } from './ledger.ts';
import { measureRun } from './measure.ts';
import { planRuns } from './plan.ts';
import { summarise } from './report.ts';

const towers = TOWERS.replace('d, 100000, 10', 'd, 260, 3')
  .replace('50:r:4, 10:t:0.5', '50:d:1')
  .replace('Slowing, 250', 'Slowing, 99999');
const { setup } = classicGame({ towers, waves: '0,2,0,10,60,1,4\nwave\n0,2,0,20,60,1,4\nwave\n0,1,0,1e6,1,9,5' }).game;
const reportOf = (setup, seeds = 3, limits = {}) =>
  summarise(
    setup.rules,
    planRuns(setup, seeds).map((run) => measureRun(run, limits)),
  );
const report = reportOf(setup);

test('the report gives each wave, and names the one in which runs end', () => {
  expect(report.waves.map(({ health, lives }) => [health.mean, lives.max])).toEqual([
    [40, 3],
    [80, 3],
    [5e6, 0],
  ]);
  expect(findingsOf(report).slice(0, 2)).toEqual(['The computer player won 0 of 3 runs.', 'Runs end in wave 3 (3).']);
});

test('all the damage that was dealt is shared out among the purchases', () => {
  const { accounts } = measureRun({ setup, only: null }, { waves: 2 });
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

test('the waves that cost the most lives are named, though the run survives them', () => {
  const waves = 'wave\n0,1,0,1e6,1,9,2\nwave\n0,1,0,1,1,1\nwave\n0,1,0,1e6,1,9,7';
  const costly = reportOf(classicGame({ towers: TOWERS.replace('100000', '100'), waves }).game.setup, 1);
  expect(findingsOf(costly)[1]).toBe(
    'The most lives are lost, in a run that gets there, in wave 3 (7) and wave 1 (2).',
  );
});

test('nothing is called useless when no run lasts to the end', () => {
  const early = reportOf(setup, 1, { waves: 1 });
  expect([early.purchases.filter(({ neverWorthIt }) => neverWorthIt), findingsOf(early).at(-1)]).toEqual([
    [],
    'No run lasted to the end, so it is too early to say that anything is not worth buying.',
  ]);
});

test('a tower that wins alone is said to dominate, and none is where each answers only part of the waves', () => {
  const findings = (hits) => {
    const gun = (id, layer) => `[TOWER ${id}]\ncost=50\nrange=9\ndamage=50\nhits=${layer}`;
    const others = ['simple', 'multi', 'sniper', 'slowing', 'bomb'].map((id) => `[TOWER ${id}]\ngames=wars`);
    const units = [...others, gun('cannon', hits), gun('flak', 'air'), '[CREEP bat]\nhealth=40\nflying=yes'].join('\n');
    const waves = '0,2,0,40,0,2,4\n0,2,bat,-,0,2,4';
    return findingsOf(
      reportOf(classicGame({ units, waves, towers: TOWERS.replace('100000, 10', '200, 2') }).game.setup, 1),
    );
  };
  expect(findings('ground, air')).toContain('Cannon dominates: alone, it does as well as all the towers together.');
  expect(findings('ground')).toEqual(
    expect.arrayContaining(['The computer player won 1 of 1 runs.', expect.stringMatching(/^No tower dominates/)]),
  );
});
