import { batch, effect, signal, type ReadonlySignal, type Signal } from '@preact/signals';
import type { GameDefinition } from '../../core/play/definition.ts';
import type { CommandOf, EventOf, Game, Player, RefusalOf } from '../../core/play/game.ts';
import type { Playback } from '../../core/play/playback.ts';
import type { Recorder } from '../../core/play/recorder.ts';
import { seatOf, type About } from '../../core/play/recording.ts';
import { isCovered } from '../ui/covered.ts';
import type { Autosaver } from './autosaver.ts';
import { startBackgroundTimer } from './background-timer.ts';
import { GameClock } from './clock.ts';
import type { Seek } from './seek.ts';
import { LocalSource, ReplaySource, type TurnSource } from './turn-source.ts';

export const SPEEDS = [1, 2, 4, 8] as const;

const HUD_INTERVAL_MS = 100;

/** The part of a game's `GameUi` that a session needs. */
export interface SessionRules<G extends Game> {
  definition: Pick<GameDefinition<G>, 'create' | 'player' | 'partner'>;
  describeRefusal(refusal: RefusalOf<G>): string;
  /** False for a command that is sent without the player's having played, such as the aim of a passing mouse. */
  isPlayerMove?(command: CommandOf<G>): boolean;
}

/** One running game: its clock, the source of its turns, and the seat of the person at this window. */
export class Session<G extends Game> {
  readonly speed = signal<number>(1);
  readonly paused = signal(false);
  /** The machine cannot keep up with the chosen speed. */
  readonly lagging: ReadonlySignal<boolean>;
  /** Set during a seek or a rewind. The game waits meanwhile. */
  readonly seeking = signal<Seek | undefined>(undefined);
  /** Rises with each seek, rewind or other jump in time, after which running effects are out of place. */
  readonly jumps = signal(0);
  private readonly clock: GameClock;
  private readonly current: Signal<{ source: TurnSource<G>; autosaver: Autosaver<G> | undefined }>;
  /** Rises when the state has changed: for each answer to `send`, and otherwise a few times a second at most. */
  private readonly revision = signal(0);
  private readonly inputs = new Set<Player<CommandOf<G>>>();
  private readonly listeners = new Set<(event: EventOf<G>) => void>();
  /** Ticks that have passed since the game ended; explosions still fade when the rules have stopped. */
  private ticksAfterEnd = 0;
  private shown = { at: 0, tick: 0 };

  /** Without an `autosaver`, nothing of the game is stored. */
  constructor(
    readonly rules: SessionRules<G>,
    source: TurnSource<G>,
    readonly seat = seatOf(source.about),
    autosaver?: Autosaver<G>,
  ) {
    this.current = signal({ source, autosaver });
    this.clock = new GameClock(source.game.tickMs, { tick: () => this.tick(), afterTicks: () => this.refreshHud() });
    this.lagging = this.clock.lagging;
  }

  get game(): G {
    return this.current.peek().source.game;
  }

  get source(): TurnSource<G> {
    return this.current.value.source;
  }

  get autosaver(): Autosaver<G> | undefined {
    return this.current.value.autosaver;
  }

  get about(): About {
    return this.source.about;
  }

  /** Set while a replay is being watched. */
  get playback(): Playback<G> | undefined {
    return this.source instanceof ReplaySource ? (this.source as ReplaySource<G>).playback : undefined;
  }

  /** In a replay, or in another's seat of a network match, where no command is taken. */
  get isWatching(): boolean {
    return this.source.isOnlyWatched?.(this.seat) ?? false;
  }

  /** Set while a game is being played on this machine. */
  get recorder(): Recorder<G> | undefined {
    return this.source instanceof LocalSource ? (this.source as LocalSource<G>).recorder : undefined;
  }

  /** This seat's commands that have been sent and have not taken effect yet. */
  get pending(): readonly CommandOf<G>[] {
    return this.current.peek().source.pending ?? [];
  }

  /** Whether there is an unfinished game that a restart would leave behind. */
  get hasProgress(): boolean {
    return !this.game.isOver && (this.autosaver?.hasProgress ?? false);
  }

  /** The time to draw, in ticks. */
  get time(): number {
    return this.game.tick + this.ticksAfterEnd + this.clock.fraction;
  }

  /** How far to draw moving things from where they were before the last tick to where they are. */
  get blend(): number {
    return this.ticksAfterEnd > 0 ? 1 : this.clock.fraction;
  }

  /** Starts the clock. Returns a function that stops it. */
  start(): () => void {
    const stopFollowing = effect(() =>
      this.clock.run(this.source.clockSpeed?.value ?? (this.paused.value || isCovered.value ? 0 : this.speed.value)),
    );
    const stopBackgroundTimer = startBackgroundTimer(() => this.clock.update());
    return () => {
      stopFollowing();
      stopBackgroundTimer();
      this.clock.stop();
      this.stopSeeking();
    };
  }

  /** A replay stays where the seek has got to, and a rewind is dropped. */
  stopSeeking(): void {
    this.seeking.peek()?.cancel();
    this.seeking.value = undefined;
  }

  /** The game, for a component that is to be drawn again as it changes. */
  watch(): G {
    // oxlint-disable-next-line no-unused-expressions -- reading a signal is what subscribes to it
    this.revision.value;
    return this.game;
  }

  /** Returns a function that removes the listener. */
  listen(listener: (event: EventOf<G>) => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  /** Asks `input` for this seat's commands before each tick, as for held keys. Returns a function that removes it. */
  addInput(input: Player<CommandOf<G>>): () => void {
    this.inputs.add(input);
    return () => this.inputs.delete(input);
  }

  /** Gives a command for this seat. The answer, which may come at once or later, is null or the worded refusal. */
  send(command: CommandOf<G>, onAnswer?: (refusal: string | null) => void): void {
    this.source.submit(this.seat, command, (refusal) => {
      this.refresh();
      onAnswer?.(refusal && this.rules.describeRefusal(refusal));
    });
    if (this.pending.length > 0) this.revision.value++;
  }

  /** Shows what has changed between two ticks. */
  refresh(): void {
    this.dispatchEvents();
    this.revision.value++;
  }

  /** Carries on from another moment or another game, as after a seek or a rewind. */
  switchTo(source: TurnSource<G>, autosaver?: Autosaver<G>): void {
    this.ticksAfterEnd = 0;
    batch(() => {
      this.current.value = { source, autosaver };
      this.jumps.value++;
      this.revision.value++;
    });
  }

  private tick(): boolean {
    const { source } = this;
    if (!source.isTurnReady || this.seeking.peek()) return false;
    const { tick, isOver } = source.game;
    if (!isOver && !this.playback)
      for (const input of this.inputs) for (const command of input()) source.submit(this.seat, command);
    source.playTurn();
    this.ticksAfterEnd = source.game.tick === tick ? this.ticksAfterEnd + 1 : 0;
    // The last commands of a replay may change the game without a tick.
    if (this.ticksAfterEnd === 1) this.revision.value++;
    this.dispatchEvents();
    return true;
  }

  private refreshHud(): void {
    const [at, { tick }] = [performance.now(), this.game];
    if (tick === this.shown.tick || at - this.shown.at < HUD_INTERVAL_MS) return;
    this.shown = { at, tick };
    this.revision.value++;
  }

  private dispatchEvents(): void {
    for (const event of this.game.takeEvents()) for (const listener of this.listeners) listener(event);
  }
}
