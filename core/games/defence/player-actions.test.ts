import { describe, expect, test } from 'vitest';
import { Bench, classicGame, damageTo, rosterGame, shippedConfig, unitsFrom } from '../../../tests/support/defence.ts';
import { playOut } from '../../../tests/support/games.ts';
import { Defence } from './defence.ts';
import { retuned } from './retune.ts';
import { warsRules } from './rules/grid-games.ts';
import { lookOf } from './upgrades.ts';

const TREE = `
[TOWER it]
cost=100
look=TOWER3
upgrades=sharp, fire, ice
[UPGRADE sharp]
cost=10
damage=20
upgrades=sharper
[UPGRADE sharper]
cost=10
damage=40
[UPGRADE fire]
cost=50
requires=sharp
excludes=ice
look=TOWER43
attack=lob
strategy=strongest
[UPGRADE ice]
cost=50
effects=slow 0.5 2`;
const [SHARP, FIRE, ICE, SHARPER] = [0, 1, 2, 3];

test('upgrades wait for what they require, exclude each other both ways, and replace any key', () => {
  const bench = classicGame({ units: TREE });
  const [first, second] = [bench.build('it', 5, 2), bench.build('it', 7, 2)];
  const buy = (tower, line) => bench.game.apply(0, { type: 'upgrade', tower: tower.id, line });
  expect([FIRE, SHARPER, SHARP, FIRE, ICE, SHARPER, SHARP].map((line) => buy(first, line))).toEqual([
    { code: 'upgradeLocked', needs: 'Sharp' },
    { code: 'upgradeLocked', needs: 'Sharp' },
    null,
    null,
    { code: 'upgradeExcluded', by: 'Fire' },
    null,
    { code: 'fullyUpgraded' },
  ]);
  expect([ICE, SHARP, FIRE].map((line) => buy(second, line))).toEqual([
    null,
    null,
    { code: 'upgradeExcluded', by: 'Ice' },
  ]);
  expect(first).toMatchObject({ paid: 170, strategy: 'strongest', stats: { damage: 40, attack: 'lob', range: 2.5 } });
  expect([first, second].map((tower) => lookOf(bench.board.rules.towers[tower.kind], tower))).toEqual([
    'TOWER43',
    'TOWER3',
  ]);
});

test('an upgrade that two others offer comes with either', () => {
  const offers = (id, more = '') => `[UPGRADE ${id}]\ncost=1\nupgrades=c\n${more}`;
  const bench = classicGame({
    units: `[TOWER it]\ncost=1\nupgrades=a, b\n${offers('a', 'excludes=b')}\n${offers('b')}\n[UPGRADE c]\ncost=1`,
  });
  const { id } = bench.build('it', 5, 2);
  expect([2, 1, 2].map((line) => bench.game.apply(0, { type: 'upgrade', tower: id, line }))).toEqual([
    { code: 'upgradeLocked', needs: 'A or B' },
    null,
    null,
  ]);
});

describe('undo', () => {
  test('takes back each purchase at its full price, the latest first', () => {
    const bench = classicGame({ units: TREE });
    const before = bench.game.snapshot();
    const tower = bench.build('it', 5, 2);
    const built = structuredClone(tower);
    for (const line of [SHARP, FIRE]) bench.apply({ type: 'upgrade', tower: tower.id, line });
    expect([1, 2].map(() => bench.apply({ type: 'undo' }))).toEqual([null, null]);
    expect(tower).toEqual(built);
    expect([1, 2].map(() => bench.apply({ type: 'undo' }))).toEqual([null, 'nothingToUndo']);
    expect(bench.game.snapshot()).toEqual({ ...before, nextId: 2 });
  });

  test('ends when a wave starts, and does not cover what is bought in one, or sold', () => {
    const bench = classicGame({ waves: '0,1,0,10,5,100\nwave\n0,1,0,10,5,1' });
    bench.build(0, 5, 1);
    bench.apply({ type: 'startWave' });
    bench.build(0, 7, 1);
    bench.runUntil(() => !bench.game.state.waveRunning);
    bench.apply({ type: 'sell', tower: bench.build(0, 9, 1).id });
    expect(bench.apply({ type: 'undo' })).toBe('nothingToUndo');
  });

  test('stops an upgrade that is under way', () => {
    const bench = rosterGame();
    const tower = bench.ready(0, 5, 2);
    const { money } = bench.seat;
    bench.apply({ type: 'upgrade', tower: tower.id, line: 0 });
    bench.run(10).apply({ type: 'undo' });
    expect([bench.run(60).seat.money, tower.levels]).toEqual([money, [0]]);
  });
});

