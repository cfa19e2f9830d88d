import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { classicGame, damageTo, TOWERS } from '../../../tests/support/defence.ts';
import { playOut } from '../../../tests/support/games.ts';
import { lookOf } from './upgrades.ts';

const [SIMPLE, MULTI, SNIPER, SLOWING, BOMB] = [0, 1, 2, 3, 4];
const withSimple = (line) => TOWERS.replace('Simple, 100, 5, 3, 1.5', line);

function spawnsOf(waves, count = 1) {
  const { game } = classicGame({ waves, rules: { lives: 1e6 } });
  return playOut(game, 'none', { trace: true, waves: count }).waves.map(({ spawns }) => spawns);
}

describe('waves', () => {
  test('three batches spawn at 1, 2, 3, 8, 9, 11 and 13 s', () => {
    const [spawns] = spawnsOf('wave 1\n1, 1, 0, 5, 10, 1, 3\n5, 1, 0, 50, 10, 1\n1, 2, 0, 5, 10, 0.5, 3');
    expect(spawns.map(({ time }) => time)).toEqual([1, 2, 3, 8, 9, 11, 13]);
    expect(spawns.map(({ hp }) => hp)).toEqual([5, 5, 5, 50, 5, 5, 5]);
  });

  test('a repeat brings 10 enemies of 10 HP, then 15 of 13', () => {
    const waves = spawnsOf('wave 1\n0, 1, 0, 10, 50, 1, 10\nrepeat,1.1,2,1,5', 2);
    expect(waves.map((spawns) => spawns.map(({ hp }) => hp))).toEqual([Array(10).fill(10), Array(15).fill(13)]);
  });

  test('times shorter than a tick keep their remainders', () => {
    const bench = classicGame({ waves: '0.01, 0.02, 0, 1, 0, 1, 100' });
    bench.apply({ type: 'startWave' });
    expect(bench.run(20).board.creeps.all()).toHaveLength(50);
    expect(bench.all('spawned').at(-1).time).toBe(0.99);
  });

  test('the next waits for the player and for the last creep', () => {
    const bench = classicGame({ waves: '0,1,0,1,1,100\nwave\n0,1,0,1,1,100' }).run(100);
    expect(bench.all('spawned')).toEqual([]);
    expect([bench.apply({ type: 'startWave' }), bench.apply({ type: 'startWave' })]).toEqual([null, 'waveRunning']);
    expect(bench.run(100).apply({ type: 'startWave' })).toBeNull();
  });

  test('a leak costs one life and pays nothing; at none the game is lost and frozen', () => {
    const { game } = classicGame({ waves: '0,0.1,0,999,50,50,30' });
    expect(playOut(game, 'none')).toMatchObject({ outcome: 'lost', waves: [{ leaks: 10, lives: 0, money: 100000 }] });
    const { tick } = game;
    game.step();
    expect([game.tick, game.apply(0, { type: 'build', kind: 0, x: 3, y: 3 })?.code]).toEqual([tick, 'gameOver']);
  });

  test.each([
    ['', 'noEndlessWaves', 'won'],
    ['\nrepeat,1,0,1,0', null, 'playing'],
  ])('clearing the last written wave wins; with %j it may go on', (repeat, answer, outcome) => {
    const { game } = classicGame({ waves: `0,1,0,1,1,100${repeat}` });
    expect(playOut(game, 'none').outcome).toBe('won');
    expect([game.apply(0, { type: 'continueEndless' })?.code ?? null, game.outcomeFor(0)]).toEqual([answer, outcome]);
  });

  test('type 5 cannot be slowed, and type 4 regains 2% a second', () => {
    const bench = classicGame();
    bench.ready(SLOWING, 10, 4.5);
    const [immune, healer] = [bench.creep(10, { kind: 5 }), bench.creep(30, { kind: 4, health: 1000 })];
    healer.health = 500;
    bench.run(20);
    expect([damageTo(immune), immune.slowLeft]).toEqual([1, 0]);
    expect(healer.health).toBeCloseTo(520);
  });
});

