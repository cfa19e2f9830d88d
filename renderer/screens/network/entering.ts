import { signal } from '@preact/signals';
import type { RequestOf } from '../../../core/api.ts';
import { parseAddress } from '../../../core/network/address.ts';
import type { NetworkReplies } from '../../../core/network/api.ts';
import { NETWORK_LIMITS } from '../../../core/network/limits.ts';
import { cleanText } from '../../../core/network/protocol.ts';
import { call } from '../../host/api.ts';
import { refresher } from '../../host/connection.ts';
import { settings } from '../../host/store.ts';
import { attempt } from '../../host/toasts.ts';
import { hosting } from '../../session/hosting.ts';
import { beginVisit, endVisit } from '../../session/visit.ts';
import { perform } from './activity.tsx';

/** The ways into a room, and the way out. */

export const UNNAMED_PLAYER = 'Player';

/** What the main process has: a server that may have outlived a page, and a seat that can be rejoined. */
export const network = signal<NetworkReplies['getNetwork']>({ hosting: null, ticket: null });
export const refreshNetwork = refresher(network, () => call('getNetwork'));

function playerName(): string {
  return cleanText(settings.peek().playerName).slice(0, NETWORK_LIMITS.nameLength) || UNNAMED_PLAYER;
}

export function ownRoomName(): string {
  return `${playerName()}'s room`;
}

type Destination = Omit<RequestOf<'enterRoom'>, 'player'>;

async function visit(destination: Destination): Promise<void> {
  await beginVisit(call('enterRoom', { ...destination, player: playerName() }));
}

export function enterRoom(destination: Destination): void {
  perform('enter', () => visit(destination));
}

export function hostRoom(server: RequestOf<'startHosting'>, password: string): void {
  perform('host', async () => {
    hosting.value = await call('startHosting', server);
    try {
      await visit({ address: hosting.value.address, room: ownRoomName(), password });
    } catch (error) {
      await closeServer();
      throw error;
    }
  });
}

export function rejoinRoom(): void {
  perform('rejoin', async () => {
    const { hosting: server, ticket } = network.peek();
    await endVisit();
    await beginVisit(call('rejoinRoom')).finally(() => attempt(refreshNetwork()));
    // A host whose page was reloaded is the host again.
    if (server && ticket && parseAddress(server.address) === parseAddress(ticket.address)) hosting.value = server;
  });
}

async function closeServer(): Promise<void> {
  hosting.value = null;
  await call('stopHosting');
}

export function stopHosting(): void {
  perform('leave', () => closeServer().then(refreshNetwork));
}

/** A host's server closes first, so that the others are told why, and no seat is left to rejoin. */
export function leaveRoom(): void {
  perform('leave', async () => {
    await (hosting.peek() ? closeServer().finally(endVisit) : endVisit());
    await refreshNetwork();
  });
}
