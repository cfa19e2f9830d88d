import { expect, test } from 'vitest';
import { battleOf } from '../../../tests/support/runes.ts';
import { RunesController } from './controller.ts';

function cellsVisited(...points) {
  const [game, moves] = [battleOf(), []];
  const controller = new RunesController({
    game,
    send: (command, onAnswer) => (moves.push(command.cell), onAnswer(game.apply(0, command))),
  });
  const [first, ...rest] = points.map(([x, y]) => ({ x, y }));
  controller.press(first);
  for (const point of rest) controller.drag(point);
  return moves;
}

test('a fast drag skips no cell, even when it leaves the board', () => {
  expect(cellsVisited([0.5, 0.5], [9, 0.5], [9, 9])).toEqual([0, 1, 2, 3, 4, 5, 11, 17, 23, 29]);
});

test('a drag through a corner, a little off, is a diagonal', () => {
  expect(cellsVisited([0.5, 0.5], [2.6, 2.45])).toEqual([0, 7, 14]);
});

test('a drag goes the same way when its commands are answered only after it', () => {
  const [game, waiting] = [battleOf(), []];
  const controller = new RunesController({ game, send: (...sent) => waiting.push(sent) });
  controller.press({ x: 0.5, y: 0.5 });
  controller.drag({ x: 3.5, y: 0.5 });
  expect(waiting.map(([command]) => [command.cell, game.apply(0, command)])).toEqual(
    [0, 1, 2, 3].map((cell) => [cell, null]),
  );
});
