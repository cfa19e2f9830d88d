import * as v from 'valibot';
import { FAILURES, isFailure, NetworkError, type Failure } from '../../../core/network/failures.ts';
import { RoomListingSchema, ServerInfoSchema, type RoomListing } from '../../../core/network/protocol.ts';
import { NETWORK_VERSION } from '../wire.ts';

export const CONNECT_TIMEOUT_MS = 8000;
const MOST_REPLY_BYTES = 2 ** 21;

const BY_CODE: Record<string, Failure> = {
  ENOTFOUND: 'unknownHost',
  EAI_AGAIN: 'unknownHost',
  ECONNREFUSED: 'refused',
  UND_ERR_SOCKET: 'notRedoubt',
  // Colyseus's own, for a room that is gone, and for a server that is shutting down.
  522: 'noRoom',
  503: 'hostLeft',
};

/** Says why an attempt to reach a server or a room has failed. */
export function asNetworkError(error: unknown): NetworkError {
  if (error instanceof NetworkError) return error;
  const { message, code, cause } = error as { message?: string; code?: unknown; cause?: { code?: unknown } };
  if (isFailure(message)) return new NetworkError(message);
  const known = String(cause?.code ?? code);
  if (/is locked|already full/.test(message ?? '')) return new NetworkError('roomFull');
  if (/CERT|SSL|TLS|SIGNATURE/.test(known)) return new NetworkError('insecure');
  return new NetworkError(BY_CODE[known] ?? (known.startsWith('HPE_') ? 'notRedoubt' : 'noAnswer'));
}

/** A `fetch` that a server can neither redirect, keep waiting, nor flood. */
export async function limitedFetch(url: string | URL | Request, init?: RequestInit): Promise<Response> {
  const response = await fetch(url, { ...init, redirect: 'manual', signal: AbortSignal.timeout(CONNECT_TIMEOUT_MS) });
  let left = MOST_REPLY_BYTES;
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, stream) {
      if ((left -= chunk.length) < 0) throw new NetworkError('notRedoubt');
      stream.enqueue(chunk);
    },
  });
  return new Response(response.body?.pipeThrough(limit), response);
}

/** Takes a full address. Throws a `NetworkError` unless a server of this version answers there. */
export async function fetchRooms(address: string): Promise<RoomListing[]> {
  const response = await limitedFetch(`${address.replace(/^ws/, 'http')}/rooms`).catch((error: unknown) => {
    throw asNetworkError(error);
  });
  const info = v.safeParse(ServerInfoSchema, await response.json().catch(() => undefined));
  if (!info.success) throw new NetworkError(response.status === 429 ? 'tooManyRequests' : 'notRedoubt');
  const { version, rooms } = info.output;
  if (version !== NETWORK_VERSION)
    throw new NetworkError('version', `${FAILURES.version} It has ${version}, and you have ${NETWORK_VERSION}.`);
  const listings = v.safeParse(v.array(RoomListingSchema), rooms);
  if (!listings.success) throw new NetworkError('badServer');
  return listings.output;
}
