import { useSignal } from '@preact/signals';
import { Lock, Plus, RefreshCw } from 'lucide-preact';
import type { JSX } from 'preact';
import type { NetworkReplies } from '../../../core/network/api.ts';
import type { RoomListing } from '../../../core/network/protocol.ts';
import { Button } from '../../ui/button.tsx';
import { counted } from '../../ui/format.ts';
import { ActivityNote, forgetFailure, isBusy } from './activity.tsx';
import { enterRoom } from './entering.ts';
import { NewRoomDialog, PasswordDialog } from './room-dialogs.tsx';

export type Server = NetworkReplies['listRooms'] & { failure?: string };

export function RoomList({ server, onRefresh }: { server: Server; onRefresh: () => void }): JSX.Element {
  const { address, rooms, failure } = server;
  /** The room that the player has last tried to get into. */
  const wanted = useSignal<RoomListing | 'new' | undefined>(undefined);
  const choose = (room: RoomListing | 'new' | undefined): void => {
    if (isBusy()) return;
    forgetFailure();
    wanted.value = room;
    if (typeof room === 'object' && !room.hasPassword)
      enterRoom({ address, id: room.id, room: room.room, password: '' });
  };
  const close = (): void => choose(undefined);
  const room = wanted.value;
  return (
    <section class="room-list" aria-label={`Rooms at ${address}`}>
      <header class="row">
        <h2>{address.replace('ws://', '')}</h2>
        <Button busy={isBusy()} onPress={onRefresh}>
          <RefreshCw /> Refresh
        </Button>
        {!failure && (
          <Button busy={isBusy()} onPress={() => choose('new')}>
            <Plus /> New room
          </Button>
        )}
      </header>
      {failure && (
        <p class="trouble" role="alert">
          {failure}
        </p>
      )}
      {!failure && rooms.length === 0 && <p class="aside">There are no rooms yet. Make the first.</p>}
      <ul>
        {rooms.map((each) => (
          <li key={each.id}>
            <RoomRow room={each} onEnter={() => choose(each)} />
            {typeof room === 'object' && room.id === each.id && !room.hasPassword && <ActivityNote of={['enter']} />}
          </li>
        ))}
      </ul>
      {room === 'new' && <NewRoomDialog address={address} onClose={close} />}
      {typeof room === 'object' && room.hasPassword && <PasswordDialog address={address} room={room} onClose={close} />}
    </section>
  );
}

function RoomRow({ room: listing, onEnter }: { room: RoomListing; onEnter: () => void }): JSX.Element {
  const { room, title, players, seats, spectators, hasPassword, isPlaying } = listing;
  const action = isPlaying || (seats > 0 && players >= seats) ? 'Watch' : 'Join';
  const others = [isPlaying && 'In play', spectators > 0 && counted(spectators, 'spectator')];
  return (
    <div class="room-row parchment">
      <p>
        <b>
          {hasPassword && <Lock role="img" aria-label="Needs a password" />} <bdi>{room}</bdi>
        </b>
        <small>{title ?? 'No game is chosen yet'}</small>
      </p>
      <p>
        <b>
          {players} of {seats} players
        </b>
        <small>{others.filter(Boolean).join(' · ')}</small>
      </p>
      <Button class={action === 'Join' ? 'primary' : ''} label={`${action} ${room}`} busy={isBusy()} onPress={onEnter}>
        {action}
      </Button>
    </div>
  );
}
