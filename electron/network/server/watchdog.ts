import { createContext, Script } from 'node:vm';
import { NetworkError } from '../../../core/network/failures.ts';
import { SLICE_MS } from '../../../core/network/match.ts';
import { TokenBucket } from '../../../core/network/token-bucket.ts';

/** One stretch of a room's work is cut off after this long. */
const DEADLINE_MS = 3000;
/** A stretch may take this long for nothing. What it takes beyond that, in milliseconds, is held to a rate. */
const FREE_MS = 3 * SLICE_MS;
const OVERRUN = { burst: 5000, perSecond: 100 };

const context = createContext({ work: undefined });
const script = new Script('work()');

function processorMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** All rooms share one thread, and legal rules can still ask for endless work. This keeps one room from holding up the rest. */
export class Watchdog {
  private readonly overrun = new TokenBucket(OVERRUN);

  /** Throws a `NetworkError` if the room has had too much. `work` may then have stopped anywhere. */
  run(work: () => void): void {
    const [startedAt, usedBefore] = [performance.now(), processorMs()];
    context.work = work;
    try {
      // The script is no sandbox here. It is Node's one way to interrupt code that does not return.
      script.runInContext(context, { timeout: DEADLINE_MS });
    } catch (error) {
      throw (error as { code?: unknown }).code === 'ERR_SCRIPT_EXECUTION_TIMEOUT'
        ? new NetworkError('tooHeavy')
        : error;
    }
    const now = performance.now();
    // Time that the system gave to other programs is not the room's fault.
    const tookMs = Math.min(now - startedAt, processorMs() - usedBefore);
    if (tookMs > FREE_MS && !this.overrun.take(now, tookMs - FREE_MS)) throw new NetworkError('tooHeavy');
  }
}
