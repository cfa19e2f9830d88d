import type { Room } from '@colyseus/sdk';
import type { WebSocket } from 'ws';
import { isFailure, NetworkError } from '../../../core/network/failures.ts';
import { NETWORK_LIMITS, RATES } from '../../../core/network/limits.ts';
import { SERVER_FRAMES } from '../frames.ts';
import { guardedSocket } from '../guarded-socket.ts';
import { CLOSED_WITH_FAILURE, ROOM_TYPE } from '../wire.ts';
import type { Reservation } from './requests.ts';

/** A server sends something every second. After this much silence the connection counts as broken. */
const SILENCE_MS = 10_000;

const GuardedSocket = guardedSocket({
  messages: RATES.serverMessages,
  bytes: RATES.serverBytes,
  speed: 1,
  frames: SERVER_FRAMES,
  garbled: 'badServer',
});

class ClientSocket extends GuardedSocket {
  constructor(url: string) {
    super(url, { maxPayload: NETWORK_LIMITS.serverMessageBytes, perMessageDeflate: false });
  }
}

export interface RoomListener {
  /** Comes just before the first message. */
  onOpen(room: Room): void;
  onMessage(message: unknown): void;
  /** Without an error, the connection has broken. */
  onClose(room: Room, error: NetworkError | undefined): void;
}

export function socketOf(room: Room): WebSocket {
  return (room.connection.transport as unknown as { ws: WebSocket }).ws;
}

/**
 * Takes up a reservation, with limits on all that the server sends. Throws a `NetworkError`, and tells the listener
 * nothing, if the socket closes before its first message.
 */
export async function openRoom({ roomId, url }: Reservation, listener: RoomListener): Promise<void> {
  // The library has no option for its socket. It takes this global once, as it loads.
  Object.assign(globalThis, { WebSocket: ClientSocket });
  const room = Object.assign(new (await import('@colyseus/sdk')).Room(ROOM_TYPE), { roomId });
  room.connect(url.href, {});
  const silence = setTimeout(() => socketOf(room).terminate(), SILENCE_MS);
  let [isOpen, error] = [false, undefined as NetworkError | undefined];
  room.onError((_code, reason) => {
    if (isFailure(reason)) error = new NetworkError(reason);
  });
  return new Promise((resolve, reject) => {
    room.onMessage('*', (_type, message) => {
      silence.refresh();
      if (!isOpen) listener.onOpen(room);
      isOpen = true;
      listener.onMessage(message);
      resolve();
    });
    // In place of the library's own, whose retries print to the console and cannot fall back on the key.
    room.connection.events.onclose = ({ code, reason }: { code: number; reason: string }) => {
      clearTimeout(silence);
      if (code === CLOSED_WITH_FAILURE) error = new NetworkError(isFailure(reason) ? reason : 'badServer');
      if (isOpen) listener.onClose(room, error);
      else reject(error ?? new NetworkError('noAnswer'));
    };
  });
}
