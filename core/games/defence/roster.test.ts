import { describe, expect, test } from 'vitest';
import { damageTo, rosterGame } from '../../../tests/support/defence.ts';
import { refundFor } from './upgrades.ts';

const [GUN, EMP, CANNON, SILO, TESLA, ION] = [0, 1, 2, 3, 4, 5];
const gaps = (events) => new Set(events.slice(1).map(({ tick }, index) => tick - events[index].tick));

// Range in pixels, ticks between shots, damage and sell value of each level.
test.each([
  [
    GUN,
    [
      [35, 13, 25, 37],
      [45, 13, 50, 112],
      [55, 13, 75, 225],
      [65, 13, 100, 375],
    ],
  ],
  [
    EMP,
    [
      [35, 15, 25, 75],
      [45, 16, 50, 225],
      [50, 17, 75, 525],
      [55, 18, 100, 2775],
    ],
  ],
  [
    CANNON,
    [
      [40, 15, 50, 187],
      [45, 12, 200, 750],
      [50, 10, 500, 3000],
      [55, 10, 1150, 8625],
    ],
  ],
  [
    SILO,
    [
      [50, 76, 1000, 750],
      [60, 76, 3000, 3000],
      [70, 66, 7500, 8625],
      [80, 61, 16500, 19875],
    ],
  ],
  [
    TESLA,
    [
      [50, 9, 225, 750],
      [55, 7, 550, 3000],
      [60, 5, 1100, 8625],
      [65, 3, 1800, 19875],
    ],
  ],
  [
    ION,
    [
      [100, 100, 25000, 15000],
      [150, 50, 40000, 52500],
    ],
  ],
])('tower kind %i has its figures at every level', (kind, levels) => {
  levels.forEach(([pixels, ticks, damage, refund], level) => {
    const bench = rosterGame();
    const tower = bench.ready(kind, 10, 4, level);
    const creep = bench.creep(10.5, { health: 1e9 });
    bench.run(320);
    const measured = [
      tower.stats.range * 20,
      gaps(bench.all('fired')),
      damageTo(creep) / bench.all('impact').length,
      refundFor(bench.game.setup.rules, tower),
    ];
    expect(measured).toEqual([pixels, new Set([ticks]), damage, refund]);
  });
});

test('a beam hits in the tick it is fired, before the creep moves', () => {
  const bench = rosterGame();
  bench.ready(GUN, 10, 4);
  const creep = bench.creep(10.5, { speed: 200 });
  bench.run();
  expect([damageTo(creep), creep.x]).toEqual([25, 20.5]);
});

test('range runs centre to centre, and the edge is outside', () => {
  const shotsAt = (level) => {
    const bench = rosterGame();
    bench.ready(CANNON, 10, 3, level);
    bench.creep(10.5);
    return bench.run().all('fired').length;
  };
  expect([shotsAt(0), shotsAt(1)]).toEqual([0, 1]);
});

test('towers stand on free cells; those under a dash are free', () => {
  const bench = rosterGame({ map: '0,0\n1,0\n2,1\n6,1\n7,1\n9;9' });
  const at = (x, y) => bench.apply({ type: 'build', kind: GUN, x: x + 0.9, y: y + 0.1 });
  expect([at(1, 0), at(6, 1), at(9, 9), at(16, 3)]).toEqual(['nearRoad', 'nearRoad', 'blockedGround', 'outsideField']);
  expect([at(4, 1), at(2, 0), at(1, 1), at(9, 8), at(4, 1)]).toEqual([null, null, null, null, 'nearTower']);
  expect(bench.board.towers[0]).toMatchObject({ x: 4.5, y: 1.5 });
});

test('every step takes the same time: a long one is a dash, a repeated point a pause', () => {
  const bench = rosterGame({ map: '0,0\n1,0\n1,0\n7,0\n8,0' });
  const creep = bench.creep(0.5, { speed: 1 });
  expect([20, 10, 10, 10, 10].map((ticks) => bench.run(ticks) && creep.x)).toEqual([1.5, 1.5, 1.5, 4.5, 7.5]);
});

