import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readRecording, RECORDING_FORMAT } from '../../../electron/store/formats.ts';
import { classicGame, damageTo, mapOf, shippedConfig } from '../../../tests/support/defence.ts';
import { GAMES, playFor, playOut, recorderOf } from '../../../tests/support/games.ts';
import { Recorder } from '../../play/recorder.ts';
import { stateHash } from '../../play/result.ts';
import { Defence } from './defence.ts';
import { DEFENCE_GAME } from './definition.ts';
import { MODES } from './modes.ts';

const HEAD = 'SIZE:20x12\nSPEED:even\n';
/** The north road is 14 cells long and the south one 18. They share their last 6, from (10.5, 5.5). */
const MERGE = `${HEAD}ROAD:north\n5,2\n10,2\n10,5\n16,5\nROAD:south\n1,8\n10,8\n10,5\n16,5`;
const GUN = '[TOWER gun]\ncost=1\nrange=30\ndamage=10\nreload=100\n';
const BAT = '[CREEP bat]\nhealth=1\nflying=yes\n';

const roadsOfWave = (map, waves) => {
  const bench = classicGame({ map, waves });
  bench.apply({ type: 'startWave' });
  return bench
    .run(100)
    .board.creeps.all()
    .sort((a, b) => a.id - b.id)
    .map(({ road }) => road);
};

test.each([
  ['in turn', MERGE, '0,1,0,9,1,1,4', [0, 1, 0, 1]],
  ['by weight', MERGE.replace('north', 'north:3'), '0,0.5,0,9,1,1,8', [0, 0, 1, 0, 0, 0, 1, 0]],
  ['never by one of weight 0', MERGE.replace('north', 'north:0'), '0,1,0,9,1,1,2', [1, 1]],
  ['by the one that is named', MERGE.replace('south', 'south:0'), '0,1,0,9,1,1,2,South\n1,1,0,9,1,1', [1, 1, 0]],
  ['in turn if the name is not on this map', MERGE, '0,1,0,9,1,1,2,east', [0, 1]],
])('a batch takes the roads %s', (_, map, waves, roads) => {
  expect(roadsOfWave(map, waves)).toEqual(roads);
});

test.each([
  ['first', [10, 0]],
  ['last', [0, 10]],
])('%s goes by the distance left, not by the distance walked', (strategy, damage) => {
  const bench = classicGame({ map: MERGE, units: `${GUN}strategy=${strategy}` });
  bench.ready('gun', 7.5, 5.5);
  const creeps = [bench.creep(4.5, { road: 0 }), bench.creep(6.5, { road: 1 })];
  expect(bench.run() && creeps.map(damageTo)).toEqual(damage);
});

test('a blast, a shot and a spawned creep all know the second road', () => {
  const units = `${GUN}attack=shot\nstrategy=last\narea=splash 7\n[CREEP egg]\nhealth=1\nonDeath=spawn creep1 1`;
  const bench = classicGame({ map: MERGE, units });
  bench.ready('gun', 7.5, 5.5);
  const north = bench.creep(2.5, { road: 0 });
  bench.creep(5.5, { road: 1, kind: 'egg', health: 1 });
  expect([bench.run(10) && damageTo(north), bench.board.creeps.all().map(({ road }) => road)]).toEqual([10, [0, 1]]);
});

describe('on shared road', () => {
  test("a walker waits behind the other road's, and a flier does not", () => {
    const bench = classicGame({ map: MERGE, units: BAT });
    bench.creep(11.5, { road: 0 });
    const [walker, flier] = [0, 'bat'].map((kind) => bench.creep(10.5, { road: 1, speed: 2, kind }));
    expect(bench.run(70) && [walker.x, flier.x]).toEqual([expect.closeTo(12.9), expect.closeTo(15.5)]);
  });

  test('two that reach a merge together go in one after the other', () => {
    const bench = classicGame({ map: MERGE });
    const [north, south] = [bench.creep(6.5, { road: 0, speed: 1 }), bench.creep(10.5, { road: 1, speed: 1 })];
    expect(bench.run(100) && [north.x, north.x - south.x]).toEqual([expect.closeTo(13.5), expect.closeTo(0.65)]);
  });

  test('past a fork, or where roads only cross or run against each other, nobody waits', () => {
    for (const other of ['0,5\n4,5\n4,11', '8,0\n8,11', '19,5\n0,5']) {
      const bench = classicGame({ map: `${HEAD}0,5\n19,5\nROAD:other\n${other}` });
      bench.creep(8.5);
      bench.creep(0.5, { road: 1, speed: 10 });
      expect(bench.run(40).seat.tally.leaks).toBe(1);
    }
  });

  test('creeps that fill a ring of two roads still get out', () => {
    const map = `${HEAD}ROAD:a\n0,2\n4,2\n4,4\n2,4\n2,2\n3,2\n3,0\nROAD:b\n6,4\n2,4\n2,2\n4,2\n4,4\n3,4\n3,6`;
    const { game } = classicGame({ map, waves: '0,0.05,0,9,1,2,80', rules: { lives: 100 } });
    expect(playOut(game, 'none', { ticks: 5000 })).toMatchObject({ outcome: 'won', waves: [{ leaks: 80 }] });
  });
});

