import { createServer, STATUS_CODES, type IncomingMessage, type Server } from 'node:http';
import { BlockList, isIPv6, type Socket } from 'node:net';
import type { Failure } from '../../../core/network/failures.ts';
import { NETWORK_LIMITS, RATES } from '../../../core/network/limits.ts';
import { TokenBucket } from '../../../core/network/token-bucket.ts';

/** The header in which Colyseus looks for a client's address. */
const ADDRESS_HEADER = 'x-real-ip';
const REQUEST_TIMEOUT_MS = 10_000;
/** The rates of all addresses are forgotten this often, which bounds their memory. */
const FORGET_MS = 10 * 60_000;

const LOOPBACK = new BlockList();
LOOPBACK.addSubnet('127.0.0.0', 8);
LOOPBACK.addAddress('::1', 'ipv6');

export function isLoopback(address: string): boolean {
  return LOOPBACK.check(address, isIPv6(address) ? 'ipv6' : 'ipv4');
}

/** A proxy on this machine may say whom it speaks for. Nobody else is believed. */
function addressOf({ socket: { remoteAddress = '' }, headers }: IncomingMessage): string {
  const forwarded = String(headers['x-forwarded-for'] ?? '')
    .split(',')
    .at(-1)
    ?.trim();
  return isLoopback(remoteAddress) && forwarded ? forwarded : remoteAddress;
}

/**
 * The server that listens on the match port. It limits connections and requests, and hands those that pass to `inner`,
 * which is Colyseus and listens nowhere. Limits for one address do not apply to this machine's own.
 */
export function createGate(inner: Server): Server {
  const connections = new Map<string, number>();
  const requestRates = new Map<string, TokenBucket>();

  function refusalOf(request: IncomingMessage): [status: number, error: Failure] | undefined {
    const { headers } = request;
    const address = (headers[ADDRESS_HEADER] = addressOf(request));
    // Only a web page sends an origin, and no page has any business here.
    if (headers.origin !== undefined) return [403, 'badMessage'];
    if (headers['transfer-encoding'] || Number(headers['content-length']) > NETWORK_LIMITS.requestBytes)
      return [413, 'badMessage'];
    if (isLoopback(address)) return undefined;
    const rate = requestRates.get(address) ?? new TokenBucket(RATES.requests);
    requestRates.set(address, rate);
    return rate.take(performance.now()) ? undefined : [429, 'tooManyRequests'];
  }

  /** A request that Colyseus cannot parse throws, and costs only its own connection. */
  function handOver(event: string, request: IncomingMessage, ...rest: unknown[]): void {
    try {
      inner.emit(event, request, ...rest);
    } catch {
      request.socket.destroy();
    }
  }

  const timeouts = { requestTimeout: REQUEST_TIMEOUT_MS, connectionsCheckingInterval: REQUEST_TIMEOUT_MS };
  const gate = createServer(timeouts, (request, response) => {
    const [status, error] = refusalOf(request) ?? [];
    if (status === undefined) return handOver('request', request, response);
    response.writeHead(status, { 'content-type': 'application/json', connection: 'close' });
    response.end(JSON.stringify({ error }));
  });
  gate.on('upgrade', (request, socket, head) => {
    socket.on('error', () => socket.destroy());
    const [status] = refusalOf(request) ?? [];
    if (status === undefined) handOver('upgrade', request, socket, head);
    else socket.end(`HTTP/1.1 ${status} ${STATUS_CODES[status]}\r\n\r\n`, () => socket.destroy());
  });
  gate.on('connection', (socket: Socket) => {
    const address = socket.remoteAddress ?? '';
    const count = (change: number): number => {
      const open = (connections.get(address) ?? 0) + change;
      if (open > 0) connections.set(address, open);
      else connections.delete(address);
      return open;
    };
    socket.once('close', () => count(-1));
    if (count(1) > NETWORK_LIMITS.connectionsPerAddress && !isLoopback(address)) socket.destroy();
  });
  gate.maxConnections = NETWORK_LIMITS.connections;
  gate.timeout = REQUEST_TIMEOUT_MS;
  const forgetting = setInterval(() => requestRates.clear(), FORGET_MS).unref();
  return gate.on('close', () => clearInterval(forgetting));
}
