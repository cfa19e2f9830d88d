import type { Player } from '../../../play/game.ts';
import type { Defence } from '../defence.ts';
import type { DefenceCommand } from '../messages.ts';
import { warPlayer } from './war-player.ts';
import { idlePlayer, wavePlayer } from './wave-player.ts';

function together(players: Player<DefenceCommand>[]): Player<DefenceCommand> {
  return function* () {
    for (const player of players) yield* player();
  };
}

/** The computer players of every board from `first` on. */
export function computerSeats(game: Defence, first = 1): Player<DefenceCommand> {
  const { war } = game.setup.rules;
  return together(war ? game.fields.slice(first).map(({ index }) => warPlayer(game, index, war)) : []);
}

/** Everyone in a simulated game, by who sits at the first board. */
export const PLAYERS = {
  auto: (game: Defence) => (game.setup.rules.war ? computerSeats(game, 0) : wavePlayer(game)),
  none: (game: Defence) => (game.setup.rules.war ? computerSeats(game) : idlePlayer(game)),
};
