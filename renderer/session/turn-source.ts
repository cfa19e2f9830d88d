import type { ReadonlySignal } from '@preact/signals';
import type { GameDefinition } from '../../core/play/definition.ts';
import type { CommandOf, Game, RefusalOf } from '../../core/play/game.ts';
import type { Playback } from '../../core/play/playback.ts';
import type { Recorder } from '../../core/play/recorder.ts';
import { seatOf, type About } from '../../core/play/recording.ts';
import { partnerFor, takeTurns, type Players } from '../../core/play/simulate.ts';

/** Called with null once a command has been carried out, or with why it was not. */
export type OnAnswer<G extends Game> = (refusal: RefusalOf<G> | null) => void;

/** Where a session's turns come from. A turn is one tick, with the commands that every seat gave before it. */
export interface TurnSource<G extends Game> {
  readonly game: G;
  readonly about: About;
  /** False while the next turn has not arrived. The game then waits. */
  readonly isTurnReady: boolean;
  /** Set by a source whose time is kept elsewhere: how fast to run its clock, whatever the session's own speed and pause. */
  readonly clockSpeed?: ReadonlySignal<number>;
  /** The commands that have been submitted and not yet answered. */
  readonly pending?: readonly CommandOf<G>[];
  /** Whether the person at this window only looks on from a seat. Absent is no. */
  isOnlyWatched?(seat: number): boolean;
  playTurn(): void;
  /** Every command is answered once and in order, either before this returns or in a later turn. */
  submit(seat: number, command: CommandOf<G>, onAnswer?: OnAnswer<G>): void;
}

/** A game on this machine. Commands take effect at once, in a pause too. */
export class LocalSource<G extends Game> implements TurnSource<G> {
  readonly isTurnReady = true;
  readonly game: G;
  readonly about: About;
  private computerPlayers: Players<G> | undefined;

  constructor(
    private readonly definition: Pick<GameDefinition<G>, 'player' | 'partner'>,
    readonly recorder: Recorder<G>,
  ) {
    this.game = recorder.game;
    this.about = recorder.about;
  }

  playTurn(): void {
    this.computerPlayers ??= this.otherPlayers();
    if (!this.game.isOver) takeTurns(this.computerPlayers, this.recorder);
    this.recorder.step();
  }

  submit(seat: number, command: CommandOf<G>, onAnswer?: OnAnswer<G>): void {
    const refusal = this.recorder.apply(seat, command);
    onAnswer?.(refusal);
  }

  /** In a network match that was taken over from its replay, these include the other people's seats. */
  private otherPlayers(): Players<G> {
    const others = [...this.game.seats.keys()].filter((seat) => seat !== seatOf(this.about));
    return new Map(others.map((seat) => [seat, partnerFor(this.definition, this.game, seat)]));
  }
}

/** A recording being watched. It holds every seat's commands, and takes no more. */
export class ReplaySource<G extends Game> implements TurnSource<G> {
  readonly isTurnReady = true;
  readonly about: About;

  constructor(readonly playback: Playback<G>) {
    this.about = playback.recording.about;
  }

  get game(): G {
    return this.playback.game;
  }

  isOnlyWatched(): boolean {
    return true;
  }

  playTurn(): void {
    this.playback.step();
  }

  submit(_seat: number, _command: CommandOf<G>, onAnswer?: OnAnswer<G>): void {
    onAnswer?.(this.playback.apply());
  }
}
