import { createContext, Script } from 'node:vm';
import { NetworkError } from '../../../core/network/failures.ts';
import { SLICE_MS } from '../../../core/network/match.ts';
import { TokenBucket } from '../../../core/network/token-bucket.ts';

/** One stretch of a room's work is cut off after this long. */
const DEADLINE_MS = 3000;
/** A stretch may take this long for nothing. What it takes beyond that, in milliseconds, is held to a rate. */
const FREE_MS = 3 * SLICE_MS;
const OVERRUN = { burst: 5000, perSecond: 100 };
/** Each deadline costs a thread, so rooms share one for this long. The sockets then get their turn. */
const BATCH_MS = SLICE_MS;

export interface Watched {
  /** All that may be slow. It can be stopped anywhere, so it must touch nothing that outlives the room. */
  work(): void;
  afterWork(): void;
  /** Either of those has thrown, or the room has had too much time. It is no longer watched. */
  onFault(error: unknown): void;
}

const context = createContext({ work: undefined });
const script = new Script('work()');

function withDeadline(work: () => void): void {
  context.work = work;
  try {
    // The script is no sandbox here. It is Node's one way to interrupt code that does not return.
    script.runInContext(context, { timeout: DEADLINE_MS + BATCH_MS });
  } catch (error) {
    throw (error as { code?: unknown }).code === 'ERR_SCRIPT_EXECUTION_TIMEOUT' ? new NetworkError('tooHeavy') : error;
  }
}

function processorMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/**
 * Gives each room its turn at an interval. All rooms share one thread, and legal rules can still ask for endless work,
 * so this keeps one room from holding up the rest.
 */
export class Watchdog {
  private readonly overruns = new Map<Watched, TokenBucket>();
  /** The rooms that have not had their turn in this round. */
  private due: Watched[] = [];
  private timer: NodeJS.Timeout | undefined;

  constructor(private readonly intervalMs: number) {}

  watch(room: Watched): void {
    if (this.overruns.size === 0) this.timer = setInterval(() => this.startRound(), this.intervalMs);
    if (!this.overruns.has(room)) this.overruns.set(room, new TokenBucket(OVERRUN));
  }

  unwatch(room: Watched): void {
    this.overruns.delete(room);
    if (this.overruns.size === 0) clearInterval(this.timer);
  }

  private startRound(): void {
    if (this.due.length > 0) return;
    this.due = [...this.overruns.keys()];
    this.runBatch();
  }

  private runBatch(): void {
    const done: Watched[] = [];
    let current: Watched | undefined;
    try {
      withDeadline(() => {
        const until = performance.now() + BATCH_MS;
        while (performance.now() < until && (current = this.due.shift())) {
          if (this.giveTurn(current)) done.push(current);
          current = undefined;
        }
      });
    } catch (error) {
      if (current) this.stop(current, error);
    }
    for (const room of done) {
      try {
        room.afterWork();
      } catch (error) {
        this.stop(room, error);
      }
    }
    if (this.due.length > 0) setImmediate(() => this.runBatch());
  }

  /** False for a room that has closed since the round began. */
  private giveTurn(room: Watched): boolean {
    const overrun = this.overruns.get(room);
    if (!overrun) return false;
    const [startedAt, usedBefore] = [performance.now(), processorMs()];
    room.work();
    const now = performance.now();
    // Time that the system gave to other programs is not the room's fault.
    const tookMs = Math.min(now - startedAt, processorMs() - usedBefore);
    if (tookMs > FREE_MS && !overrun.take(now, tookMs - FREE_MS)) throw new NetworkError('tooHeavy');
    return true;
  }

  private stop(room: Watched, error: unknown): void {
    this.unwatch(room);
    room.onFault(error);
  }
}
