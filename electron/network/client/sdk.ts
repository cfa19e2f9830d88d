import type { Client } from '@colyseus/sdk';
import { NETWORK_LIMITS, RATES } from '../../../core/network/limits.ts';
import { guardedSocket } from '../guarded-socket.ts';
import { CONNECT_TIMEOUT_MS, limitedFetch } from './requests.ts';

const GuardedSocket = guardedSocket({
  messages: RATES.serverMessages,
  bytes: RATES.serverBytes,
  speed: 1,
  garbled: 'badServer',
});

class ClientSocket extends GuardedSocket {
  constructor(url: string) {
    const limits = { maxPayload: NETWORK_LIMITS.serverMessageBytes, handshakeTimeout: CONNECT_TIMEOUT_MS };
    super(url, { ...limits, perMessageDeflate: false });
  }
}

/** A Colyseus client with limits on all that a server sends it. */
export async function createClient(address: string): Promise<Client> {
  // The library has no option for its socket. It takes this global once, as it loads.
  Object.assign(globalThis, { WebSocket: ClientSocket });
  const { Client } = await import('@colyseus/sdk');
  return new Client(address, { fetchFn: limitedFetch });
}
