import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { shippedConfig } from '../../../tests/support/defence.ts';
import { playOut } from '../../../tests/support/games.ts';
import { distanceBetween, turned } from '../../play/bodies.ts';
import { Crowd } from './crowd.ts';
import { gainExperience } from './growth.ts';
import { Horde } from './horde.ts';
import { hordeSetup, kindOf, POWERUPS } from './model.ts';

/** An empty arena with a sleeping dragon, unless `change` says otherwise. The hero starts at 22, 22. */
function arena(change = {}) {
  const setup = structuredClone(hordeSetup(shippedConfig, 1));
  const quiet = { ARENA: { boulders: 0 }, WAVES: { rate: 0, ratePerWave: 0 }, DRAGON: { range: 0 } };
  for (const changes of [quiet, change])
    for (const [section, keys] of Object.entries(changes)) Object.assign(setup.rules[section], keys);
  const game = new Horde(setup);
  const { state } = game;
  const add = (x, y, health = 1e6) =>
    state.enemies[
      state.enemies.push({
        id: state.nextId++,
        kind: 0,
        x: 22 + x,
        y: 22 + y,
        dx: 0,
        dy: 0,
        health,
        maxHealth: health,
      }) - 1
    ];
  const run = (ticks) =>
    Array.from({ length: ticks }).flatMap(
      () => (game.step(), game.takeEvents().map((event) => ({ ...event, tick: game.tick }))),
    );
  return { game, state, add, run };
}
const damageTo = ({ health, maxHealth }) => maxHealth - health;

test('the hero walks at 3.4 cells a second, no faster on a diagonal, and not through walls', () => {
  const { game, state, run } = arena();
  game.apply(0, { type: 'steer', x: 1, y: -1 });
  expect(run(60) && distanceBetween(state.hero, { x: 22, y: 22 })).toBeCloseTo(3.4);
  expect(run(900) && [state.hero.x, state.hero.y]).toEqual([43.65, expect.closeTo(0.35)]);
});

test('the slash goes towards the aim by itself, after each cooldown', () => {
  const { game, add, run } = arena();
  game.apply(0, { type: 'aim', x: 0, y: -1 });
  const enemies = [add(0, -2), add(0, 2), add(0, -9)];
  expect(run(1) && enemies.map(damageTo)).toEqual([30, 0, 0]);
  expect(
    run(150)
      .filter(({ type }) => type === 'slashed')
      .map(({ tick }) => tick),
  ).toEqual([73, 145]);
});

test.each([
  ['PILLARS', 9],
  ['LIGHTNING', 45],
  ['KNIVES', 18],
])('%s deals its damage, and Might raises it', (weapon, damage) => {
  const { state, add, run } = arena();
  state.levels = { [weapon]: 1, MIGHT: 1 };
  add(1.8, 0);
  expect(
    run(15)
      .filter(({ type }) => type === 'hit')
      .map((hit) => hit.damage),
  ).toEqual([expect.closeTo(damage * 1.2)]);
});

test('waves last 30 s with 10 s of rest, each larger and stronger, with elites and then a boss', () => {
  const { game, state, run } = arena({ WAVES: { rate: 1, ratePerWave: 1, eliteShare: 0.2 }, HERO: { health: 1e9 } });
  state.levels = {};
  const counts = [1800, 600, 1800, 600, 1].map(
    (ticks) => run(ticks) && [state.wave, Math.round(state.enemies.length / 10) * 10],
  );
  expect(counts).toEqual([
    [1, 30],
    [2, 30],
    [2, 90],
    [3, 90],
    [3, 90],
  ]);
  expect(new Set(state.enemies.map((enemy) => kindOf(game, enemy).tier))).toEqual(new Set(['common', 'elite', 'boss']));
  expect(new Set(state.enemies.filter(({ kind }) => kind === 0).map(({ maxHealth }) => maxHealth))).toEqual(
    new Set([26, 26 * 1.16]),
  );
});

test('enemies go round a boulder, and do not stack', () => {
  const { state, add, run } = arena({ HERO: { health: 1e9 } });
  state.levels = {};
  state.boulders.push({ x: 25, y: 22 });
  const enemies = Array.from({ length: 8 }, () => add(6, 0));
  run(600);
  expect(Math.max(...enemies.map((enemy) => distanceBetween(enemy, state.hero)))).toBeLessThan(1.6);
  expect(
    Math.min(...enemies.flatMap((a) => enemies.filter((b) => b !== a).map((b) => distanceBetween(a, b)))),
  ).toBeGreaterThan(0.35);
});

