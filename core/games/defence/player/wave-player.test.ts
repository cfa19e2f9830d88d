import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { classicGame } from '../../../../tests/support/defence.ts';
import { playOut } from '../../../../tests/support/games.ts';
import { randomUnits } from '../../../../tests/support/random-units.ts';
import { seededRandom } from '../../../play/random.ts';
import { Builder } from './builder.ts';
import { threatsIn } from './threat.ts';

const ROAD = 'SIZE:12x7\nSPEED:even\n0,3\n11,3';

const tower = (id, keys) => `[TOWER ${id}]\ncost=100\nrange=3\n${keys.replaceAll('; ', '\n')}\n`;
const creep = (id, keys) => `[CREEP ${id}]\n${keys.replaceAll('; ', '\n')}\n`;
const upgrade = (id, keys) => `[UPGRADE ${id}]\n${keys.replaceAll('; ', '\n')}\n`;
const batch = (id, count = 1, interval = 1) => `wave\n0, ${interval}, ${id}, -, -, -, ${count}\n`;

/** A game with one life, in which only the towers of `units` are sold, and not those of `without`. */
function gameOf({ units, waves, money = 100, lives = 1, map = ROAD }, without = '') {
  const { towers, spells } = classicGame({ units, waves }).board.rules;
  const offered = (kinds) => kinds.filter(({ id }) => id !== without);
  return classicGame({
    units,
    waves,
    map,
    rules: { towers: offered(towers.slice(5)), spells: offered(spells), money, lives },
  });
}

/** In each, the towers or spells but `needed` look better at first sight, and lose. */
const CASES = {
  fliers: {
    units:
      tower('mortar', 'damage=50; hits=ground') + tower('needed', 'damage=10') + creep('c', 'health=40; flying=yes'),
  },
  armour: {
    units: tower('light', 'damage=5; reload=0.1') + tower('needed', 'damage=30') + creep('c', 'health=100; armour=5'),
  },
  resistance: {
    units:
      tower('torch', 'damage=50; damageType=fire') +
      tower('needed', 'damage=20') +
      creep('c', 'health=100; resists=fire 0.9'),
  },
  detection: {
    units:
      tower('gun', 'damage=20') + tower('needed', 'attack=none; detects=yes') + creep('c', 'health=70; hidden=yes'),
    money: 200,
  },
  'an aura': {
    units: tower('gun', 'damage=10') + tower('needed', 'attack=none; aura=damage 4') + creep('c', 'health=330'),
    money: 300,
  },
  income: {
    units:
      tower('gun', 'damage=10') +
      tower('needed', 'attack=none; income=100') +
      creep('c', 'health=5') +
      creep('big', 'health=250'),
    waves: batch('c').repeat(7) + batch('big'),
    money: 200,
  },
  bounty: {
    units:
      tower('gun', 'damage=14') +
      tower('needed', 'damage=10; effects=bounty 50') +
      creep('c', 'health=5') +
      creep('big', 'health=250'),
    waves: batch('c', 3).repeat(6) + batch('big'),
    money: 200,
  },
  ...Object.fromEntries(
    Object.entries({ shields: 'shield=200', regeneration: 'regeneration=30' }).map(([name, trait]) => [
      name,
      // A creep of so little health would call for the quicker tower.
      {
        units:
          tower('quick', 'damage=10; reload=0.5') +
          tower('needed', 'damage=150; reload=2') +
          creep('c', `health=20; ${trait}`),
      },
    ]),
  ),
  healers: {
    units:
      tower('wide', 'damage=10; attack=pulse') +
      tower('needed', 'damage=40; reload=0.8') +
      creep('c', 'health=40; heals=4 5'),
    waves: batch('c', 6, 0.6),
  },
  splitting: {
    units:
      tower('heavy', 'damage=100; reload=2') +
      tower('needed', 'damage=12; attack=pulse') +
      creep('small', 'health=10') +
      creep('c', 'health=30; onDeath=spawn small 8'),
  },
  summoning: {
    units:
      tower('mortar', 'damage=30; hits=ground') +
      tower('needed', 'damage=20; reload=1') +
      creep('bat', 'health=10; flying=yes') +
      creep('c', 'health=80; every=4 spawn bat 1'),
  },
  lives: {
    units:
      tower('mortar', 'damage=40; hits=ground') +
      tower('needed', 'damage=20; hits=air') +
      creep('walker', 'health=100') +
      creep('c', 'health=100; flying=yes; lives=20'),
    waves: `${batch('walker', 2)}0, 1, c, -, -, -, 1`,
    lives: 5,
  },
  'an upgrade that requires a useless one': {
    units:
      tower('gun', 'damage=12') +
      tower('needed', 'damage=30; upgrades=key, power') +
      upgrade('key', 'cost=50') +
      upgrade('power', 'cost=50; requires=key; damage=200') +
      creep('c', 'health=900'),
    money: 200,
  },
  'a poor tower that grows into a good one': {
    units:
      tower('gun', 'damage=30') +
      tower('needed', 'damage=5; upgrades=key, power') +
      upgrade('key', 'cost=50') +
      upgrade('power', 'cost=50; requires=key; damage=200') +
      creep('c', 'health=900'),
    money: 200,
  },
  'an upgrade that excludes a better one': {
    units:
      tower('gun', 'damage=5') +
      tower('needed', 'damage=10; upgrades=cheap, great') +
      upgrade('cheap', 'cost=10; damage=25; excludes=great') +
      upgrade('great', 'cost=100; damage=100') +
      creep('c', 'health=500'),
    money: 200,
  },
  'an upgrade that either of two others puts on offer': {
    units:
      tower('gun', 'damage=12') +
      tower('needed', 'damage=30; upgrades=left, right') +
      upgrade('left', 'cost=500; upgrades=power') +
      upgrade('right', 'cost=50; upgrades=power') +
      upgrade('power', 'cost=50; damage=200') +
      creep('c', 'health=900'),
    money: 200,
  },
  'an upgrade that one way to it rules out': {
    units:
      tower('gun', 'damage=12') +
      tower('needed', 'damage=30; upgrades=left, right') +
      upgrade('left', 'cost=10; upgrades=power; excludes=power') +
      upgrade('right', 'cost=50; upgrades=power') +
      upgrade('power', 'cost=50; damage=200') +
      creep('c', 'health=900'),
    money: 200,
  },
  'an income that excludes a small gain': {
    units:
      tower('gun', 'damage=5') +
      tower('needed', 'damage=12; upgrades=edge, mint') +
      upgrade('edge', 'cost=100; damage=26; excludes=mint') +
      upgrade('mint', 'cost=100; income=150') +
      creep('c', 'health=5') +
      creep('big', 'health=400'),
    waves: batch('c').repeat(7) + batch('big'),
    money: 200,
  },
  'a ramp that outgrows armour': {
    units:
      tower('gun', 'damage=40') + tower('needed', 'damage=20; effects=ramp 5 1') + creep('c', 'health=200; armour=20'),
  },
  'a poison that a blast only renews': {
    units:
      '[STATUS poison]\nduration=2\ndamagePerSecond=10\n' +
      tower('still', 'damage=0; attack=pulse; effects=status poison') +
      tower('needed', 'damage=16; attack=pulse') +
      creep('c', 'health=90'),
    waves: batch('c', 3),
  },
  'a spell': {
    units: `${tower('gun', 'damage=1')}[SPELL needed]\ndamage=100\nrange=3\n${creep('c', 'health=90')}`,
    waves: batch('c', 3),
  },
  'selling a tower that is no more use': {
    units:
      tower('mortar', 'damage=30; hits=ground') +
      tower('needed', 'cost=70; damage=30; hits=air').replace('cost=100\n', '') +
      creep('walker', 'health=100') +
      creep('c', 'health=100; flying=yes'),
    waves: batch('walker').repeat(6) + batch('c'),
  },
};