describe('Simple', () => {
  test('waits one reload when new, then hits the creep furthest along', () => {
    const bench = classicGame();
    bench.build(SIMPLE, 10, 3.5);
    const [near, far] = [bench.creep(10), bench.creep(12)];
    expect(
      bench
        .run(65)
        .all('fired')
        .map(({ tick }) => tick),
    ).toEqual([30, 60]);
    expect([damageTo(near), damageTo(far)]).toEqual([0, 10]);
  });

  test('reaches a creep that touches its range, and no further', () => {
    const shotsAt = (y) => {
      const bench = classicGame();
      bench.ready(SIMPLE, 10, y);
      bench.creep(10);
      return bench.run(5).all('impact').length;
    };
    expect([shotsAt(2.21), shotsAt(2.19)]).toEqual([1, 0]);
  });

  test('stays loaded while idle, without saving up shots', () => {
    const bench = classicGame();
    bench.build(SIMPLE, 10, 4);
    bench.run(200).creep(10);
    expect(
      bench
        .run(40)
        .all('fired')
        .map(({ tick }) => tick),
    ).toEqual([201, 231]);
  });

  test.each([
    [0.07, 143],
    [0.01, 996],
  ])('with a reload of %f s fires %i times in ten seconds', (reload, shots) => {
    const bench = classicGame({ towers: withSimple(`Simple, 1, 1, 3, ${reload}`) });
    bench.ready(SIMPLE, 10, 4);
    bench.creep(10);
    expect(bench.run(200).all('fired')).toHaveLength(shots);
  });

  test('a shot stops at the first creep in its way', () => {
    const bench = classicGame();
    bench.ready(SIMPLE, 10, 4.85);
    const [screen, target] = [bench.creep(11.7), bench.creep(12.8)];
    bench.run(5);
    expect([damageTo(screen), damageTo(target)]).toEqual([5, 0]);
  });

  test.each(Object.entries({ last: 0, closest: 1, strongest: 2, weakest: 3, farthest: 4 }))(
    'can be set to aim at the %s',
    (strategy, index) => {
      const bench = classicGame();
      const tower = bench.ready(SIMPLE, 9, 4);
      const creeps = [
        [8, 50],
        [9, 50],
        [10, 90],
        [10.7, 10],
        [11.5, 50],
      ].map(([x, health]) => bench.creep(x, { health }));
      bench.apply({ type: 'aim', tower: tower.id, strategy, lock: false });
      expect(bench.run().all('fired')[0].target).toBe(creeps[index].id);
    },
  );
});

test('Multi fires eight shots that hit any creep and vanish at the edge of the range', () => {
  const bench = classicGame();
  bench.ready(MULTI, 10, 4.5);
  const creeps = [9, 10, 11, 12].map((x) => bench.creep(x));
  expect(bench.run().board.shots).toHaveLength(8);
  expect(bench.run(9).board.shots).toEqual([]);
  expect(creeps.map(damageTo)).toEqual([2, 2, 2, 0]);
  const flown = bench.all('shotEnded').map(({ at }) => Math.hypot(at.x - 10, at.y - 4.5));
  expect(flown.filter((distance) => Math.abs(distance - 2.3) < 1e-9)).toHaveLength(5);
});

test('Sniper hits hard from afar, seldom, and does not lead a fast creep', () => {
  const damageAt = (speed) => {
    const bench = classicGame();
    bench.ready(SNIPER, 10, 0.5);
    const creep = bench.creep(10, { speed });
    return bench.run(99) && damageTo(creep);
  };
  expect([damageAt(0), damageAt(1), damageAt(4)]).toEqual([15, 15, 0]);
});

describe('Slowing', () => {
  test('multiplies speed by 0.8 for one second', () => {
    const bench = classicGame();
    bench.ready(SLOWING, 10, 4.5);
    const creep = bench.creep(10, { speed: 1 });
    bench.run(40);
    expect([creep.x, damageTo(creep)]).toEqual([expect.closeTo(11.8), 1]);
  });

  test('a weaker hit replaces a stronger slow', () => {
    const bench = classicGame();
    bench.ready(SLOWING, 10, 4.5);
    const creep = Object.assign(bench.creep(10), { slowFactor: 0.2, slowLeft: 9e6 });
    bench.run();
    expect(creep).toMatchObject({ slowFactor: 0.8, slowLeft: 1e6 });
  });

  test('faster creeps queue 0.6 apart behind a slow one, and go on when it is gone', () => {
    const bench = classicGame();
    const creeps = [bench.creep(10), bench.creep(5, { speed: 2 }), bench.creep(1, { speed: 1000 })];
    expect(bench.run(60) && creeps.map(({ x }) => x)).toEqual([10, expect.closeTo(9.4), expect.closeTo(8.8)]);
    bench.board.creeps.remove(creeps[0]);
    expect(bench.run(10) && creeps[1].x).toBeCloseTo(10.4);
  });

  test('creeps that are exactly level do not wait for each other', () => {
    const bench = classicGame({ waves: '0,0,0,1,0,1,3' });
    bench.apply({ type: 'startWave' });
    expect(
      bench
        .run(20)
        .board.creeps.all()
        .map(({ x }) => x),
    ).toEqual([1.5, 1.5, 1.5]);
  });

  test('at any speeds, nobody who was behind gets ahead', () => {
    const batch = fc.tuple(fc.constantFrom(0.01, 0.3, 1), fc.constantFrom(0.01, 0.5, 2, 30, 1000));
    fc.assert(
      fc.property(fc.array(batch, { minLength: 2, maxLength: 8 }), (batches) => {
        const bench = classicGame({
          waves: batches.map(([delay, speed]) => `${delay},0.02,0,1,0,${speed},2`).join('\n'),
          rules: { lives: 99 },
        });
        bench.apply({ type: 'startWave' });
        for (let tick = 0; tick < 120; tick++) {
          const creeps = bench.run().board.creeps.all();
          expect(creeps.some((a) => creeps.some((b) => a.previous < b.previous && a.progress > b.progress))).toBe(
            false,
          );
        }
      }),
      { numRuns: 40 },
    );
  });
});

