import type { Outcome } from './game.ts';

/** The part of `Game` that is the same in all of them: the setup, the state, and the events waiting to be taken. */
export abstract class SteppedGame<Setup, State extends { tick: number; outcome: Outcome }, Event> {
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

  emit(event: Event): void {
    this.events.push(event);
  }

  takeEvents(): Event[] {
    const { events } = this;
    this.events = [];
    return events;
  }
}
