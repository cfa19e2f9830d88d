import fc from 'fast-check';
import { expect, test } from 'vitest';
import { shippedConfig } from '../../../tests/support/defence.ts';
import { playOut } from '../../../tests/support/games.ts';
import { budgetLeft, DEFAULT_LOADOUT, pilotSetup } from './model.ts';
import { Pilot } from './pilot.ts';

const [DRONE, WEAVER, DIVER, GUNNER, BRUTE, QUEEN] = [0, 1, 2, 3, 4, 5];

/** Empty space. The ship starts at 8, 8 with 140 health, accelerating at 18 and 14 up to 6 and 5. */
function space() {
  const game = new Pilot(pilotSetup(shippedConfig, DEFAULT_LOADOUT, 1));
  const { state } = game;
  state.wait = 1e9;
  const hold = (ticks, controls = {}) => {
    game.apply(0, { type: 'control', x: 0, y: 0, fire: false, stabilise: false, ...controls });
    for (let tick = 0; tick < ticks; tick++) game.step();
    return state.ship;
  };
  const add = (kind, x, y, cooldown = 1e9) =>
    state.aliens[
      state.aliens.push({
        id: state.nextId++,
        kind,
        x,
        y,
        dx: 0,
        dy: 0,
        health: game.setup.aliens[kind].health,
        age: 0,
        side: 1,
        cooldown,
      }) - 1
    ];
  return { game, state, hold, add };
}

test('each tick adds acceleration x time to the speed, and then speed x time to the place', () => {
  // Ten ticks of 0.3 each: 3 cells a second, having moved 0.3 x (1 + 2 + … + 10) / 60.
  expect(space().hold(10, { x: 1, y: -1 })).toMatchObject({
    speedX: expect.closeTo(3, 9),
    x: expect.closeTo(8.275, 9),
    speedY: expect.closeTo(-14 / 6, 9),
  });
});

test('speed stops at its maximum, is kept with no key down, and is braked away by stabilising', () => {
  const { hold } = space();
  expect([
    hold(30, { x: -1 }).speedX,
    hold(20).speedX,
    hold(10, { stabilise: true }).speedX,
    hold(15, { stabilise: true }).speedX,
  ]).toEqual([-6, -6, expect.closeTo(-3), 0]);
});

test('the ship never leaves the screen', () => {
  const way = fc.constantFrom(-1, 0, 1);
  fc.assert(
    fc.property(fc.array(fc.tuple(way, way, fc.nat(200))), (moves) => {
      const { hold } = space();
      return moves.every(([x, y, ticks]) =>
        [hold(ticks, { x, y })].every((ship) => ship.x >= 0.36 && ship.x <= 15.64 && ship.y >= 0.36 && ship.y <= 9.64),
      );
    }),
  );
});

test('shots leave the bow when off cooldown, fly straight at one speed, and vanish at their range', () => {
  const { state, hold } = space();
  hold(1, { fire: true });
  const [first] = state.shots;
  expect(first).toMatchObject({ x: 8, y: 7.64 });
  expect([hold(6, { fire: true }) && state.shots.length, hold(1, { fire: true }) && state.shots.length]).toEqual([
    1, 2,
  ]);
  hold(22, { x: 1 });
  expect([first.x, first.y, state.shots.includes(first), hold(2) && state.shots.includes(first)]).toEqual([
    8,
    expect.closeTo(7.64 - (29 * 16) / 60),
    true,
    false,
  ]);
});

test('destroying an alien scores in full, and evading one half', () => {
  const { state, hold, add } = space();
  add(DRONE, 8, 3);
  add(DRONE, 2, 9);
  hold(70, { fire: true });
  expect(state).toMatchObject({ kills: 1, evaded: 1, score: 150, aliens: [] });
});

test("a collision costs each the other's remaining health", () => {
  const { game, state, hold, add } = space();
  add(GUNNER, 8, 8).health = 25;
  expect([hold(1).health, state.aliens]).toEqual([115, []]);
  const queen = add(QUEEN, 8, 8);
  expect([hold(1).health, queen.health, game.outcomeFor(0)]).toEqual([0, 1385, 'lost']);
});

test.each([
  [DRONE, 0, 1, 0],
  [WEAVER, 1, 1, 1],
  [DIVER, 1, 1, 0],
  [GUNNER, 1, 1, 1],
  [BRUTE, 0, 1, 3],
  [QUEEN, 1, 0, 15],
])('alien %i moves %i across and %i down, and fires %i shots', (kind, across, down, shots) => {
  const { state, hold, add } = space();
  const alien = add(kind, 4, 3, 1);
  hold(2);
  expect([Math.sign(alien.dx), Math.sign(alien.dy), state.alienShots.length]).toEqual([across, down, shots]);
});

test("an alien's shot deals its own damage", () => {
  const { hold, add } = space();
  add(GUNNER, 8, 5, 1);
  expect(hold(60).health).toBe(130);
});

test('the first loadout just fits the budget, and the best of everything does not', () => {
  expect(
    [DEFAULT_LOADOUT, { drive: 'fusion', hull: 'bulwark', weapon: 'twin' }].map((loadout) =>
      budgetLeft(pilotSetup(shippedConfig, loadout, 1)),
    ),
  ).toEqual([0, -65]);
});

test('the computer player wins all five waves; touching nothing loses', () => {
  const [flown, idle] = ['auto', 'none'].map((player) => {
    const game = new Pilot(pilotSetup(shippedConfig, DEFAULT_LOADOUT, 1));
    playOut(game, player, { ticks: 1e5 });
    return game;
  });
  expect([flown.outcomeFor(0), flown.state.wave, idle.outcomeFor(0), flown.scoreFor(0) > 2 * idle.scoreFor(0)]).toEqual(
    ['won', 5, 'lost', true],
  );
});