describe('a tunnel', () => {
  const map = `${HEAD}0,5\n5,5\nTUNNEL:on\n12,5\nTUNNEL:off\n19,5`;

  test.each([
    'attack=beam',
    'attack=pulse',
    'attack=shot\narea=splash 30',
    'attack=lob\narea=chain 5 30',
    'area=pierce 9',
  ])('hides a walker from %j, but not a flier above it', (keys) => {
    const bench = classicGame({ map, units: `${GUN}${keys}\n${BAT}` });
    bench.ready('gun', 7.5, 3.5);
    const creeps = [bench.creep(10), bench.creep(8, { kind: 'bat' })];
    expect(bench.run(30) && creeps.map(damageTo)).toEqual([0, 10]);
  });

  test.each(['attack=missile\nspeed=0.5', 'attack=shot\nspeed=8', 'effects=ramp 2 1\ndamage=0'])(
    'takes a creep away from %j',
    (keys) => {
      const bench = classicGame({ map, units: `[TOWER gun]\ncost=1\nrange=3\nreload=0.5\n${keys}` });
      bench.ready('gun', 5.5, 3.5);
      const creep = bench.creep(5.45, { speed: 1 });
      expect([bench.run(60).all('fired').length, damageTo(creep)]).toEqual([1, 0]);
    },
  );

  test('can be built over, but for its mouths', () => {
    const bench = classicGame({ map });
    expect([9, 5.8, 3].map((x) => bench.apply({ type: 'build', kind: 0, x, y: 5.5 }))).toEqual([
      null,
      'nearRoad',
      'nearRoad',
    ]);
  });
});

test('the computer defends a road that only a later wave names, and builds nothing for a tunnel', () => {
  const map = 'SIZE:20x20\nSPEED:even\nROAD:north\n0,1\n6,1\nTUNNEL:on\n19,1\nTUNNEL:off\nROAD:south:0\n0,18\n19,18';
  const waves = '0,2,0,15,60,1,5\nwave\n0,2,0,15,60,1,5,south';
  const { game } = classicGame({ map, waves, rules: { money: 400 } });
  expect(playOut(game, 'auto')).toMatchObject({ outcome: 'won', waves: [{ leaks: 0 }, { leaks: 0 }] });
  expect(game.boards[0].towers.filter(({ x, y }) => x > 10 && y < 10)).toEqual([]);
});

test('on any roads, every mode plays, and a save at any tick changes nothing', () => {
  const point = fc.tuple(fc.nat(5), fc.nat(3)).map(String);
  const road = fc.array(fc.oneof(point, point, point, fc.constantFrom('TUNNEL:on', 'TUNNEL:off')), { maxLength: 6 });
  const maps = fc.tuple(fc.constantFrom('even', 'steps'), fc.array(road, { minLength: 2, maxLength: 3 }));
  const { about } = recorderOf('classic');
  fc.assert(
    fc.property(
      maps,
      fc.constantFrom('classic', 'classic', 'survivor', 'wars'),
      fc.nat(500),
      ([pace, roads], mode, saveAt) => {
        const text = roads.map((lines, index) => [`ROAD:r${index}`, `0,${index}`, ...lines, '6,0', '7,0'].join('\n'));
        const setup = {
          rules: MODES[mode].rules(shippedConfig),
          map: mapOf(`SIZE:8x6\nSPEED:${pace}\n${text.join('\n')}`),
          seed: 1,
        };
        const whole = new Recorder(new Defence(setup), about);
        const { commands } = playFor(whole, GAMES.classic.player(whole.game), 500).recording();
        const again = ({ game }) =>
          new Map(
            game.seats.map((_, seat) => [
              seat,
              () => commands.filter((each) => each[0] === game.tick && each[2] === seat).map((each) => each[1]),
            ]),
          );
        const first = new Recorder(new Defence(setup), about);
        const stored = readRecording(RECORDING_FORMAT.encode(playFor(first, again(first), saveAt).recording()));
        const second = Recorder.resume(DEFENCE_GAME, stored);
        expect(stateHash(playFor(second, again(second), 500 - saveAt).game)).toBe(stateHash(whole.game));
      },
    ),
    { numRuns: 16 },
  );
});
