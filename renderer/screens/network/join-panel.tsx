import { useSignal } from '@preact/signals';
import { Radar } from 'lucide-preact';
import type { JSX } from 'preact';
import { messageOf } from '../../../core/formats/problems.ts';
import { DEFAULT_PORT } from '../../../core/network/limits.ts';
import { call, RequestError } from '../../host/api.ts';
import { changeSettings, settings } from '../../host/store.ts';
import { attempt } from '../../host/toasts.ts';
import { Button } from '../../ui/button.tsx';
import { TextBox } from '../../ui/controls.tsx';
import { ActivityNote, isBusy, perform } from './activity.tsx';
import { RoomList, type Server } from './room-list.tsx';

const ADDRESS_LENGTH = 260;
const NONE_FOUND = 'No game was found. Some routers block the search, so ask the host for their address and type it.';

/** One server that fails must not hide the others. */
function lookAt(address: string): Promise<Server> {
  return call('listRooms', { address }).catch((error: unknown) => ({ address, rooms: [], failure: messageOf(error) }));
}

export function JoinPanel(): JSX.Element {
  const typed = useSignal(settings.peek().serverAddress);
  const servers = useSignal<Server[]>([]);
  const connect = (): void =>
    perform('connect', async () => {
      const address = typed.value.trim();
      if (address === '') throw new RequestError('Type the address that the host sees in their room.');
      attempt(changeSettings({ serverAddress: address }));
      servers.value = [];
      servers.value = [await call('listRooms', { address })];
    });
  const search = (): void =>
    perform('search', async () => {
      servers.value = [];
      servers.value = await Promise.all((await call('findServers')).map(lookAt));
      if (servers.value.length === 0) throw new RequestError(NONE_FOUND);
    });
  const refresh = (stale: Server): void =>
    perform('connect', async () => {
      const fresh = await lookAt(stale.address);
      servers.value = servers.value.map((server) => (server === stale ? fresh : server));
    });
  return (
    <section class="panel join" aria-label="Join a game">
      <h3>Join a game</h3>
      <div class="row">
        <TextBox
          label="Address"
          value={typed.value}
          placeholder={`192.168.1.5:${DEFAULT_PORT}`}
          maxLength={ADDRESS_LENGTH}
          onChange={(address) => (typed.value = address)}
          onEnter={connect}
        />
        <Button busy={isBusy()} onPress={connect}>
          Connect
        </Button>
        <Button busy={isBusy()} onPress={search}>
          <Radar /> Search the local network
        </Button>
      </div>
      <div class="servers">
        <ActivityNote of={['connect', 'search']} />
        {servers.value.map((server) => (
          <RoomList key={server.address} server={server} onRefresh={() => refresh(server)} />
        ))}
        {servers.value.length === 0 && (
          <p class="invitation">Search for a game on your network, or type the address of a host or a server.</p>
        )}
      </div>
    </section>
  );
}
