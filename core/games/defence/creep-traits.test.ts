import { describe, expect, test } from 'vitest';
import { classicGame, damageTo } from '../../../tests/support/defence.ts';
import { playOut } from '../../../tests/support/games.ts';
import { CROWDED } from './creep-tick.ts';
import { MOST_HATCHED_A_TICK } from './spawning.ts';
import { MOST_STATUSES } from './statuses.ts';

/** A loaded beam of 10 damage, and a creep standing in its range. */
function duel({ tower = '', creep = '', more = '', health = 1000, speed = 0 }) {
  const bench = classicGame({
    units: `[TOWER it]\ncost=1\nrange=4\ndamage=10\n${tower.includes('reload') ? '' : 'reload=100'}\n${tower}\n[CREEP foe]\nhealth=100\n${creep}\n${more}`,
  });
  return { bench, gun: bench.ready('it', 10.5, 3.5), foe: bench.creep(10.5, { kind: 'foe', health, speed }) };
}

test.each([
  ['', 'armour=3', 7],
  ['', 'armour=50', 1],
  ['damageType=fire', 'resists=fire 0.75', 2.5],
  ['damageType=fire', 'resists=fire 1', 0],
  ['damageType=fire', 'resists=fire -0.5', 15],
  ['damageType=fire', 'resists=physical 0.5', 10],
  ['', 'resists=physical 0.5\narmour=2', 4],
  ['', 'shield=4', 6],
])('a hit of 10 with %j on a creep with %j does %d', (tower, creep, damage) => {
  const { bench, foe } = duel({ tower, creep });
  expect(bench.run() && damageTo(foe)).toBe(damage);
});

test('in Classic, falloff is exact for small damage, and no more than it says at the edge', () => {
  const bench = classicGame({ units: '[TOWER it]\ncost=1\ndamage=1\nstrategy=closest\narea=splash 1 0.5' });
  bench.ready('it', 10.5, 3.5);
  const creeps = [11.75, 11, 10.5].map((x) => bench.creep(x, { health: 10 }));
  expect(bench.run() && creeps.map(damageTo)).toEqual([0.5, 0.75, 1]);
});

test('a hit that armour turns is told apart', () => {
  const deflections = (armour) =>
    duel({ creep: `armour=${armour}` })
      .bench.run()
      .all('deflected').length;
  expect([deflections(4), deflections(5)]).toEqual([0, 1]);
});

describe('a status', () => {
  const poisoned = (status, options = {}) =>
    duel({ tower: 'effects=status poison', more: `[STATUS poison]\n${status}`, ...options });

  test('does its damage over its duration, through armour, and is credited to the tower', () => {
    const { bench, foe, gun } = poisoned('duration=3\ndamagePerSecond=5', { creep: 'armour=99' });
    expect([20, 40, 40].map((ticks) => bench.run(ticks) && damageTo(foe))).toEqual([6, 16, 16]);
    expect([foe.statuses, gun.damageDealt]).toEqual([[], 16]);
  });

  test('that kills pays the reward', () => {
    const { bench, gun } = poisoned('damagePerSecond=5', { health: 12 });
    expect([bench.runUntil(() => bench.board.creeps.size === 0), gun.kills]).toEqual([8, 1]);
  });

  test.each([
    ['immune=poison', 10],
    ['resists=poison 0.5', 20],
  ])('on a creep with %s comes to %d', (creep, damage) => {
    const { bench, foe } = poisoned('duration=4\ndamagePerSecond=5', { creep });
    expect(bench.run(100) && damageTo(foe)).toBe(damage);
  });

  test('stacks up to its limit', () => {
    const { bench, foe } = poisoned('stacks=3\ndamagePerSecond=20', { tower: 'effects=status poison\nreload=0.5' });
    const perTick = [2, 10, 10, 10].map((ticks) => {
      const before = bench.run(ticks) && foe.health;
      return before - (bench.run() && foe.health);
    });
    expect(perTick).toEqual([1, 2, 3, 3]);
  });

  test.each([
    ['speedFactor=0.5', '', 1500],
    ['speedFactor=0', '', 1000],
    ['speedFactor=2', '', 3000],
    ['speedFactor=0', 'slowImmune=yes', 2000],
  ])('of one second with %s lets a creep with %j walk %d in two', (keys, creep, distance) => {
    const { bench, foe } = poisoned(`duration=1\n${keys}`, { creep, speed: 1 });
    expect((bench.run(40) && foe.progress) - 10_000).toBe(distance);
  });

  test('multiplies the damage of later hits', () => {
    const { bench, foe } = poisoned('damageTakenFactor=1.5', { tower: 'effects=status poison\nreload=1' });
    expect(bench.run(21) && damageTo(foe)).toBe(25);
  });
});

test('a shield returns after its delay, in two seconds, and health does not', () => {
  const { bench, foe } = duel({ creep: 'shield=8\nshieldDelay=1' });
  expect([20, 20, 40].map((ticks) => bench.run(ticks) && foe.shield)).toEqual([0, expect.closeTo(4), 8]);
  expect([damageTo(foe), bench.all('shieldBroken').length]).toEqual([2, 1]);
});

