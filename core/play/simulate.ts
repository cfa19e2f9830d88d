import type { GameDefinition, PlayerName } from './definition.ts';
import { FIRST_SEAT, type CommandOf, type EventOf, type Game, type GameRunner, type Player } from './game.ts';

/** About seven hours of tower defence. */
export const TICK_BUDGET = 500_000;

/** Computer players by seat. */
export type Players<G extends Game> = ReadonlyMap<number, Player<CommandOf<G>>>;

/** A player for each seat that the computer plays. With `standIn`, also for the seats that are meant for people. */
export function playersFor<G extends Game>(
  definition: Pick<GameDefinition<G>, 'player'>,
  game: G,
  standIn?: PlayerName,
): Players<G> {
  return new Map(
    game.seats.flatMap(({ isComputer }, seat) => {
      const name = isComputer ? 'auto' : standIn;
      return name ? [[seat, definition.player(game, seat, name)] as const] : [];
    }),
  );
}

/** The computer player of a seat in a game that people are playing. */
export function partnerFor<G extends Game>(
  definition: Pick<GameDefinition<G>, 'player' | 'partner'>,
  game: G,
  seat: number,
): Player<CommandOf<G>> {
  return definition.partner?.(game, seat) ?? definition.player(game, seat, 'auto');
}

/** Each player sees what those before it have done. */
export function takeTurns<G extends Game>(players: Players<G>, runner: GameRunner<G>): void {
  for (const [seat, player] of players) for (const command of player()) runner.apply(seat, command);
}

export interface SimulationOptions<G extends Game> {
  /** Who plays the seats that are meant for people. */
  player?: PlayerName;
  /** Stop after this many waves, rounds or levels, playing on past a win if need be. */
  waves?: number;
  ticks?: number;
  onEvent?: (event: EventOf<G>) => void;
  /** What the commands and ticks go through, such as a recorder. */
  runner?: GameRunner<G>;
}

/** Plays a game without a screen. */
export function simulate<G extends Game>(
  definition: Pick<GameDefinition<G>, 'player' | 'playOn'>,
  game: G,
  { player = 'auto', waves, ticks = TICK_BUDGET, onEvent, runner = game as GameRunner<G> }: SimulationOptions<G> = {},
): G {
  const players = playersFor(definition, game, player);
  while (game.tick < ticks) {
    if (game.isOver && waves !== undefined && definition.playOn) runner.apply(FIRST_SEAT, definition.playOn);
    if (game.isOver || game.stagesCleared >= (waves ?? Infinity)) break;
    takeTurns(players, runner);
    runner.step();
    for (const event of game.takeEvents()) onEvent?.(event);
  }
  return game;
}
