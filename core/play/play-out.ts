import type { CommandOf, Game, GameRunner, Player } from './game.ts';

/** Lets a player play without a screen, until the game ends or `stops` says so. */
export function playOut<G extends Game>(
  game: G,
  player: Player<CommandOf<G>>,
  stops: () => boolean,
  runner: GameRunner<G> = game,
): void {
  while (game.outcome === 'playing' && !stops()) {
    for (const command of player()) runner.apply(command);
    runner.step();
    game.takeEvents();
  }
}
