import { once } from 'node:events';
import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import { getMessageBytes } from '@colyseus/core/Protocol';
import { WebSocketServer, type WebSocket } from 'ws';
import { NETWORK_VERSION } from '../../electron/network/wire.ts';

export const SERVER_INFO = { server: 'redoubt', version: NETWORK_VERSION, rooms: [] };
export const RESERVATION = { processId: 'process', roomId: 'room', sessionId: 'session' };
/** Colyseus's frame that lets a client into a room. */
export const ADMITTED = Buffer.from('\x0a\x09token1234\x04none\x00', 'latin1');

export const frameOf = (message: unknown) => Buffer.from(getMessageBytes.raw(13, 0, message));
export const answering =
  (value: unknown): RequestListener =>
  (_request, response) =>
    response.end(JSON.stringify(value));

/** Passes for a Redoubt server on loopback, up to the step that the test replaces. */
export async function startMockServer({
  rooms = answering(SERVER_INFO),
  matchmake = answering(RESERVATION),
  socket = (_socket: WebSocket): unknown => undefined,
} = {}) {
  const requests: string[] = [];
  const server = createServer((request, response) => {
    requests.push(request.url!);
    (request.url === '/rooms' ? rooms : matchmake)(request, response);
  });
  const sockets = new WebSocketServer({ server }).on('connection', (each, request) => {
    requests.push(request.url!);
    socket(each.on('error', () => undefined));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `ws://127.0.0.1:${(server.address() as AddressInfo).port}`,
    requests,
    close: () => {
      for (const each of sockets.clients) each.terminate();
      server.close().closeAllConnections();
    },
  };
}