describe('the computer player wins a game that is decided by', () => {
  test.each(Object.entries(CASES))('%s', (_, { waves = batch('c'), ...scene }) => {
    const outcomes = ['', 'needed'].map((without) => playOut(gameOf({ waves, ...scene }, without).game).outcome);
    expect(outcomes).toEqual(['won', 'lost']);
  });
});

test('it builds in an aura, though other places see more road', () => {
  const units = tower('gun', 'damage=10') + tower('banner', 'attack=none; aura=damage 3') + creep('c', 'health=130');
  const bench = gameOf({ units, waves: batch('c'), money: 200 });
  const banner = bench.build('banner', 0.5, 0.5);
  expect(playOut(bench.game).outcome).toBe('won');
  expect([...bench.board.boosted.keys()]).toEqual(bench.board.towers.filter((each) => each !== banner));
});

test('it turns a heavy tower on a boss, past its escort, and back afterwards', () => {
  const units = tower('gun', 'damage=50') + creep('c', 'health=100') + creep('chief', 'health=300; boss=yes; lives=9');
  const waves = `${batch('c', 3, 0.6)}0.6, 0, chief, -, -, -, 1\n${batch('c')}`;
  const { game, board } = gameOf({ units, waves, lives: 5 });
  playOut(game, 'auto', { ticks: 1 });
  expect(board.towers).toMatchObject([{ strategy: 'strongest' }]);
  expect(playOut(game).outcome).toBe('won');
  expect(board.towers).toMatchObject([{ strategy: 'farthest' }]);
});

test('it keeps a spell that costs money until creeps are about to escape', () => {
  const units = `${tower('gun', 'damage=0')}[SPELL bolt]\ncost=10\ndamage=100\nrange=9\n${creep('c', 'health=90')}`;
  const { game, seat } = gameOf({ units, waves: batch('c', 6, 0.6), money: 10 });
  playOut(game, 'auto', { ticks: 140 });
  expect(seat.money).toBe(10);
  expect([playOut(game).outcome, seat.money]).toEqual(['won', 0]);
});

test('it finds the one tower of 40 that can hurt a creep', () => {
  const others = Array.from({ length: 39 }, (_, n) => tower(`t${n}`, `damage=${50 + n}; aura=range 1.${n}1`));
  const units = others.join('') + tower('needed', 'damageType=holy') + creep('c', 'health=20; resists=physical 1');
  expect(playOut(gameOf({ units, waves: batch('c') }).game).outcome).toBe('won');
});

test('with random units, every estimate is a finite number and every command is accepted', () => {
  fc.assert(
    fc.property(fc.nat(), (seed) => {
      const { text: units, creeps } = randomUnits(seededRandom(seed));
      const waves = creeps.map((id) => batch(id, 3)).join('');
      const { game, seat, board } = classicGame({ units, waves, map: ROAD, seed, rules: { money: 1e15, lives: 1e15 } });
      const player = game.director.player(seat, 'auto');
      while (game.tick < 41 && !game.isOver) {
        for (const command of player()) expect(game.apply(0, command)).toBeNull();
        game.step();
      }
      const builder = new Builder(seat, seededRandom(seed));
      const threats = threatsIn(board.rules.waves.waves, board);
      const offers = [...builder.purchases(threats, 0, 5), ...builder.sales(threats)];
      const figures = [...builder.strengths(threats), ...offers.map(({ merit }) => merit)];
      expect(figures.filter((figure) => !Number.isFinite(figure))).toEqual([]);
    }),
    { numRuns: Number(process.env.UNIT_RUNS ?? 6) },
  );
});
