import { signal } from '@preact/signals';
import type { CommandOf, Driver, EventOf, Game, Player } from '../../core/play/game.ts';
import { TickClock } from '../../core/play/tick-clock.ts';

export const SPEEDS = [1, 2, 4, 8] as const;

/** The rules may take this much of a frame. Past it the game slows down, and input still answers. */
const RULES_BUDGET_MS = 24;
const HUD_INTERVAL_MS = 100;

/** A recorder or a playback; or the game itself, where nothing is to be kept. */
export type Driven<G extends Game> = Driver<G> & { game: G };

/** A game being played in real time. */
export class Match<G extends Game> {
  readonly speed = signal<number>(1);
  readonly paused = signal(false);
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
  send(command: CommandOf<G>): string | null {
    const refusal = this.driver.apply(command);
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
        return performance.now() - started < RULES_BUDGET_MS;
      });
    }
    if (this.game.tick === this.shownTick || started - this.shownAt < HUD_INTERVAL_MS) return;
    [this.shownAt, this.shownTick] = [started, this.game.tick];
    this.revision.value++;
  }

  private step(): void {
    const { tick } = this.game;
    for (const player of this.game.outcome === 'playing' ? this.players : [])
      for (const command of player()) this.driver.apply(command);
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
