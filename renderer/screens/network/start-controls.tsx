import type { JSX } from 'preact';
import { listOf } from '../../../core/formats/text.ts';
import type { RoomView } from '../../../core/network/protocol.ts';
import { Button } from '../../ui/button.tsx';
import type { RoomProps } from './room-lobby.tsx';

/** Why the owner cannot start the match yet, as this member is told. */
function obstacleIn({ offer, match, members, owner, you }: RoomView): string | undefined {
  if (match?.isOver === false) return 'A match is being played.';
  if (offer === 0) return 'No game is chosen yet.';
  const players = members.filter(({ seat }) => seat !== null);
  if (players.length === 0) return 'Nobody has taken a seat.';
  const awaited = players.filter(({ id, isReady, presence }) => id !== owner && (!isReady || presence === 'gone'));
  if (awaited.some(({ id }) => id === you)) return 'Press Ready when you want to play this game.';
  const names = awaited.map(({ name }) => name);
  return names.length > 0 ? `Waiting for ${listOf(names, 'and')} to be ready.` : undefined;
}

export function StartControls({ visit, room }: RoomProps): JSX.Element | null {
  if (visit.failure.value) return null;
  const { me, isOwner } = visit.client;
  const isOnline = visit.isOnline.value;
  const obstacle = isOnline ? obstacleIn(room) : 'The connection is down. Trying again…';
  const isReady = me?.isReady ?? false;
  const toggle = (): void => visit.send({ type: 'ready', offer: room.offer, isReady: !isReady });
  const ownerName = room.members.find(({ id }) => id === room.owner)?.name;
  return (
    <footer class="start-controls">
      <p role="status">{obstacle ?? (isOwner ? 'You can start the match.' : `Waiting for ${ownerName} to start.`)}</p>
      {isOwner && !isReady ? (
        <Button class="primary" disabled={obstacle !== undefined} onPress={() => visit.send({ type: 'start' })}>
          Start
        </Button>
      ) : (
        // An owner who has asked for a rematch is ready, and can take that back.
        (isOwner || me?.seat !== null) && (
          <Button class={isReady ? '' : 'primary'} pressed={isReady} disabled={!isOnline} onPress={toggle}>
            Ready
          </Button>
        )
      )}
    </footer>
  );
}