test('regeneration is health a second, whatever health the wave gives', () => {
  const { bench, foe } = duel({ creep: 'regeneration=4' });
  expect(bench.run(20) && damageTo(foe)).toBeCloseTo(6);
});

test('a healer heals the others in its radius each second, and not itself', () => {
  const bench = classicGame({ units: '[CREEP medic]\nhealth=9\nheals=5 2' });
  const creeps = [bench.creep(13), bench.creep(11.5), bench.creep(10, { kind: 'medic' })];
  for (const creep of creeps) creep.health -= 100;
  expect(bench.run(40) && creeps.map(damageTo)).toEqual([100, 90, 100]);
});

test('a flier passes over a queue', () => {
  const bench = classicGame({ units: '[CREEP bat]\nhealth=9\nflying=yes' });
  const creeps = [bench.creep(10), bench.creep(8, { speed: 4 }), bench.creep(8, { kind: 'bat', speed: 4 })];
  expect(bench.run(20) && creeps.map(({ x }) => x)).toEqual([10, expect.closeTo(9.4), expect.closeTo(12)]);
});

test("a wave takes a creep's own figures for a dash, and its escape costs its lives", () => {
  const bench = classicGame({
    units: '[CREEP ogre]\nhealth=70\nspeed=40\nreward=9\nlives=4',
    waves: '0, 1, Ogre, -, –, -, 2',
  });
  expect(bench.game.state.nextWave.batches).toMatchObject([{ health: 70, speed: 40, reward: 9 }]);
  expect(playOut(bench.game, 'none').waves).toMatchObject([{ leaks: 2, lives: 2, kills: 0 }]);
});

test('a creep holds only so many statuses', () => {
  const ids = Array.from({ length: 10 }, (_, index) => `s${index}`);
  const { bench, foe } = duel({
    tower: `effects=${ids.map((id) => `status ${id}`).join()}`,
    more: ids.map((id) => `[STATUS ${id}]`).join('\n'),
  });
  expect(bench.run() && foe.statuses.map(({ id }) => id)).toEqual(ids.slice(0, MOST_STATUSES));
});

test.each(['area=splash 99', 'area=chain 32 99', 'area=pierce 100', 'attack=pulse', 'count=32'])(
  'once a tick has done its share of work, an attack with %s touches one creep',
  (keys) => {
    const hitsBy = (workLimit) => {
      const bench = classicGame({
        units: `[TOWER it]\ncost=1\nrange=99\nstrategy=last\n${keys}`,
        rules: { workLimit },
        map: 'SIZE:40x12\nSPEED:even\n4,5\n39,5',
      });
      const towers = [bench.ready('it', 0.5, 5.5), bench.ready('it', 1.5, 5.5)];
      for (let x = 20; x > 10; x--) bench.creep(x);
      return bench.run() && towers[1].damageDealt / 5;
    };
    expect([hitsBy(1000), hitsBy(10)]).toEqual([10, 1]);
  },
);

describe('spawning', () => {
  const more = '[CREEP imp]\nhealth=30\nspeed=0.01\nreward=2';

  test('onDeath leaves creeps of their own health where it fell', () => {
    const { bench } = duel({ creep: 'onDeath=spawn imp 3', more, health: 10 });
    expect(
      bench
        .run()
        .board.creeps.all()
        .map(({ x, health }) => [x, health]),
    ).toEqual([
      [10.5, 30],
      [10.2, 30],
      [9.9, 30],
    ]);
  });

  test('a wave is not over until the last of them is', () => {
    const bench = classicGame({
      units: `[TOWER it]\ncost=1\nrange=40\ndamage=30\n[CREEP egg]\nhealth=1\nonDeath=spawn imp 3\n${more}`,
      waves: '0, 0, egg, -, -, -',
    });
    bench.ready('it', 10.5, 3.5);
    expect(playOut(bench.game, 'none')).toMatchObject({ outcome: 'won', waves: [{ kills: 4 }] });
  });

  test('every spawns or dashes at its interval, and not while the creep is stunned', () => {
    const idle = duel({ tower: 'attack=none', creep: 'every=2 spawn imp 2, dash 3', more });
    const standing = () => [idle.bench.board.creeps.size, idle.foe.x];
    expect([39, 1, 40].map((ticks) => idle.bench.run(ticks) && standing())).toEqual([
      [1, 10.5],
      [3, 13.5],
      [5, 16.5],
    ]);
    const stunned = duel({
      tower: 'effects=status stun',
      creep: 'every=1 dash 3',
      more: '[STATUS stun]\nspeedFactor=0',
    });
    expect([79, 1].map((ticks) => stunned.bench.run(ticks) && stunned.foe.x)).toEqual([10.5, 13.5]);
  });

  test('is bounded in each tick, and stops on a crowded board', () => {
    const bench = classicGame({
      units: `[CREEP hive]\nhealth=9\nevery=0.1 ${Array(4).fill('spawn imp 100').join()}\n${more}`,
    });
    bench.creep(10, { kind: 'hive' });
    expect(bench.run(2).board.creeps.size).toBe(1 + MOST_HATCHED_A_TICK);
    const { size } = bench.run(60).board.creeps;
    expect([size, bench.run(10).board.creeps.size]).toEqual([CROWDED + 1, size]);
  });
});
