import { describe, expect, test } from 'vitest';
import { Bench, mapOf, shipped, shippedConfig } from '../../../../tests/support/defence.ts';
import { playOut } from '../../../../tests/support/games.ts';
import { byField } from '../creep-fields.ts';
import { Defence } from '../defence.ts';
import { survivorRules, warsRules } from '../rules/grid-games.ts';

/** Seven steps, which the first creep walks in 100 ticks. */
const SHORT = mapOf('SIZE:8x3\n0,0\n1,0\n2,0\n3,0\n4,0\n5,0\n6,0\n7,0');

function match(sending = 'all', opponents = 3, { started = true } = {}) {
  const game = new Defence({
    rules: warsRules(shippedConfig, { opponents, level: 'easy', sending }),
    map: SHORT,
    seed: 1,
  });
  const seats = game.boards.map(({ index }) => new Bench(game, index));
  const [table] = seats;
  if (started) table.run(300);
  const send = (seat, kind = 0, wave = false) => seats[seat].apply({ type: 'send', kind, wave });
  /** The boards on which creeps have appeared so far, in order. */
  const visits = () => table.all('spawned').map(({ board }) => board);
  return { game, seats, table, send, visits, boards: game.state.boards };
}

describe('income', () => {
  test('nobody sends in the 15 s countdown, which ends with the first income: play opens with 400', () => {
    const { table, send } = match('all', 1, { started: false });
    expect([table.run(299).seat.money, send(0)]).toEqual([200, 'countdown']);
    expect([table.run().seat.money, table.run(299).seat.money, table.run().seat.money]).toEqual([400, 400, 600]);
  });

  test('a send costs its price and raises income at once, and only once for three copies', () => {
    const { table, send, visits } = match();
    send(0, 2);
    expect(table.seat).toMatchObject({ money: 150, income: 225 });
    expect([table.run(49) && visits(), table.run() && visits()]).toEqual([[], [1, 2, 3]]);
    expect(table.run(250).seat.money).toBe(375);
  });

  test('gains are 10, 9, 8 and 7% of the price', () => {
    const forSale = match().game.setup.rules.creeps.filter(({ price }) => price > 0);
    expect(forSale.map(({ price, income }) => (100 * income) / price)).toEqual(
      [10, 9, 8, 7].flatMap((share) => Array(4).fill(share)),
    );
  });

  test('the bounty goes to the owner of the board where the creep dies', () => {
    const { seats, table, send } = match('all', 1);
    seats[1].seat.money = 20_000;
    seats[1].build(5, 3, 1);
    table.run(150);
    send(0, 1);
    table.run(60);
    expect(seats.map(({ seat }) => seat.money)).toEqual([300, 10]);
  });
});

describe('sending', () => {
  test('single sends are at least 130 ms apart', () => {
    const { table, send } = match();
    expect([send(0), table.run(2) && send(0), table.run() && send(0)]).toEqual([null, 'stillSending', null]);
  });

  test('a wave is 20 creeps 130 ms apart, and other sends wait for it', () => {
    const { table, send } = match('all', 1);
    table.seat.money = 5000;
    send(0, 0, true);
    expect([table.run(49).seat.tally.sent, send(0, 1)]).toEqual([19, 'stillSending']);
    expect(table.run(20).seat).toMatchObject({ money: 4000, income: 300, tally: { sent: 20 } });
  });

  test('a wave ends when the money does', () => {
    const { table, send } = match('all', 1);
    send(0, 0, true);
    expect(table.run(299).seat).toMatchObject({ money: 0, sendingWave: null, tally: { sent: 8 } });
  });

  test('creeps sent in overtime grow by 8% a round', () => {
    const { game, table, send } = match('all', 1);
    game.state.wave = 62;
    send(0);
    expect(table.run(50).all('spawned')).toMatchObject([{ health: 350 }]);
  });
});

describe('an escaped creep', () => {
  test('costs one life, and 50 ticks later walks again with its wounds and without its slow', () => {
    const { table, send, boards } = match('all', 1);
    send(0);
    Object.assign(table.run(149) && boards[1].creeps.ground[0].last, {
      health: 120,
      slowLeft: 9e9,
      slowFactor: 0.99999,
    });
    table.runUntil(() => boards[1].lives === 19);
    expect(table.runUntil(() => boards[1].creeps.size > 0)).toBe(50);
    expect(boards[1].creeps.all().map((creep) => byField((name) => creep[name]))).toMatchObject([
      { health: 120, maxHealth: 300, slowLeft: 0, progress: 0 },
    ]);
  });

  const LAPS = 4;
  test.each([
    ['next', 3, 1, [], [2, 3, 0, 2]],
    ['next', 3, 1, [2], [3, 0, 3, 0]],
    ['next', 1, 0, [], [1, 1, 1, 1]],
    ['all', 2, 1, [], [0, 2, 0, 2, 0, 2, 0, 2]],
    ['all', 2, 0, [1], [2, 2, 2, 2]],
    ['team', 3, 1, [], [2, 3, 2, 3]],
    ['team', 3, 3, [], [0, 1, 0, 1]],
    ['team', 3, 0, [2], [3, 3, 3, 3]],
    ['team', 3, 2, [1], [0, 0, 0, 0]],
  ])(
    'in %s with %i opponents, from seat %i and with %j out, visits %j',
    (sending, opponents, sender, out, expected) => {
      const { table, send, visits, boards } = match(sending, opponents);
      for (const seat of out) boards[seat].lives = 0;
      send(sender);
      expect(table.run(150 * LAPS) && visits()).toEqual(expected);
    },
  );

  test('in random is drawn anew each time, and never visits its sender', () => {
    const { table, send, visits } = match('random');
    send(2);
    expect(new Set(table.run(150 * 25) && visits())).toEqual(new Set([0, 1, 3]));
  });

  test('in all is dropped when its board is out, whose towers have fallen silent', () => {
    const { seats, table, send, boards } = match('all', 2);
    seats[1].build(0, 3, 1);
    send(0);
    boards[1].lives = 0;
    table.run(210);
    expect([boards[1].creeps.all(), boards[1].streams, table.all('fired'), seats[1].seat.tally.leaks, send(1)]).toEqual(
      [[], [], [], 1, 'gameOver'],
    );
  });
});

test.each([
  ['all', [1, 2], 'playing'],
  ['all', [1, 2, 3], 'won'],
  ['all', [0], 'lost'],
  ['team', [0], 'playing'],
  ['team', [0, 1], 'lost'],
  ['team', [0, 2, 3], 'won'],
])('in %s with %j out, the match is %s', (sending, out, outcome) => {
  const { game, table, boards } = match(sending);
  for (const seat of out) boards[seat].lives = 0;
  expect(table.run() && game.outcomeFor(0)).toBe(outcome);
});

const gridMaps = shipped.variants[0].maps.filter(({ map }) => map.pace === 'steps');

test.each(gridMaps.map(({ id, map }) => [id, map]))(
  'in Survivor on %s, the computer passes wave 20 and building nothing loses',
  (_, map) => {
    const [busy, idle] = [1, 2].map(() => new Defence({ rules: survivorRules(shippedConfig), map, seed: 1 }));
    expect([playOut(busy, 'auto', { waves: 21 }).outcome, playOut(idle, 'none').outcome]).toEqual(['stopped', 'lost']);
    expect(busy.setup.rules.waves.repeat).not.toBeNull();
  },
);
