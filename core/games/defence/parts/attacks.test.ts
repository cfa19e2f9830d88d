import { describe, expect, test } from 'vitest';
import { classicGame, damageTo, rosterGame } from '../../../../tests/support/defence.ts';

/** In Classic and on the grid alike, a loaded tower at (10.5, 3.5), two cells from the road. */
describe.each([
  ['Classic', classicGame],
  ['the grid', rosterGame],
])('in %s', (_, newGame) => {
  function scene(keys: string, more = '') {
    const bench = newGame({
      units: `[TOWER it]\ncost=1\ngames=classic,survivor\nextends=base\n${keys}\n${more}\n[TOWER base]\ncost=1\nrange=4\ndamage=10\nreload=100`,
    });
    const tower = bench.ready('it', 10.5, 3.5);
    /** The damage to standing creeps at these places, after one attack. */
    const damageAt = (...places) => {
      const creeps = places.map((x) => bench.creep(x));
      return bench.run(30) && creeps.map(damageTo);
    };
    return { bench, tower, damageAt };
  }

  test.each([
    ['', [11.5, 10.5], [10, 0]],
    ['strategy=last', [11.5, 10.5], [0, 10]],
    ['count=2', [11.5, 10.5, 9.5], [10, 10, 0]],
    ['range=1.5', [10.5], [0]],
    ['attack=shot', [10.5], [10]],
    ['attack=shot\nstrategy=closest\ncount=3\nspread=90', [12.5, 11.5, 10.5, 8.5], [10, 0, 10, 10]],
    ['attack=burst', [12.5, 11.5, 10.5, 8.5], [10, 0, 10, 10]],
    ['attack=missile\ncount=2', [12.5, 10.5, 8.5], [10, 10, 0]],
    ['attack=lob\narea=splash 1.2', [11.5, 10.5, 8.5], [10, 10, 0]],
    ['attack=pulse', [20, 13, 10.5, 8, 2], [0, 10, 10, 10, 0]],
    ['attack=none', [10.5], [0]],
    ['area=splash 2 0.4\nstrategy=closest', [13.5, 12.5, 11.5, 10.5], [0, 6, 8, 10]],
    ['area=square 1\nstrategy=closest', [12.5, 11.5, 10.5], [0, 10, 10]],
    ['area=chain 2 1.5\nstrategy=closest', [13.5, 12.5, 11.5, 10.5], [0, 10, 10, 10]],
    ['area=chain 5 1.5 0.5\nstrategy=closest', [16, 12.5, 11.5, 10.5], [0, 2.5, 5, 10]],
    ['effects=critical 1 3', [10.5], [30]],
    ['effects=critical 0 3', [10.5], [10]],
  ])('%j does to creeps at %j the damage %j', (keys, places, damage) => {
    expect(scene(keys).damageAt(...places)).toEqual(damage);
  });

  test('speed sets how long a shot flies', () => {
    const ticksFor = (speed) => {
      const { bench } = scene(`attack=shot\nspeed=${speed}`);
      const creep = bench.creep(10.5);
      return bench.runUntil(() => damageTo(creep) > 0);
    };
    expect([ticksFor(2), ticksFor(20)]).toEqual([17, 2]);
  });

  test('a lob lands on the spot that its creep was making for, and misses one that has stopped', () => {
    const damageIf = (stops) => {
      const { bench } = scene('attack=lob\nspeed=2');
      const creep = bench.creep(10.5, { speed: 2 });
      if (bench.run() && stops) bench.setPace(creep, 0);
      return [bench.run(30).all('impact')[0].at.x, damageTo(creep)];
    };
    expect([damageIf(false), damageIf(true)]).toEqual([
      [expect.closeTo(12.5), 10],
      [expect.closeTo(12.5), 0],
    ]);
  });

  test('pierce hits so many in a line, and none beside or before it', () => {
    const bench = newGame({
      units: '[TOWER it]\ncost=1\ngames=classic,survivor\nrange=5\ndamage=10\nstrategy=closest\narea=pierce 3',
      map: 'SIZE:12x12\nSPEED:even\n2,0\n2,5\n11,5',
    });
    bench.ready('it', 0.5, 5.5);
    // The road turns at 5.5, and then runs straight away from the tower.
    const creeps = [8.5, 7.5, 6.5, 5.5, 4].map((along) => bench.creep(along));
    expect(bench.run() && creeps.map(damageTo)).toEqual([0, 10, 10, 10, 0]);
  });

  test.each([
    ['ground', [10, 0]],
    ['air', [0, 10]],
    ['ground, air', [10, 10]],
  ])('hits=%s decides between a walker and a flier, for its splash too', (hits, damage) => {
    const { bench } = scene(`hits=${hits}\narea=splash 2`, '[CREEP bat]\nhealth=1\nflying=yes');
    const creeps = [bench.creep(10.5), bench.creep(11, { kind: 'bat' })];
    expect(bench.run() && creeps.map(damageTo)).toEqual(damage);
  });

  test('push moves a creep back, but not behind the entry', () => {
    const progressAfter = (cells) => {
      const { bench } = scene(`effects=push ${cells}`);
      const creep = bench.creep(10.5);
      return bench.run() && creep.progress;
    };
    expect([progressAfter(1.5), progressAfter(50)]).toEqual([8500, 0]);
  });

  test('ramp rises evenly on one creep, which it stays on, and starts again on the next', () => {
    const bench = newGame({
      units: '[TOWER it]\ncost=1\ngames=classic,survivor\nrange=4\ndamage=10\neffects=ramp 3 2',
    });
    const tower = bench.ready('it', 10.5, 3.5);
    bench.creep(10.5, { health: 90 });
    bench.run().creep(11.5);
    const totals = [1, 2, 3, 4].map(() => bench.run(20) && tower.damageDealt);
    expect(totals).toEqual([30, 60, 90, 100]);
  });

  test('bounty is paid on top of the reward', () => {
    const { bench } = scene('effects=bounty 7');
    const { money } = bench.seat;
    bench.creep(10.5, { health: 10, reward: 5 });
    expect(bench.run().seat.money - money).toBe(12);
  });

  test('a hidden creep is aimed at only in the range of a detector, though a blast hits it anywhere', () => {
    const more =
      '[CREEP ghost]\nhealth=1\nhidden=yes\n[TOWER eye]\ncost=1\ngames=classic,survivor\nattack=none\ndetects=yes\nrange=2.2';
    const { bench } = scene('area=splash 1', more);
    const [far, near, beside] = [13.5, 8.5, 7.6].map((x) => bench.creep(x, { kind: 'ghost' }));
    expect(bench.run(5).all('fired')).toEqual([]);
    bench.ready('eye', 8.5, 7.5);
    expect(bench.run() && [far, near, beside].map(damageTo)).toEqual([0, 10, 10]);
  });

  test('an aura raises the towers in its range, the best of each kind counts, and it goes with its tower', () => {
    const aura = (id, keys) => `[TOWER ${id}]\ncost=1\ngames=classic,survivor\nattack=none\nrange=2\naura=${keys}`;
    const more = [aura('drum', 'damage 2, range 1.5, reload 0.1'), aura('flag', 'damage 1.5'), aura('far', 'damage 9')];
    const { bench, tower } = scene('', more.join('\n'));
    const drum = bench.ready('drum', 11.5, 3.5);
    bench.ready('flag', 9.5, 3.5);
    bench.ready('far', 13.5, 3.5);
    const creep = bench.creep(15.5);
    expect([bench.run() && damageTo(creep), tower.reloadLeft]).toEqual([20, 10e6]);

    bench.apply({ type: 'sell', tower: drum.id });
    bench.runUntil(() => bench.board.towers.length === 3);
    const nearer = bench.creep(10.5);
    bench.runUntil(() => damageTo(nearer));
    expect([damageTo(creep), damageTo(nearer)]).toEqual([20, 15]);
  });
});
