import type { Failure } from './failures.ts';
import { RATES } from './limits.ts';
import { OrderBook } from './order-book.ts';
import type { MemberView, Pace, ServerMessage } from './protocol.ts';
import { TokenBucket } from './token-bucket.ts';

/** A player who is this far behind, ping included, or has been silent for this long, is shown as lagging. */
const [LAGGING_DELAY_MS, LAGGING_SILENCE_MS] = [1000, 2500];
/** The computer stands in for a player who has been gone, hidden or too far behind for this long. */
export const STAND_IN_MS = 5000;

export const USUAL_PACE: Pace = { speed: 1, isPaused: false };

/** One person in a room, as the server knows them. A member outlasts its connections. */
export class Member {
  seat: number | null = null;
  isReady = false;
  pace = USUAL_PACE;
  isConnected = true;
  /** When its connection went down, or the match ended while it was down. */
  droppedAt = 0;
  /** It will not reconnect by itself. It is kept for its seat, until the match ends. */
  hasLeft = false;
  pingMs: number | null = null;
  /** Set when the room wants this member's connection closed. */
  dismissal: Failure | undefined;
  readonly chatRate = new TokenBucket(RATES.chat);
  readonly snapshotRate = new TokenBucket(RATES.snapshots);
  readonly orderRate: TokenBucket;
  readonly orders = new OrderBook();
  private behindMs = 0;
  private isHidden = false;
  private heardAt: number;
  /** When it was last fit to play. */
  private activeAt: number;
  private outbox: ServerMessage[] = [];

  constructor(
    readonly id: number,
    readonly name: string,
    readonly key: string,
    /** Null where many people may share it, as behind a proxy. */
    readonly address: string | null,
    serverSpeed: number,
    now: number,
  ) {
    this.orderRate = new TokenBucket(RATES.orders, serverSpeed);
    this.heardAt = this.activeAt = now;
  }

  send(message: ServerMessage): void {
    if (this.isConnected) this.outbox.push(message);
  }

  takeMessages(): ServerMessage[] {
    return this.outbox.splice(0);
  }

  /** `behindMs` is null for a client that has no match running yet. */
  report(now: number, behindMs: number | null, isHidden: boolean): void {
    [this.heardAt, this.behindMs, this.isHidden] = [now, behindMs ?? 0, isHidden];
    if (behindMs !== null && this.delayMs < STAND_IN_MS && !isHidden) this.markActive(now);
  }

  markActive(now: number): void {
    this.activeAt = Math.max(this.activeAt, now);
  }

  needsStandIn(now: number): boolean {
    return this.hasLeft || now - this.activeAt > STAND_IN_MS;
  }

  view(now: number, isPlaying: boolean): MemberView {
    const { id, name, seat, isReady, pingMs, behindMs, pace } = this;
    const hasStandIn = isPlaying && seat !== null && this.needsStandIn(now);
    return { id, name, seat, isReady, presence: this.presence(now), hasStandIn, pingMs, behindMs, pace };
  }

  /** From something happening on the server to an order about it arriving there. */
  private get delayMs(): number {
    return this.behindMs + (this.pingMs ?? 0);
  }

  private presence(now: number): MemberView['presence'] {
    if (!this.isConnected) return 'gone';
    if (now - this.heardAt > LAGGING_SILENCE_MS) return 'lagging';
    if (this.isHidden) return 'hidden';
    return this.delayMs > LAGGING_DELAY_MS ? 'lagging' : 'here';
  }
}
