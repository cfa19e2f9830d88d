import { expect, test } from 'vitest';
import { classicGame } from '../../tests/support/defence.ts';
import { Defence } from '../games/defence/defence.ts';
import { checksumOf } from './checksum.ts';

function scene() {
  const bench = classicGame();
  const [tower, creep] = [bench.ready(0, 5, 4), bench.creep(5, { speed: 1 })];
  bench.creep(4, { speed: 9 });
  return { bench: bench.run(10), game: bench.game, seat: bench.seat, board: bench.board, tower, creep };
}

test.each(
  Object.entries({
    money: ({ seat }) => seat.money++,
    income: ({ seat }) => seat.income++,
    lives: ({ board }) => board.lives--,
    "a tower's place": ({ tower }) => (tower.x += 0.001),
    "a tower's owner": ({ tower }) => tower.owner++,
    "a tower's level": ({ tower }) => tower.levels[0]++,
    'a missing tower': ({ board }) => board.towers.pop(),
    "a creep's health": ({ creep }) => (creep.health -= 1e-6),
    "a creep's progress": ({ creep }) => creep.progress++,
    'a missing creep': ({ board, creep }) => board.creeps.remove(creep),
    'a random draw': ({ game }) => game.state.random.counter++,
  }),
)('the checksum notices %s', (_, change) => {
  const parts = scene();
  const before = checksumOf(parts.game);
  change(parts);
  expect(checksumOf(parts.game)).not.toBe(before);
});

test('a game has the same checksum after its snapshot has been through JSON', () => {
  const { game, seat } = scene();
  seat.sendWait = -0;
  expect(checksumOf(new Defence(game.setup, JSON.parse(JSON.stringify(game.snapshot()))))).toBe(checksumOf(game));
});
