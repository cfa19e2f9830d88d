import type { Rate } from './limits.ts';

/** Holds something to a rate. The time is passed in, in milliseconds, since the core has no clock. */
export class TokenBucket {
  private tokens: number;
  private filledAt: number | undefined;

  constructor(
    private readonly rate: Rate,
    private readonly speed = 1,
  ) {
    this.tokens = rate.burst;
  }

  /** Takes nothing, and returns false, if there is not enough. */
  take(now: number, amount = 1): boolean {
    const seconds = (now - (this.filledAt ?? now)) / 1000;
    this.tokens = Math.min(this.rate.burst, this.tokens + seconds * this.rate.perSecond * this.speed);
    this.filledAt = now;
    if (amount > this.tokens) return false;
    this.tokens -= amount;
    return true;
  }
}
