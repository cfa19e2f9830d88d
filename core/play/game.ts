import type { Schema } from './schema.ts';

export type Outcome = 'playing' | 'won' | 'lost';

/**
 * What every game gives the loop, the simulator and the save system.
 * Commands go in between ticks; the same setup, state and commands always give the same next state.
 */
export interface Game<State = unknown, Command = unknown, Event = unknown> {
  /** Plain JSON data that stays the same through the game: its rules, its map and its seed. */
  readonly setup: { seed: number };
  /** All that changes during play. Its hash is that of its JSON. */
  readonly state: State;
  readonly tickMs: number;
  readonly tick: number;
  readonly outcome: Outcome;
  /** Higher is better play. */
  readonly score: number;
  /** The wave, round or turn. Each new one is saved, and can be gone back to. */
  readonly stage: { unit: string; number: number };
  /** Carries out a command and returns null, or changes nothing and returns the reason, worded for the player. */
  apply(command: Command): string | null;
  step(): void;
  /** A copy of the state as plain JSON data, from which the game's engine can carry on. */
  snapshot(): unknown;
  /** What happened since the last call. Events are for show: nothing in the state depends on them. */
  takeEvents(): Event[];
}

export type CommandOf<G extends Game> = Parameters<G['apply']>[0];
export type SnapshotOf<G extends Game> = ReturnType<G['snapshot']>;
export type EventOf<G extends Game> = ReturnType<G['takeEvents']>[number];

/**
 * The limits that some stored parts set on others, such as an index and its list. Each is asked only of parts that have
 * passed their own schemas.
 */
export interface Consistency<G extends Game> {
  setup?(setup: G['setup']): Schema;
  state(setup: G['setup'], state: SnapshotOf<G>): Schema;
  command?(setup: G['setup']): Schema;
}

/** How to check the stored parts of a game, and to make a game of them again. */
export interface Engine<G extends Game = Game> {
  setup: Schema<G['setup']>;
  state: Schema<SnapshotOf<G>>;
  command: Schema<CommandOf<G>>;
  consistency: Consistency<G>;
  create(setup: G['setup'], state?: SnapshotOf<G>): G;
  /** What `simulate` and `replay` print of a game, besides outcome, ticks, score and hash. */
  details(game: G): object;
}

/** Whatever moves a game on: the game itself, a recorder round it, or a playback. */
export interface GameRunner<G extends Game> {
  apply(command: CommandOf<G>): string | null;
  step(): void;
}

/** A computer player. Asked before each tick, it gives the commands that a person could. */
export type Player<Command> = () => Iterable<Command>;
