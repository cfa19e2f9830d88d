import { randomBytes, timingSafeEqual } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { getRequestListener } from '@hono/node-server';
import { LIMITS, megabytes } from '../../core/formats/limits.ts';
import type { Handler } from './handler.ts';
import { LARGEST_BODY } from './requests.ts';
import { failure } from './responses.ts';

export interface Loopback {
  url: string;
  close(): Promise<void>;
}

const ADDRESS = '127.0.0.1';

/**
 * Mounts the handler for a browser on this machine. Any page in that browser can send requests here, so each must come
 * from our own origin and carry this run's token. The token leads the path, so relative URLs carry it by themselves.
 */
export async function listenOnLoopback(handler: Handler, port: number): Promise<Loopback> {
  const prefix = `/${randomBytes(16).toString('hex')}/`;
  let hosts: string[] = [];

  const guard = async (request: Request): Promise<Response> => {
    const url = new URL(request.url);
    const [host, origin] = [request.headers.get('host') ?? '', request.headers.get('origin')];
    if (!hosts.includes(host) || (origin !== null && origin !== `http://${host}`))
      return failure(403, 'Not from this game.');
    const given = Buffer.from(url.pathname).subarray(0, prefix.length);
    if (given.length !== prefix.length || !timingSafeEqual(given, Buffer.from(prefix))) {
      return failure(403, 'Open the full address that "redoubt serve" printed.');
    }
    if (Number(request.headers.get('content-length')) > LARGEST_BODY)
      return failure(413, `The limit is ${megabytes(LIMITS.archiveBytes)}.`);
    url.pathname = url.pathname.slice(prefix.length - 1);
    const { method, headers } = request;
    return handler(new Request(url, { method, headers, body: method === 'POST' ? await request.arrayBuffer() : null }));
  };

  const listener = getRequestListener(guard, { overrideGlobalObjects: false });
  const server = createServer((incoming, outgoing) => void listener(incoming, outgoing)).listen(port, ADDRESS);
  await once(server, 'listening');
  const bound = (server.address() as AddressInfo).port;
  hosts = [`${ADDRESS}:${bound}`, `localhost:${bound}`];
  return {
    url: `http://${ADDRESS}:${bound}${prefix}`,
    async close() {
      server.close().closeAllConnections();
      await once(server, 'close');
    },
  };
}