describe('splash', () => {
  test('loses fall-off x distance / radius, rounded down', () => {
    const bench = rosterGame();
    bench.ready(CANNON, 10, 4);
    const creeps = [10.5, 11.5, 11, 8.75, 12.3].map((x) => bench.creep(x));
    expect(bench.run() && creeps.map(damageTo)).toEqual([50, 30, 40, 15, 0]);
  });

  test.each([
    ['Cannon hits a square, with less in its corner', CANNON, 8],
    ['a missile hits a circle', SILO, 0],
  ])('%s', (_, kind, damage) => {
    const bench = rosterGame({ map: 'SIZE:40x12\nSPEED:even\n0,5\n11.5,5\n11.5,11' });
    const tower = bench.ready(kind, 10, 4);
    const side = kind === CANNON ? 1.5 : 1;
    const [target, corner] = [bench.creep(12 - side, { health: 2e6 }), bench.creep(12 + side)];
    bench.runUntil(() => damageTo(target) > 0);
    expect([tower.target, damageTo(corner)]).toEqual([target.id, damage]);
  });
});

describe('slow', () => {
  test('30% off 70 thousandths is 49, for 40 ticks; 35% drops the fraction', () => {
    const strides = (level) => {
      const bench = rosterGame();
      const tower = bench.ready(EMP, 10, 4, level);
      const creep = bench.creep(10.5, { speed: 1.4 });
      return Array.from({ length: 41 }, () => {
        bench.run();
        tower.reloadLeft = 1e9;
        return creep.progress - creep.previous;
      });
    };
    expect(strides(0)).toEqual([...Array(40).fill(49), 70]);
    expect(strides(1)[0]).toBe(45);
  });

  test('the strongest holds, and a weaker hit sets the timer to its own', () => {
    const bench = rosterGame();
    bench.ready(EMP, 10, 4, 2);
    bench.ready(EMP, 10, 6);
    const creep = bench.creep(10.5, { speed: 2 });
    bench.run();
    expect([creep.progress - creep.previous, creep.slowLeft / 50_000]).toEqual([55, 39]);
  });

  test('the last EMP slows all that it splashes, and the immune still take its damage', () => {
    const bench = rosterGame();
    bench.ready(EMP, 10, 4, 3);
    const creeps = [bench.creep(10.5), bench.creep(11.5), bench.creep(9.5, { kind: 5 })];
    expect(bench.run() && creeps.map((creep) => [creep.slowFactor, damageTo(creep)])).toEqual([
      [0.5, 100],
      [0.5, 44],
      [1, 44],
    ]);
  });
});

describe('a missile', () => {
  function launch() {
    const bench = rosterGame();
    const silo = bench.ready(SILO, 10, 3);
    const target = bench.creep(10.5);
    return { bench: bench.run(), silo, target };
  }

  test('covers 40 px in 49 ticks and explodes in the next', () => {
    // After n ticks it has flown 0.075n + 0.015n(n - 1) px, which first comes within 2 px of 40 at n = 49.
    const { bench, target } = launch();
    expect(1 + bench.runUntil(() => damageTo(target) > 0)).toBe(50);
  });

  test('follows its target out of range', () => {
    const { bench, target } = launch();
    bench.setPace(target, 60);
    bench.runUntil(() => damageTo(target) > 0);
    expect(target.x).toBeGreaterThan(13);
  });

  test('takes another target in range when its own is gone, and otherwise vanishes', () => {
    for (const [x, damage] of [
      [11.5, 1000],
      [20, 0],
    ]) {
      const { bench, target } = launch();
      const other = bench.creep(x);
      bench.setPace(target, 50_000);
      expect([bench.run(70).board.missiles, damageTo(other)]).toEqual([[], damage]);
    }
  });

  test('goes when its silo is sold', () => {
    const { bench, silo, target } = launch();
    bench.setPace(target, 100);
    bench.apply({ type: 'sell', tower: silo.id });
    expect(bench.run(49).board.missiles).toHaveLength(1);
    expect([bench.run(60).board.missiles, damageTo(target)]).toEqual([[], 0]);
  });
});

