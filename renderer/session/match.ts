import { signal } from '@preact/signals';
import {
  FIRST_SEAT,
  type CommandOf,
  type EventOf,
  type Game,
  type GameRunner,
  type Player,
  type RefusalOf,
} from '../../core/play/game.ts';
import { TickClock } from '../../core/play/tick-clock.ts';

export const SPEEDS = [1, 2, 4, 8] as const;

/** The rules may take this much of a frame. Past it the game slows down, and input still answers. */
const RULES_BUDGET_MS = 24;
const HUD_INTERVAL_MS = 100;
/** The player is told when less than this share of the ticks due in a sample were played. One stall is not enough. */
const [LAGGING_SHARE, PACE_SAMPLE_MS, LONGEST_STALL_MS] = [0.75, 2000, 500];

/** A recorder or a playback; or the game itself, where nothing is to be kept. */
export type Driven<G extends Game> = GameRunner<G> & { game: G };

/** A game being played in real time. */
export class Match<G extends Game> {
  /** Whose commands `send` gives, and whose view is shown. */
  readonly seat = FIRST_SEAT;
  readonly speed = signal<number>(1);
  readonly paused = signal(false);
  /** The machine cannot keep up with the chosen speed. */
  readonly lagging = signal(false);
  /** Rises when the state has changed, a few times a second at most. */
  private readonly revision = signal(0);
  /** Asked for commands before each tick. */
  readonly players = new Set<Player<CommandOf<G>>>();
  private readonly listeners = new Set<(event: EventOf<G>) => void>();
  private readonly clock: TickClock;
  /** Ticks that have passed since the game ended; explosions still fade when the rules have stopped. */
  private ticksAfterEnd = 0;
  private shownAt = 0;
  private shownTick = 0;
  /** The ticks that were due, and those played, since the pace was last judged. */
  private pace = { ms: 0, due: 0, played: 0 };

  constructor(public driver: Driven<G>) {
    this.clock = new TickClock(driver.game.tickMs);
  }

  get game(): G {
    return this.driver.game;
  }

  /** The view's clock, in ticks. */
  get time(): number {
    return this.game.tick + this.ticksAfterEnd + this.clock.fraction;
  }

  /** How far to draw moving things from where they were before the last tick to where they are. */
  get blend(): number {
    return this.ticksAfterEnd > 0 ? 1 : this.clock.fraction;
  }

  /** The game, for a component that is to be drawn again as it changes. */
  watch(): G {
    // oxlint-disable-next-line no-unused-expressions -- reading a signal is what subscribes to it
    this.revision.value;
    return this.game;
  }

  listen(listener: (event: EventOf<G>) => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  /** Takes effect at once, in a pause too. Returns the reason if it is refused. */
  send(command: CommandOf<G>): RefusalOf<G> | null {
    const refusal = this.driver.apply(this.seat, command);
    this.dispatch();
    this.revision.value++;
    return refusal;
  }

  /** Carries on with another game in place of this one. */
  replace(driver: Driven<G>): void {
    this.driver = driver;
    this.ticksAfterEnd = 0;
    this.revision.value++;
  }

  advance(elapsedMs: number): void {
    const started = performance.now();
    if (!this.paused.peek()) {
      this.clock.advance(elapsedMs, this.speed.peek(), () => {
        this.step();
        this.pace.played++;
        return performance.now() - started < RULES_BUDGET_MS;
      });
      this.judgePace(elapsedMs);
    }
    if (this.game.tick === this.shownTick || started - this.shownAt < HUD_INTERVAL_MS) return;
    [this.shownAt, this.shownTick] = [started, this.game.tick];
    this.revision.value++;
  }

  private judgePace(elapsedMs: number): void {
    const { pace } = this;
    const counted = Math.min(elapsedMs, LONGEST_STALL_MS);
    pace.ms += counted;
    pace.due += (counted * this.speed.peek()) / this.game.tickMs;
    if (pace.ms < PACE_SAMPLE_MS) return;
    this.lagging.value = pace.played < pace.due * LAGGING_SHARE;
    this.pace = { ms: 0, due: 0, played: 0 };
  }

  private step(): void {
    const { tick } = this.game;
    for (const player of this.game.isOver ? [] : this.players)
      for (const command of player()) this.driver.apply(this.seat, command);
    this.driver.step();
    this.ticksAfterEnd = this.game.tick === tick ? this.ticksAfterEnd + 1 : 0;
    // The last commands of a replay may change the game without a tick.
    if (this.ticksAfterEnd === 1) this.revision.value++;
    this.dispatch();
  }

  private dispatch(): void {
    for (const event of this.game.takeEvents()) for (const listener of this.listeners) listener(event);
  }
}