describe('calling a wave early', () => {
  const waves = '0,1,0,10,10,4,4\nwave\n0,1,0,10,10,1,1\nrepeat,1,0,1,0';

  test('waits until the wave has come on, pays a quarter of the rewards on the road, and never goes past the last', () => {
    const bench = classicGame({ waves });
    const call = () => bench.apply({ type: 'startWave' });
    expect([call(), bench.run(50) && call(), bench.run(20) && call()]).toEqual([null, 'waveRunning', null]);
    expect([bench.seat.money, bench.run(50) && call()]).toEqual([100_010, 'waveRunning']);
  });

  test("is not possible again while a creep of the wave before lives, or that creep's brood", () => {
    const units = '[CREEP egg]\nhealth=1\nonDeath=spawn creep1 1\n[SPELL zap]\ncooldown=0\nrange=99\ndamage=999';
    const bench = classicGame({
      units,
      waves: '0,0,egg,-,1000,0.01\nwave\n0,0,0,1,0,1\nwave\n0,0,0,1,0,1\nwave\n0,0,0,1,0,1',
    });
    const call = () => bench.run(5).apply({ type: 'startWave' });
    const zap = () => bench.apply({ type: 'cast', spell: 0, x: 1, y: 1 });
    expect([call(), call(), call(), zap() ?? call(), bench.game.stagesCleared]).toEqual([
      null,
      null,
      'waveRunning',
      'waveRunning',
      0,
    ]);
    expect([zap() ?? call(), bench.game.stagesCleared]).toEqual([null, 2]);
  });

  test('a tower that is built during a wave earns nothing for it', () => {
    const bench = classicGame({ units: '[TOWER farm]\ncost=0\nattack=none\nincome=25' });
    bench.apply({ type: 'startWave' });
    bench.build('farm', 5, 1);
    expect(playOut(bench.game, 'none').waves).toMatchObject([{ money: 100_000 }]);
  });

  test('counts the earlier wave as cleared only when its last creep is gone', () => {
    const bench = classicGame({ waves, units: '[TOWER farm]\ncost=0\nattack=none\nincome=25' });
    bench.build('farm', 5, 1);
    bench.apply({ type: 'startWave' });
    bench.run(70).apply({ type: 'startWave' });
    expect(bench.game.stagesCleared).toBe(0);
    bench.runUntil(() => bench.game.stagesCleared === 1);
    expect([bench.seat.tally.leaks, bench.seat.money]).toEqual([4, 100_060]);
    expect(playOut(bench.game, 'none')).toMatchObject({ outcome: 'won', waves: [{}, { money: 100_060 }] });
  });
});

test('a spell hits round where it is aimed, costs its price, and recharges only in a wave', () => {
  const bench = classicGame({
    units: '[SPELL meteor]\ncooldown=2\ncost=30\ndamage=50\nrange=1',
    waves: '99,0,0,1,1,1',
  });
  const creeps = [20, 11, 10].map((x) => bench.creep(x));
  const cast = (x) => bench.game.apply(0, { type: 'cast', spell: 0, x, y: 5.5 });
  expect([cast(30), cast(10.5), bench.run(100) && cast(10.5)]).toEqual([
    { code: 'noTarget' },
    null,
    { code: 'coolingDown', left: 2e6 },
  ]);
  expect([creeps.map(damageTo), bench.seat.tally.spent]).toEqual([[0, 50, 50], 30]);
  bench.apply({ type: 'startWave' });
  expect([bench.run(39) && cast(20)?.code, bench.run() && cast(20)]).toEqual(['coolingDown', null]);
});

test('in Tower Wars a creep with a price is on sale, and a tower earns each round', () => {
  const units = unitsFrom(
    '[CREEP imp]\nhealth=30\nprice=20\nincome=3\n[CREEP wild]\nhealth=1\n[TOWER farm]\ncost=0\ngames=wars\nincome=25\nattack=none',
  );
  const { map } = classicGame().board;
  const bench = new Bench(new Defence({ rules: warsRules({ ...shippedConfig, units }), map, seed: 1 }));
  bench.build('farm', 5, 1);
  bench.run(300);
  expect([16, 17].map((kind) => bench.apply({ type: 'send', kind, wave: false }))).toEqual([null, 'noSuchCreep']);
  expect([bench.run(300).seat.money, bench.all('spawned')]).toMatchObject([
    400 - 20 + 203 + 25,
    [{ board: 1, health: 30 }],
  ]);
});

test('Sandbox follows units by id when units.ini changes, and drops those that are gone', () => {
  const bench = classicGame({
    units: `[TOWER gone]\ncost=1\n${TREE}\n[CREEP lost]\nhealth=1\n[CREEP kept]\nhealth=1`,
    rules: { sandbox: true },
  });
  bench.build('gone', 3, 1);
  bench.apply({ type: 'upgrade', tower: bench.build('it', 5, 1).id, line: ICE });
  for (const kind of ['lost', 'kept']) bench.creep(30, { kind });
  const { setup } = classicGame({
    units: '[TOWER it]\ncost=1\nupgrades=ice\n[UPGRADE ice]\ncost=1\nrange=9\n[CREEP kept]\nhealth=1',
  }).game;
  const [board] = new Defence(setup, retuned(bench.game, setup.rules)).boards;
  expect([board.towers, board.creeps.all()]).toMatchObject([
    [{ kind: 5, levels: [1], stats: { range: 9, effects: [] } }],
    [{ kind: 16 }],
  ]);
});
