import { once } from 'node:events';
import { createServer } from 'node:http';
import { connect } from 'node:net';
import { expect, onTestFinished, test } from 'vitest';
import { createGate } from '../../electron/network/server/gate.ts';
import { ask } from '../support/network.ts';

/** A gate with small limits, before a server that takes every WebSocket. */
async function startGate(limits) {
  const inner = createServer().on('upgrade', (_request, socket) => socket.on('end', () => socket.end()).write('taken'));
  const gate = createGate(inner, async () => ({}), { requestBytes: 100, ...limits });
  const hangUps = [];
  gate.on('connection', (socket) => hangUps.push(once(socket, 'close')));
  await once(gate.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void gate.close());
  const { port } = gate.address();
  return {
    hangUps,
    list: (address: string) =>
      ask(`ws://127.0.0.1:${port}`, 'GET', '/rooms', { headers: { 'x-forwarded-for': address } }),
    /** As a proxy on this machine would, for someone at `address`. */
    open: async (address: string) => {
      const socket = connect(port, '127.0.0.1');
      onTestFinished(() => void socket.destroy());
      socket.write(
        `GET /a/b?c HTTP/1.1\r\nHost: a\r\nConnection: Upgrade\r\nUpgrade: websocket\r\nX-Forwarded-For: ${address}\r\n\r\n`,
      );
      return { socket, reply: String(await once(socket, 'data')) };
    },
  };
}

test('one address has only so many connections, and gets another when it closes one', async () => {
  const { open, hangUps } = await startGate({ connections: 100, connectionsPerAddress: 2 });
  const [first, second] = [await open('192.0.2.1'), await open('192.0.2.1')];
  expect([first.reply, second.reply]).toEqual(['taken', 'taken']);
  // Only the last of these is the proxy's own word.
  expect((await open('192.0.2.7, 192.0.2.1')).reply).toContain('429');
  expect((await open('192.0.2.2')).reply).toBe('taken');
  first.socket.resetAndDestroy();
  await Promise.allSettled([hangUps[0], hangUps[2]]);
  expect((await open('192.0.2.1')).reply).toBe('taken');
});

test('a server with all its connections in use says that it is full', async () => {
  const { open, list } = await startGate({ connections: 3, connectionsPerAddress: 2 });
  for (let count = 0; count < 3; count++) expect((await open('127.0.0.1')).reply).toBe('taken');
  expect(await list('192.0.2.1')).toEqual({ status: 503, text: '{"error":"serverFull"}' });
  expect((await open('192.0.2.1')).reply).toContain('503');
});
