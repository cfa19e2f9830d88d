import type { Outcome } from './game.ts';

/** The part of `Game` that is the same in all of them: the setup, the state, and the events waiting to be taken. */
export abstract class SteppedGame<Setup, State extends { tick: number; outcome: Outcome }, Event, Stored = State> {
  private events: Event[] = [];

  constructor(
    readonly setup: Setup,
    readonly state: State,
  ) {}

  get tick(): number {
    return this.state.tick;
  }

  get outcome(): Outcome {
    return this.state.outcome;
  }

  /** A game whose state is not plain JSON has a `Stored` type of its own, and overrides this. */
  snapshot(): Stored {
    return structuredClone<unknown>(this.state) as Stored;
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
