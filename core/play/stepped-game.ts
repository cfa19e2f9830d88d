import { klona } from 'klona/json';
import * as v from 'valibot';
import type { CommonRefusal, Game, Outcome } from './game.ts';
import type { Schema } from './schema.ts';

/** The part of `Game` that is the same in all of them: the setup, the state, checking commands, and queueing events. */
export abstract class SteppedGame<Setup, State extends { tick: number }, Command, Event, Refusal, Stored = State> {
  abstract readonly seats: Game['seats'];
  abstract readonly commandSchema: Schema<Command>;
  private events: Event[] = [];

  constructor(
    readonly setup: Setup,
    readonly state: State,
  ) {}

  get tick(): number {
    return this.state.tick;
  }

  apply(seat: number, command: Command): Refusal | CommonRefusal | null {
    if (!Number.isInteger(seat) || !this.seats[seat]) return { code: 'noSuchSeat' };
    const { success, output } = v.safeParse(this.commandSchema, command);
    return success ? this.execute(seat, output) : { code: 'invalidCommand' };
  }

  /** The seat exists, and the command is a checked copy. */
  protected abstract execute(seat: number, command: Command): Refusal | CommonRefusal | null;

  /** A game whose state is not plain JSON has a `Stored` type of its own, and overrides this. */
  snapshot(): Stored {
    return klona<unknown>(this.state) as Stored;
  }

  emit(event: Event): void {
    this.events.push(event);
  }

  takeEvents(): Event[] {
    const { events } = this;
    this.events = [];
    return events;
  }
}

/** A game with one seat, whose outcome is the game's. */
export abstract class SinglePlayerGame<
  Setup,
  State extends { tick: number; outcome: Outcome },
  Command,
  Event,
  Refusal = never,
> extends SteppedGame<Setup, State, Command, Event, Refusal> {
  readonly seats = [{ isComputer: false }];

  get isOver(): boolean {
    return this.state.outcome !== 'playing';
  }

  outcomeFor(_seat: number): Outcome {
    return this.state.outcome;
  }

  protected execute(_seat: number, command: Command): Refusal | CommonRefusal | null {
    return this.isOver ? { code: 'gameOver' } : this.play(command);
  }

  /** The game is not over. */
  protected abstract play(command: Command): Refusal | null;
}
