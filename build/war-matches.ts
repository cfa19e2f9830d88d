import { elementAt } from '../core/element-at.ts';
import { Defence } from '../core/games/defence/defence.ts';
import type { Sending } from '../core/games/defence/rules/choices.ts';
import { warsRules } from '../core/games/defence/rules/grid-games.ts';
import { takeTurns } from '../core/play/simulate.ts';
import type { Variant } from '../core/content.ts';
import { stylesFor } from './war-styles.ts';

export interface Table {
  /** The name of a style for each seat. */
  seats: readonly string[];
  sending?: Sending;
  /** Whether the seats think in the opposite order. */
  swapped?: boolean;
}

export interface Match {
  /** By seat. Nobody wins when the last lives go in one tick. */
  won: boolean[];
  rounds: number;
  inOvertime: boolean;
  /** The mean over the seats, at the end of a round or of the match. */
  livesAfter: (round: number) => number;
}

/** Plays a match of Tower Wars to its end. The seeds take the grid maps in turn. */
export function playMatch({ config, maps }: Variant, { seats, sending = 'all', swapped }: Table, seed: number): Match {
  const known = stylesFor(config);
  const styles = seats.map((name) => {
    const style = known[name];
    if (!style) throw new Error(`A seat is one of ${Object.keys(known).join(', ')}.`);
    return style;
  });
  const rules = warsRules(config, { opponents: seats.length - 1, level: 'hard', sending });
  const { war } = rules;
  if (!war || seats.length < 2 || seats.length > 4 || rules.seats.length !== seats.length)
    throw new Error('A match has two to four seats, and four with team sending.');
  war.skills = styles.map(({ skill }) => skill);
  // With a person at the table, a match ends when they are out.
  for (const seat of rules.seats) seat.isComputer = true;

  const gridMaps = maps.filter(({ map }) => map.pace === 'steps');
  const game = new Defence({ rules, map: elementAt(gridMaps, seed % gridMaps.length).map, seed });
  const order = swapped ? game.seats.toReversed() : game.seats;
  const players = new Map(
    order.map((seat, phase) => [seat.index, elementAt(styles, seat.index).player(war, seat, seed, phase)]),
  );
  while (!game.isOver) {
    takeTurns(players, game);
    game.step();
    game.takeEvents();
  }
  return {
    won: game.seats.map(({ index }) => game.outcomeFor(index) === 'won'),
    rounds: game.state.wave,
    inOvertime: game.state.wave > war.overtimeRound,
    livesAfter: (round) =>
      game.seats.reduce((sum, { tally, board }) => sum + (tally.waves[round - 1] ?? board).lives, 0) / seats.length,
  };
}
