import { signal } from '@preact/signals';

/** After a longer stall the game carries on from where it was; it does not race to catch up. */
const LONGEST_CATCH_UP_MS = 250;
/** Ticks may take this long at a stretch. The rest are dropped, so the game slows down and input still answers. */
const TICK_BUDGET_MS = 24;
/** The time left for drawing and input after ticks have used up their budget. */
const REST_MS = 16;
/** How often to look for a turn that is late. */
const POLL_MS = 4;
/** The player is told when less than this share of the ticks due in a sample were played. One stall is not enough. */
const [LAGGING_SHARE, PACE_SAMPLE_MS, LONGEST_STALL_MS] = [0.75, 2000, 500];

export interface ClockTarget {
  /** Plays one tick. Returns false, having done nothing, if the tick has to wait. */
  tick(): boolean;
  /** Called whenever the clock has woken, in a pause too. */
  afterTicks(): void;
}

/** A fixed-timestep loop that runs on timers, apart from drawing. Fast-forward is more ticks, never longer ones. */
export class GameClock {
  /** The machine cannot keep up with the speed. */
  readonly lagging = signal(false);
  private speed = 0;
  /** Game time that has passed and is not yet played, as of `updatedAt`. */
  private owedMs = 0;
  private updatedAt = 0;
  private timer: ReturnType<typeof setTimeout> | undefined;
  /** The ticks that were due, and those played, since the pace was last judged. */
  private pace = { ms: 0, due: 0, played: 0 };

  constructor(
    private readonly tickMs: number,
    private readonly target: ClockTarget,
  ) {}

  /** How far this instant is between the last tick and the next, from 0 to 1. */
  get fraction(): number {
    return Math.min(1, (this.owedMs + (performance.now() - this.updatedAt) * this.speed) / this.tickMs);
  }

  /** Starts the clock, or changes its speed. A speed of 0 is a pause. */
  run(speed: number): void {
    this.accumulate();
    this.speed = speed;
    this.schedule(this.msToNextTick());
  }

  stop(): void {
    this.run(0);
    clearTimeout(this.timer);
    this.timer = undefined;
  }

  /** Plays the ticks that are due. The clock's own timer calls it, and an extra call does no harm. */
  update(): void {
    if (this.timer === undefined) return;
    // The delay that holds if a tick throws.
    let delayMs = REST_MS;
    try {
      this.accumulate();
      delayMs = this.playDueTicks();
      this.judgePace();
      this.target.afterTicks();
    } finally {
      if (this.timer !== undefined) this.schedule(delayMs);
    }
  }

  private accumulate(): void {
    const now = performance.now();
    const elapsedMs = this.speed > 0 ? Math.min(now - this.updatedAt, LONGEST_STALL_MS) : 0;
    this.updatedAt = now;
    this.owedMs += Math.min(elapsedMs, LONGEST_CATCH_UP_MS) * this.speed;
    this.pace.ms += elapsedMs;
    this.pace.due += (elapsedMs * this.speed) / this.tickMs;
  }

  /** Returns how long to sleep. */
  private playDueTicks(): number {
    while (this.speed > 0 && this.owedMs >= this.tickMs) {
      this.owedMs -= this.tickMs;
      if (!this.target.tick()) {
        // Waiting is no fault of the machine's, and is not made up for afterwards.
        this.owedMs = this.tickMs;
        this.pace = { ms: 0, due: 0, played: 0 };
        return POLL_MS;
      }
      this.pace.played++;
      if (performance.now() - this.updatedAt >= TICK_BUDGET_MS) {
        this.owedMs %= this.tickMs;
        return REST_MS;
      }
    }
    return this.msToNextTick();
  }

  private msToNextTick(): number {
    return this.speed > 0 ? ((1 - this.fraction) * this.tickMs) / this.speed : this.tickMs;
  }

  private judgePace(): void {
    const { ms, due, played } = this.pace;
    if (ms < PACE_SAMPLE_MS) return;
    this.lagging.value = played < due * LAGGING_SHARE;
    this.pace = { ms: 0, due: 0, played: 0 };
  }

  private schedule(delayMs: number): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.update(), Math.max(1, Math.ceil(delayMs)));
  }
}
