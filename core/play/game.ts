export type Outcome = 'playing' | 'won' | 'lost';

/**
 * What every game gives the loop, the simulator and the save system.
 * Commands go in between ticks; the same state and commands always give the same next state.
 */
export interface Game<State = unknown, Command = unknown, Event = unknown> {
  /** Plain JSON data. It is all that changes during play, so a copy of it is a complete snapshot. */
  readonly state: State;
  readonly tickMs: number;
  readonly tick: number;
  readonly outcome: Outcome;
  /** Higher is better play. */
  readonly score: number;
  /** Carries out a command and returns null, or changes nothing and returns the reason, worded for the player. */
  apply(command: Command): string | null;
  step(): void;
  /** What happened since the last call. Events are for show: nothing in the state depends on them. */
  takeEvents(): Event[];
}

/** A computer player. Asked before each tick, it gives the commands that a person could. */
export type Player<Command> = () => Iterable<Command>;
