import type { RecordEntry } from './records.ts';
import type { Schema } from './schema.ts';

export type Outcome = 'playing' | 'won' | 'lost';

export const COMMON_REFUSAL_CODES = [
  'invalidCommand',
  'noSuchSeat',
  'gameOver',
  'replay',
  'tooFast',
  'offline',
] as const;

/** Why a command changed nothing: a code with parameters, which the renderer words. Any game may give these. */
export type CommonRefusal = { code: (typeof COMMON_REFUSAL_CODES)[number] };

/** What a run puts on record. */
export type Achievement = Pick<RecordEntry, 'reached' | 'medal' | 'score'>;

/** The seat of whoever plays alone. The results of `simulate` are this seat's. */
export const FIRST_SEAT = 0;

/**
 * What every game gives the session, the simulator and the save system.
 * Commands go in between ticks; the same setup, state and commands always give the same next state.
 */
export interface Game<State = unknown, Command = unknown, Event = unknown, Refusal = { code: string }> {
  /** Plain JSON data that stays the same through the game: its rules, its map and its seed. */
  readonly setup: { seed: number };
  /** All that changes during play. */
  readonly state: State;
  /** One for each player. A seat is named by its index. */
  readonly seats: readonly { isComputer: boolean }[];
  readonly commandSchema: Schema<Command>;
  readonly tickMs: number;
  readonly tick: number;
  readonly isOver: boolean;
  /** The wave, round or turn. Each new one is saved, and can be gone back to. */
  readonly stage: { unit: string; number: number };
  /** The waves, rounds or levels that are over. */
  readonly stagesCleared: number;
  /** A seat may have lost while the others play on. */
  outcomeFor(seat: number): Outcome;
  /** Higher is better play. */
  scoreFor(seat: number): number;
  /** Null while there is nothing to put on record. */
  achievementFor(seat: number): Achievement | null;
  /** Carries out a command and returns null, or changes nothing. The caller vouches for the seat, not for the command. */
  apply(seat: number, command: Command): Refusal | CommonRefusal | null;
  step(): void;
  /** A copy of the state as plain JSON data, from which the game's definition can carry on. */
  snapshot(): unknown;
  /** What happened since the last call. Events are for show: nothing in the state depends on them. */
  takeEvents(): Event[];
}

export type CommandOf<G extends Game> = Parameters<G['apply']>[1];
export type RefusalOf<G extends Game> = NonNullable<ReturnType<G['apply']>> | CommonRefusal;
export type SnapshotOf<G extends Game> = ReturnType<G['snapshot']>;
export type EventOf<G extends Game> = ReturnType<G['takeEvents']>[number];

/** Whatever moves a game on: the game itself, a recorder round it, or a playback. */
export interface GameRunner<G extends Game> {
  apply(seat: number, command: CommandOf<G>): RefusalOf<G> | null;
  step(): void;
}

/** A computer player of one seat. Asked before each tick, it gives the commands that a person could. */
export type Player<Command> = () => Iterable<Command>;