describe('Bomb', () => {
  test('picks its target at random for each shot', () => {
    const bench = classicGame();
    bench.ready(BOMB, 10, 4);
    const creeps = [8, 10, 12, 20].map((x) => bench.creep(x));
    expect(
      new Set(
        bench
          .run(1000)
          .all('fired')
          .map(({ target }) => target),
      ),
    ).toEqual(new Set(creeps.slice(0, 3).map(({ id }) => id)));
  });

  test.each([
    [0, [3, 3, 0, 0]],
    [1, [3, 3, 3, 0]],
  ])('with %i upgrades hurts each creep that the blast touches once, in full', (upgrades, damage) => {
    const bench = classicGame();
    const tower = bench.ready(BOMB, 10, 3, upgrades);
    bench.apply({ type: 'aim', tower: tower.id, strategy: 'closest', lock: false });
    const creeps = [10, 11.2, 8.6, 12.4].map((x) => bench.creep(x));
    expect(bench.run(10) && creeps.map(damageTo)).toEqual(damage);
  });
});

test('a shot hits a creep that crosses its line within one tick', () => {
  const bench = classicGame();
  const { id, stats } = bench.build(SIMPLE, 30, 1);
  const creep = bench.creep(1, { speed: 400 });
  bench.board.shots.push({
    id: 99,
    payload: { ...stats, owner: 0, tower: id, kind: 0, look: 'TOWER1' },
    x: 11,
    y: 3.5,
    dx: 0,
    dy: 4,
    flightLeft: 2,
  });
  expect(bench.run() && damageTo(creep)).toBe(5);
});

test('a kill pays once, however many shots land together', () => {
  const bench = classicGame();
  for (const [x, y] of [
    [10, 4.5],
    [10, 6.5],
    [11, 4.5],
  ])
    bench.ready(x === 10 ? SIMPLE : BOMB, x, y);
  bench.creep(10, { health: 1, reward: 7 });
  const { money } = bench.seat;
  expect(bench.run(10).all('fired')).toHaveLength(3);
  expect([bench.seat.money - money, bench.seat.tally.kills]).toEqual([7, 1]);
});

describe('buying', () => {
  test.each([
    [10, 4.86, 'nearRoad'],
    [10, 4.85, null],
    [5.9, 2, 'nearTower'],
    [6, 2, null],
    [-1, 2, 'outsideField'],
    [20.2, 1.4, 'blockedGround'],
  ])('at %f, %f: %s', (x, y, answer) => {
    const bench = classicGame({ map: 'SIZE:40x12\nSPEED:even\n0,5\n39,5\n20;1' });
    bench.build(SIMPLE, 5, 2);
    expect(bench.apply({ type: 'build', kind: SIMPLE, x, y })).toBe(answer);
  });

  test('needs the money', () => {
    const bench = classicGame({ rules: { money: 130 } });
    const { id } = bench.build(SIMPLE, 5, 2);
    expect([bench.apply({ type: 'upgrade', tower: id, line: 0 }), bench.seat.money]).toEqual(['needsMoney', 30]);
  });

  test('upgrade lines advance on their own, at once, on one tower; selling returns 75% of all that was paid', () => {
    const bench = classicGame();
    const [tower, other] = [bench.build(SIMPLE, 5, 2), bench.build(SIMPLE, 7, 2)];
    const looks = [0, 1, 0, 1].map(
      (line) =>
        bench.apply({ type: 'upgrade', tower: tower.id, line }) ?? lookOf(bench.game.setup.rules.towers[0], tower),
    );
    expect(looks).toEqual(['TOWER11', 'TOWER12', 'TOWER12', 'TOWER13']);
    expect([tower.stats, other.stats]).toMatchObject([
      { damage: 12, range: 4, reload: 500_000 },
      { damage: 5, range: 3 },
    ]);
    expect(bench.apply({ type: 'upgrade', tower: tower.id, line: 0 })).toBe('fullyUpgraded');
    const { money } = bench.seat;
    bench.apply({ type: 'sell', tower: tower.id });
    expect([bench.seat.money - money, bench.board.towers]).toEqual([213, [other]]);
  });

  test('sa and sd set the slow', () => {
    expect(classicGame().ready(SLOWING, 5, 2, 2).stats).toMatchObject({
      effects: [{ kind: 'slow', factor: 0.5, seconds: 3 }],
    });
  });
});
