import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { matchMaker, Server } from '@colyseus/core';
import { WebSocketTransport } from '@colyseus/ws-transport';
import { WebSocket } from 'ws';
import { formatAddress } from '../../../core/network/address.ts';
import { NETWORK_LIMITS, RATES } from '../../../core/network/limits.ts';
import { UserError } from '../../../core/user-error.ts';
import { describeError } from '../../content/error-messages.ts';
import { announceServer } from '../discovery.ts';
import { CLIENT_FRAMES } from '../frames.ts';
import { guardedSocket } from '../guarded-socket.ts';
import { NETWORK_VERSION, ROOM_TYPE } from '../wire.ts';
import { createGate, isLoopback } from './gate.ts';
import { defineMatchRoom, listRooms } from './match-room.ts';

export interface MatchServerOptions {
  bind: string;
  port: number;
  speed?: number;
  redis?: string;
  /** With Redis: the `host:port` by which players reach this process. */
  publicAddress?: string;
  /** Whether to announce it on the local network. One on loopback never is. */
  announce?: boolean;
}

export interface MatchServer {
  host: string;
  port: number;
  /** Tells every player first. */
  close(): Promise<void>;
}

/** A socket that has not answered a ping for this long is dead. */
const [PING_INTERVAL_MS, PING_RETRIES] = [2000, 4];
/** Time for the last words to reach the players. */
const GOODBYE_MS = 1000;

/** Colyseus logs each refused client as an error, which would let anyone fill the log. */
const quiet = (): void => undefined;
const QUIET_LOGGER = { debug: quiet, info: quiet, warn: quiet, error: quiet, trace: quiet };

/** Starts the server of rooms and matches. Colyseus keeps its state in its modules, so a thread can have only one. */
export async function startMatchServer(
  { bind, port: wanted, speed = 1, redis, publicAddress, announce = true }: MatchServerOptions,
  log: (error: unknown) => void,
): Promise<MatchServer> {
  // Colyseus reads constants from this global, which Node 20 lacks.
  Object.assign(globalThis, { WebSocket });
  const shared = redis === undefined ? undefined : await (await import('./redis.ts')).connectToRedis(redis, log);
  const inner = createServer();
  const gate = createGate(inner, async () => {
    // A process that has crashed leaves its rooms in Redis.
    if (shared) await matchMaker.healthCheckAllProcesses();
    return { server: 'redoubt', version: NETWORK_VERSION, rooms: await listRooms() };
  });
  await once(gate.listen(wanted, bind), 'listening').catch((error: unknown) => {
    throw new UserError(`Cannot host on ${formatAddress(bind, wanted)}. ${describeError(error)}`);
  });
  gate.on('error', log);
  const { address: host, port } = gate.address() as AddressInfo;

  const transport = new WebSocketTransport({
    noServer: true,
    maxPayload: NETWORK_LIMITS.clientMessageBytes,
    pingInterval: PING_INTERVAL_MS,
    pingMaxRetries: PING_RETRIES,
    WebSocket: guardedSocket({
      messages: RATES.clientMessages,
      bytes: RATES.clientBytes,
      speed,
      frames: CLIENT_FRAMES,
      garbled: 'badMessage',
    }),
  }).attachToServer(inner);
  const server = new Server({
    transport,
    greet: false,
    gracefullyShutdown: false,
    logger: QUIET_LOGGER,
    ...(shared && { ...shared, publicAddress: publicAddress ?? formatAddress(host, port) }),
  });
  const closing = new AbortController();
  server.define(ROOM_TYPE, defineMatchRoom({ speed, log, closing: closing.signal })).filterBy(['room']);
  await server.serverless();
  const withdraw = announce && !isLoopback(host) ? announceServer(port, log) : undefined;

  return {
    host,
    port,
    async close() {
      closing.abort();
      // Colyseus would wait for a Redis that has gone.
      const tidied = Promise.all([server.gracefullyShutdown(false), withdraw?.()]);
      await Promise.race([tidied, sleep(GOODBYE_MS, undefined, { ref: false })]);
      inner.emit('close');
      await once(gate.close(), 'close', { signal: AbortSignal.timeout(GOODBYE_MS) }).catch(quiet);
    },
  };
}
