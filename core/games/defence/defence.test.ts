import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { classicGame, mapOf, shipped, shippedConfig } from '../../../tests/support/defence.ts';
import { GAMES, playOut } from '../../../tests/support/games.ts';
import { Defence } from './defence.ts';
import { retuned } from './retune.ts';
import { Route } from './route.ts';
import { classicRules } from './rules/classic.ts';

const [normal] = shipped.variants;
const outpost = normal.maps.find(({ id }) => id === 'outpost').map;
const newGame = (map = outpost, seed = 1, config = shippedConfig) =>
  new Defence({ rules: classicRules(config), map, seed });

test('the stretches near a point hold exactly the path that is near it', () => {
  const point = fc.tuple(fc.nat(15), fc.nat(15));
  const paths = fc.array(point, { minLength: 1, maxLength: 20 }).map((points) => ['0,0', '1,0', ...points].join('\n'));
  fc.assert(
    fc.property(
      paths,
      fc.constantFrom('steps', 'even'),
      point,
      fc.integer({ min: 1, max: 80 }),
      (path, pace, [x, y], tenths) => {
        const route = new Route(mapOf(`SPEED:${pace}\n${path}`));
        const stretches = route.stretchesWithin(x, y, tenths / 10);
        for (let progress = 0; progress < route.end; progress += 137) {
          const at = route.pointAt(progress);
          const beyond = Math.hypot(at.x - x, at.y - y) - tenths / 10;
          if (Math.abs(beyond) > 1e-4)
            expect(stretches.some(({ from, to }) => from <= progress && progress <= to)).toBe(beyond < 0);
        }
      },
    ),
    { numRuns: 60 },
  );
});

test('Sandbox costs nothing, spawns on request, and takes new rules without losing its towers', () => {
  const bench = classicGame({ rules: { sandbox: true, money: 0 } });
  const { id } = bench.build(0, 5, 2);
  for (const line of [0, 0]) bench.apply({ type: 'upgrade', tower: id, line });
  const spawn = {
    type: 'spawn',
    batch: { delay: 0, interval: 0, type: 3, health: 99, reward: 0, speed: 100, count: 20 },
  };
  expect([bench.apply(spawn), classicGame().apply(spawn)]).toEqual([null, 'notInThisMode']);
  expect(bench.run(30).seat).toMatchObject({ money: 0, board: { lives: 10 }, tally: { leaks: 20 } });

  const { rules } = classicGame({ towers: 'd,1,1\nNew,1,1,9,1\nu,One,1:d:77' }).game.setup;
  expect(retuned(bench.game, rules).boards[0].towers).toMatchObject([{ levels: [1], stats: { damage: 77, range: 9 } }]);
});

describe('the shipped Classic game', () => {
  test('loads without a problem, and has what the menu promises', () => {
    expect(shipped.problems).toEqual([]);
    expect(shipped.variants.map(({ name }) => name)).toEqual(['Normal', 'Easy', 'Hard', 'The Long Road Home']);
    expect(shippedConfig.waves.waves.length).toBeGreaterThanOrEqual(25);
    expect(outpost).toMatchObject({ width: 12, height: 9 });
    expect(new Route(outpost).end / 1000).toBeCloseTo(42.5, 0);
  });

  test.each(normal.maps.map(({ id, map }) => [id, map]))(
    'on %s the computer gets past wave 20, and building nothing loses by wave 3',
    (_, map) => {
      const [busy, idle] = [newGame(map), newGame(map)];
      expect(playOut(busy, 'auto', { waves: 21 })).toMatchObject({ outcome: 'stopped', waves: { length: 21 } });
      const { outcome, waves } = playOut(idle, 'none');
      expect([outcome, waves.length <= 3]).toEqual(['lost', true]);
    },
  );

  test('the computer finds a use for all five towers, and does better on Easy than on Hard', () => {
    const [easy, hard] = shipped.variants.slice(1).map(({ config }) => newGame(undefined, 1, config));
    const [onEasy, onHard] = [easy, hard].map((game) => playOut(game, 'auto'));
    expect([onEasy.outcome, onEasy.score > onHard.score]).toEqual(['won', true]);
    expect(new Set(easy.state.boards[0].towers.map(({ kind }) => kind)).size).toBe(5);
  });
});

test.each(['classic', 'wars'])('in %s, leaving early records less than fighting on and losing', (id) => {
  const game = GAMES[id].start();
  playOut(game, 'none', { ticks: id === 'wars' ? 900 : 1 });
  const left = game.achievementFor(0)?.score ?? 0;
  expect(game.outcomeFor(0)).toBe('playing');
  const { outcome, score } = playOut(game, 'none');
  expect([outcome, game.achievementFor(0).score]).toEqual(['lost', score]);
  expect(left).toBeLessThan(score);
});