describe('strategies', () => {
  test('each tower starts with its own', () => {
    expect(rosterGame().game.setup.rules.towers.map(({ strategy }) => strategy)).toEqual([
      'closest',
      'fastest',
      'closest',
      'strongest',
      'strongest',
      'strongest',
    ]);
  });

  function pick(kind, strategy, creeps) {
    const bench = rosterGame();
    Object.assign(bench.ready(kind, 10, 4, 1), { strategy });
    const placed = creeps.map(([x, options, slow]) => Object.assign(bench.creep(x, options), slow));
    const [{ target }] = bench.run().all('fired');
    return placed.findIndex(({ id }) => id === target);
  }

  test.each(['closest', 'farthest', 'fastest', 'strongest', 'weakest'].map((name, index) => [name, index]))(
    '%s',
    (strategy, index) => {
      const creeps = [
        [10.5, { health: 500 }],
        [13, { health: 500 }],
        [9, { health: 500, speed: 1 }],
        [12, { health: 900 }],
        [8, { health: 100 }],
      ];
      expect(pick(ION, strategy, creeps)).toBe(index);
    },
  );

  test('a tie goes to the creep that entered first', () => expect(pick(GUN, 'strongest', [[10], [11], [9.5]])).toBe(0));

  test('Fastest goes by current speed', () => {
    expect(
      pick(GUN, 'fastest', [
        [10, { speed: 2 }, { slowFactor: 0.4, slowLeft: 1e6 }],
        [11, { speed: 1 }],
      ]),
    ).toBe(1);
  });

  test('a slowing tower on Fastest leaves the immune for last; other towers do not', () => {
    const creeps = [
      [11, { speed: 2, kind: 5 }],
      [10, { speed: 1 }],
    ];
    expect([
      pick(EMP, 'fastest', creeps),
      pick(GUN, 'fastest', creeps),
      pick(EMP, 'fastest', creeps.slice(0, 1)),
    ]).toEqual([1, 0, 0]);
  });

  test.each(['closest', 'fastest'])('with lock, %s stays on its target until that leaves range', (strategy) => {
    const bench = rosterGame();
    Object.assign(bench.ready(GUN, 10, 4), { strategy, lock: true });
    const first = bench.creep(11.5);
    const better = bench.run().creep(10.5, { speed: 0.01 });
    bench.run(13);
    bench.setPace(first, 500);
    expect(
      bench
        .run(13)
        .all('fired')
        .map(({ target }) => target),
    ).toEqual([first.id, first.id, better.id]);
  });
});

describe('actions take 50 ticks, one at a time', () => {
  test('a tower is paid for on ordering, and silent while it is built', () => {
    const bench = rosterGame();
    bench.creep(10.5);
    const tower = bench.build(GUN, 10, 4);
    expect([1e6 - bench.seat.money, bench.apply({ type: 'sell', tower: tower.id })]).toEqual([50, 'towerBusy']);
    expect([bench.runUntil(() => !tower.busy), bench.all('fired')]).toEqual([50, []]);
  });

  test('it fires during an upgrade, whose end restarts the cooldown', () => {
    const bench = rosterGame();
    const tower = bench.ready(GUN, 10, 4);
    const creep = bench.creep(10.5);
    bench.apply({ type: 'upgrade', tower: tower.id, line: 0 });
    expect(
      bench
        .run(63)
        .all('fired')
        .map(({ tick }) => tick - 50),
    ).toEqual([1, 14, 27, 40, 63]);
    expect(damageTo(creep)).toBe(4 * 25 + 50);
  });

  test('the refund, and a new strategy, come at the end', () => {
    const bench = rosterGame();
    const [sold, aimed] = [bench.ready(GUN, 10, 4), bench.ready(GUN, 11, 4)];
    const { money } = bench.seat;
    bench.apply({ type: 'sell', tower: sold.id });
    bench.apply({ type: 'aim', tower: aimed.id, strategy: 'weakest', lock: true });
    expect([bench.run(49).seat.money - money, aimed.strategy]).toEqual([0, 'closest']);
    expect([bench.run().seat.money - money, aimed.strategy, aimed.lock]).toEqual([37, 'weakest', true]);
  });
});

test('three creeps regenerate up to full health, and three cannot be slowed', () => {
  const bench = rosterGame();
  const { creeps: kinds } = bench.game.setup.rules;
  const creeps = kinds.map(({ health }, kind) =>
    Object.assign(bench.creep(5, { kind, health }), { health: kind === 12 ? health - 600 : 100 }),
  );
  bench.run(2);
  expect(creeps.flatMap(({ health }, kind) => (health === 100 ? [] : [[kind + 1, health]]))).toEqual([
    [5, 106],
    [9, 200],
    [13, 1_400_000],
  ]);
  expect(kinds.filter(({ slowImmune }) => slowImmune).map(({ look }) => look)).toEqual([
    'CREEP6',
    'CREEP10',
    'CREEP14',
  ]);
});
