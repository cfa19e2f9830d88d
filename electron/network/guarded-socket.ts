import { WebSocket } from 'ws';
import type { Failure } from '../../core/network/failures.ts';
import type { Rate } from '../../core/network/limits.ts';
import { TokenBucket } from '../../core/network/token-bucket.ts';
import { codeOf } from '../content/error-messages.ts';
import { isOneOf } from './frames.ts';
import { CLOSED_WITH_FAILURE } from './wire.ts';

export interface SocketLimits {
  messages: Rate;
  bytes: Rate;
  /** Multiplies the rate of messages. */
  speed: number;
  frames: RegExp[];
  /** What any other frame counts as, and one that is too long or cannot be decoded. */
  garbled: Failure;
}

/** A peer that is refused and does not close its end is cut off after this long. */
const CLOSE_TIMEOUT_MS = 1000;

/**
 * A WebSocket that holds its peer to a rate, and closes on a frame that the game never sends. Colyseus decodes a
 * frame's header outside any `try`, where an error would end the process.
 */
export function guardedSocket(limits: SocketLimits): typeof WebSocket {
  return class extends WebSocket {
    private readonly messages = new TokenBucket(limits.messages, limits.speed);
    private readonly bytes = new TokenBucket(limits.bytes);
    private refusal: Failure | undefined;

    override emit(event: string | symbol, ...values: unknown[]): boolean {
      // Those who listen learn the reason even if the peer never echoes it.
      if (event === 'close' && this.refusal) return super.emit(event, CLOSED_WITH_FAILURE, Buffer.from(this.refusal));
      // `ws` has closed the socket itself, for a frame that breaks the protocol or the limit of size.
      if (event === 'error' && codeOf(values[0])?.startsWith('WS_ERR_')) return this.refuse(limits.garbled);
      if (event !== 'message' && event !== 'ping' && event !== 'pong') return super.emit(event, ...values);
      if (this.refusal) return false;
      const [now, data] = [performance.now(), values[0] as Buffer | ArrayBuffer];
      if (!this.messages.take(now) || !this.bytes.take(now, data.byteLength)) return this.refuse('flooding');
      if (event === 'message' && !isOneOf(limits.frames, data)) return this.refuse(limits.garbled);
      try {
        return super.emit(event, ...values);
      } catch {
        return this.refuse(limits.garbled);
      }
    }

    private refuse(failure: Failure): false {
      this.refusal ??= failure;
      this.close(CLOSED_WITH_FAILURE, failure);
      setTimeout(() => this.terminate(), CLOSE_TIMEOUT_MS).unref();
      return false;
    }
  } as typeof WebSocket;
}
