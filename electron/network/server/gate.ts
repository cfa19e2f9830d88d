import { createServer, STATUS_CODES, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import { BlockList, isIPv6, type Socket } from 'node:net';
import type { Failure } from '../../../core/network/failures.ts';
import { NETWORK_LIMITS, RATES } from '../../../core/network/limits.ts';
import { TokenBucket } from '../../../core/network/token-bucket.ts';

/** The header in which Colyseus looks for a client's address. */
const ADDRESS_HEADER = 'x-real-ip';
const REQUEST_TIMEOUT_MS = 10_000;
/** The rates of all addresses are forgotten this often, which bounds their memory. */
const FORGET_MS = 10 * 60_000;

/** Beyond a limit of connections, up to this many times as many are let in for long enough to be told why not. */
const OVERFLOW = 2;
/** All that the game asks for. Colyseus has more routes, and prints an error for some requests that it cannot read. */
const REQUESTS = /^(GET \/rooms|POST \/matchmake\/(create|join|joinOrCreate|joinById|reconnect)\/[\w-]+)$/;
const UPGRADES = /^GET \/[\w-]+\/[\w-]+\?[\w=&-]+$/;

/** Of a request's headers, Colyseus sees only those that it needs. */
const PASSED_HEADERS = /^(content-length|upgrade|sec-websocket-(key|version))$/;
const FIXED_HEADERS = { host: 'redoubt', 'content-type': 'application/json' };

type GateLimits = Record<'connections' | 'connectionsPerAddress' | 'requestBytes', number>;
type Refusal = [status: number, error: Failure];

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

function answer(response: ServerResponse, status: number, value: object): void {
  response.writeHead(status, { 'content-type': 'application/json', connection: 'close' }).end(JSON.stringify(value));
}

/**
 * The server that listens on the match port. It limits connections and requests, and hands those that pass to `inner`,
 * which is Colyseus and listens nowhere. Limits for one address do not apply to this machine's own.
 *
 * It answers `GET /rooms` itself, with `describe`, because Colyseus's router never finishes a long answer.
 */
export function createGate(
  inner: Server,
  describe: () => Promise<object>,
  limits: GateLimits = NETWORK_LIMITS,
): Server {
  const [all, byAddress] = [new Set<Socket>(), new Map<string, Set<Socket>>()];
  const requestRates = new Map<string, TokenBucket>();

  /** Counts a socket among those of an address, and returns how many that has. */
  function count(socket: Socket, address: string): number {
    if (isLoopback(address)) return 0;
    const sockets = byAddress.get(address) ?? new Set();
    const forget = (): void => {
      sockets.delete(socket);
      if (sockets.size === 0) byAddress.delete(address);
    };
    if (!sockets.has(socket)) socket.once('close', forget);
    byAddress.set(address, sockets.add(socket));
    return sockets.size;
  }

  function refusalOf(request: IncomingMessage, known: RegExp): Refusal | undefined {
    const { headers, socket, method, url } = request;
    const address = addressOf(request);
    // Only a web page sends an origin, and no page has any business here.
    if (headers.origin !== undefined) return [403, 'badMessage'];
    if (headers['transfer-encoding'] || Number(headers['content-length']) > limits.requestBytes)
      return [413, 'badMessage'];
    if (!known.test(`${method} ${url}`)) return [404, 'badMessage'];
    if (all.size > limits.connections) return [503, 'serverFull'];
    // A proxy may send many people's requests over one connection, but each WebSocket has its own.
    const open = known === UPGRADES ? count(socket, address) : (byAddress.get(address)?.size ?? 0);
    if (open > limits.connectionsPerAddress) return [429, 'tooManyRequests'];
    if (isLoopback(address)) return undefined;
    const rate = requestRates.get(address) ?? new TokenBucket(RATES.requests);
    requestRates.set(address, rate);
    return rate.take(performance.now()) ? undefined : [429, 'tooManyRequests'];
  }

  /** A request that Colyseus cannot parse throws, and costs only its own connection. */
  function handOver(event: string, request: IncomingMessage, ...rest: unknown[]): void {
    const passed = Object.entries(request.headers).filter(([name]) => PASSED_HEADERS.test(name));
    request.headers = { ...Object.fromEntries(passed), ...FIXED_HEADERS, [ADDRESS_HEADER]: addressOf(request) };
    try {
      inner.emit(event, request, ...rest);
    } catch {
      request.socket.destroy();
    }
  }

  const timeouts = { requestTimeout: REQUEST_TIMEOUT_MS, connectionsCheckingInterval: REQUEST_TIMEOUT_MS };
  const gate = createServer(timeouts, (request, response) => {
    const [status, error] = refusalOf(request, REQUESTS) ?? [];
    if (status !== undefined) answer(response, status, { error });
    else if (request.method === 'POST') handOver('request', request, response);
    else
      describe().then(
        (info) => answer(response, 200, info),
        () => answer(response, 503, { error: 'unavailable' }),
      );
  });
  gate.on('upgrade', (request, socket, head) => {
    socket.on('error', () => socket.destroy());
    const [status] = refusalOf(request, UPGRADES) ?? [];
    if (status === undefined) handOver('upgrade', request, socket, head);
    else socket.end(`HTTP/1.1 ${status} ${STATUS_CODES[status]}\r\n\r\n`, () => socket.destroy());
  });
  gate.on('connection', (socket: Socket) => {
    all.add(socket.once('close', () => all.delete(socket)));
    if (count(socket, socket.remoteAddress ?? '') > OVERFLOW * limits.connectionsPerAddress) socket.destroy();
  });
  gate.maxConnections = OVERFLOW * limits.connections;
  gate.timeout = REQUEST_TIMEOUT_MS;
  const forgetting = setInterval(() => requestRates.clear(), FORGET_MS).unref();
  return gate.on('close', () => clearInterval(forgetting));
}
