import { once } from 'node:events';
import { request as httpRequest, type IncomingMessage } from 'node:http';
import { request as httpsRequest } from 'node:https';
import * as v from 'valibot';
import { FAILURES, isFailure, NetworkError, type Failure } from '../../../core/network/failures.ts';
import { IdSchema, RoomListingSchema, ServerInfoSchema, type RoomListing } from '../../../core/network/protocol.ts';
import { isPublicAddress, NETWORK_VERSION } from '../wire.ts';

const CONNECT_TIMEOUT_MS = 8000;
const MOST_REPLY_BYTES = 2 ** 21;

const BY_CODE: Record<string, Failure> = {
  ENOTFOUND: 'unknownHost',
  EAI_AGAIN: 'unknownHost',
  ECONNREFUSED: 'refused',
  ECONNRESET: 'notRedoubt',
  EPROTO: 'insecure',
};
/** Colyseus's own, for a room that is gone, and for a server that is shutting down. */
const BY_STATUS: Record<number, Failure> = { 522: 'noRoom', 503: 'hostLeft' };

const RefusalSchema = v.object({ error: v.custom<Failure>(isFailure) });
const ReservationSchema = v.object({
  processId: IdSchema,
  roomId: IdSchema,
  sessionId: IdSchema,
  publicAddress: v.optional(v.pipe(v.string(), v.check(isPublicAddress))),
});

/** A place in a room, which a WebSocket to `url` takes up. */
export interface Reservation {
  roomId: string;
  url: URL;
}

/** Says why an attempt to reach a server has failed. */
export function asNetworkError(error: unknown): NetworkError {
  if (error instanceof NetworkError) return error;
  const code = String((error as { code?: unknown }).code);
  if (/CERT|SSL|TLS|SIGNATURE/.test(code)) return new NetworkError('insecure');
  return new NetworkError(BY_CODE[code] ?? (code.startsWith('HPE_') ? 'notRedoubt' : 'noAnswer'));
}

async function readJson(reply: IncomingMessage): Promise<unknown> {
  const chunks: Buffer[] = [];
  let left = MOST_REPLY_BYTES;
  for await (const chunk of reply as AsyncIterable<Buffer>) {
    if ((left -= chunk.length) < 0) return undefined;
    chunks.push(chunk);
  }
  try {
    return JSON.parse(Buffer.concat(chunks).toString());
  } catch {
    return undefined;
  }
}

/**
 * A request that a server can neither redirect, keep waiting, nor flood. `fetch` will not do, because it bars ports that
 * a host may choose, such as 6666.
 */
async function ask(address: string, path: string, body?: object): Promise<{ status: number; json: unknown }> {
  const signal = AbortSignal.timeout(CONNECT_TIMEOUT_MS);
  const options = { method: body ? 'POST' : 'GET', headers: { 'content-type': 'application/json' }, agent: false };
  const send = address.startsWith('wss:') ? httpsRequest : httpRequest;
  const request = send(address.replace(/^ws/, 'http') + path, { ...options, signal });
  // An error after the reply has begun also ends the reply, which reports it.
  request.on('error', () => undefined).end(body && JSON.stringify(body));
  try {
    const [reply] = (await once(request, 'response', { signal })) as [IncomingMessage];
    const json = await readJson(reply);
    if (v.is(RefusalSchema, json)) throw new NetworkError(json.error);
    return { status: reply.statusCode ?? 0, json };
  } catch (error) {
    throw signal.aborted ? new NetworkError('noAnswer') : asNetworkError(error);
  } finally {
    request.destroy();
  }
}

/** Takes a full address. Throws a `NetworkError` unless a server of this version answers there. */
export async function fetchRooms(address: string): Promise<RoomListing[]> {
  const info = v.safeParse(ServerInfoSchema, (await ask(address, '/rooms')).json);
  if (!info.success) throw new NetworkError('notRedoubt');
  const { version, rooms } = info.output;
  if (version !== NETWORK_VERSION)
    throw new NetworkError('version', `${FAILURES.version} It has ${version}, and you have ${NETWORK_VERSION}.`);
  const listings = v.safeParse(v.array(RoomListingSchema), rooms, { abortEarly: true });
  if (!listings.success) throw new NetworkError('badServer');
  return listings.output;
}

/** Asks Colyseus's matchmaker for a place. `way` is its method, and then the type or the id of a room. */
export async function reserve(address: string, way: string, options: object): Promise<Reservation> {
  const { status, json } = await ask(address, `/matchmake/${way}`, options);
  if (status !== 200) throw new NetworkError(BY_STATUS[status] ?? 'noAnswer');
  if (!v.is(ReservationSchema, json)) throw new NetworkError('badServer');
  const { processId, roomId, sessionId, publicAddress } = json;
  const server = publicAddress === undefined ? address : `${new URL(address).protocol}//${publicAddress}`;
  // The room may be in another process. A server must not be able to point the game at anything else.
  if (server !== address) await fetchRooms(server);
  return { roomId, url: new URL(`${server}/${processId}/${roomId}?sessionId=${sessionId}`) };
}