test('contact hurts, less with armour, once in 0.6 s; at zero the hero can do nothing', () => {
  const { game, state, add, run } = arena();
  state.levels = { ARMOUR: 2 };
  add(0.3, 0);
  expect(run(37) && state.hero.health).toBe(92);
  run(1000);
  expect([game.outcomeFor(0), state.hero.health, game.apply(0, { type: 'steer', x: 1, y: 0 })]).toEqual([
    'lost',
    0,
    { code: 'gameOver' },
  ]);
});

describe('levels', () => {
  test('a kill drops an orb, which is drawn in and gives experience', () => {
    const { state, add, run } = arena();
    state.levels.WISDOM = 1;
    add(1.5, 0, 1);
    expect([run(1) && state.orbs.length, run(30) && state.hero.experience]).toEqual([1, 1.2]);
  });

  test('past the limit, the oldest orbs are folded into the newest and no experience is lost', () => {
    const { state, add, run } = arena({ WAVES: { most: 2 }, HERO: { pickupRange: 0 } });
    for (const y of [-0.4, -0.2, 0, 0.2, 0.4]) add(1.5, y, 1);
    expect(run(1) && state.orbs.map(({ experience }) => experience)).toEqual([2, 3]);
  });

  test('a level-up heals 25, adds a little health, and holds the world for a choice of three', () => {
    const { game, state, run } = arena();
    state.hero.health = 10;
    gainExperience(game, 5);
    expect([state.hero, new Set(state.offer).size, run(9) && state.clock]).toMatchObject([
      { level: 2, health: 35, maxHealth: 105 },
      3,
      0,
    ]);
    const other = POWERUPS.find((powerup) => !state.offer.includes(powerup));
    expect([other, state.offer[0]].map((powerup) => game.apply(0, { type: 'choose', powerup }))).toEqual([
      { code: 'notOnOffer' },
      null,
    ]);
    expect(run(1) && state.clock).toBe(1);
  });

  test('a maxed powerup is not offered, with none left there is no menu, and health stops at 200', () => {
    const { game, state } = arena();
    gainExperience(game, 1e5);
    while (state.offer.length > 0) game.apply(0, { type: 'choose', powerup: state.offer[0] });
    expect(POWERUPS.map((powerup) => state.levels[powerup])).toEqual(
      POWERUPS.map((powerup) => game.setup.rules[powerup].maxLevel),
    );
    gainExperience(game, 1e4);
    expect([state.offer, state.hero.maxHealth]).toEqual([[], 200]);
  });

  test.each([
    [1, 1, 12, 0],
    [5, 3, 20, 0],
    [10, 3, 30, 1.2],
  ])('at level %i the dragon spits %i of %i damage, with a blast of %f', (level, count, damage, blast) => {
    const { state, add, run } = arena({ DRAGON: { range: 6 } });
    state.hero.level = level;
    add(5, 0);
    expect(run(1) && state.shots).toMatchObject(Array(count).fill({ from: 'fireball', damage, blast }));
  });
});

test('a crowd finds exactly what a circle touches, even beyond the walls, and directions are true to a thousandth', () => {
  const place = fc.double({ min: -3, max: 9, noNaN: true });
  const body = fc.record({ id: fc.nat(), x: place, y: place, radius: fc.constantFrom(0.1, 0.5, 3) });
  fc.assert(
    fc.property(fc.array(body), body, (bodies, at) => {
      expect(new Set(new Crowd(6, bodies, ({ radius }) => radius).touching(at, at.radius))).toEqual(
        new Set(bodies.filter((each) => distanceBetween(each, at) <= at.radius + each.radius)),
      );
      expect(Math.abs(turned(at.x).y - Math.sin(2 * Math.PI * at.x))).toBeLessThan(1e-3);
    }),
  );
});

test('the computer player reaches wave 5 on most seeds, and far outscores standing still', () => {
  const play = (player, seed) => {
    const game = new Horde(hordeSetup(shippedConfig, seed));
    playOut(game, player, { waves: 4 });
    return game;
  };
  const games = [1, 2, 3, 4, 5].map((seed) => play('auto', seed));
  expect(games.filter(({ state }) => state.wave === 5).length).toBeGreaterThanOrEqual(4);
  expect(games[0].scoreFor(0)).toBeGreaterThan(3 * play('none', 1).scoreFor(0));
});
