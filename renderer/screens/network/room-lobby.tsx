import { useSignal } from '@preact/signals';
import { Lock, LockOpen } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import type { HostingInfo } from '../../../core/network/api.ts';
import { FAILURES } from '../../../core/network/failures.ts';
import type { RoomView } from '../../../core/network/protocol.ts';
import { GameDialog, putUp } from '../../games/defence/network/game-dialog.tsx';
import { LeaveButton } from '../../games/defence/network/leave-button.tsx';
import { OfferSummary } from '../../games/defence/network/offer-summary.tsx';
import { ChatBox, ChatLog } from '../../menus/chat.tsx';
import { Page } from '../../menus/page.tsx';
import { hosting } from '../../session/hosting.ts';
import type { Visit } from '../../session/visit.ts';
import { Button } from '../../ui/button.tsx';
import { Confirm } from '../../ui/confirm.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { Members } from './members.tsx';
import { PasswordBox } from './room-dialogs.tsx';
import { StartControls } from './start-controls.tsx';

export interface RoomProps {
  visit: Visit;
  room: RoomView;
}

/** A room between its matches. */
export function RoomLobby({ visit, onLeave }: { visit: Visit; onLeave: () => void }): JSX.Element {
  const [room, failure] = [visit.room.value, visit.failure.value];
  const tools = (
    <>
      {hosting.value && <Addresses server={hosting.value} />}
      {room && room.owner === room.you && <PasswordButton visit={visit} room={room} />}
    </>
  );
  return (
    <Page title={room?.name ?? 'Multiplayer'} back={<LeaveButton visit={visit} onLeave={onLeave} />} tools={tools}>
      {room && (
        <div class="room">
          <GamePanel visit={visit} room={room} />
          <section class="panel room-members" aria-label="Players">
            <Members visit={visit} room={room} />
            <StartControls visit={visit} room={room} />
          </section>
          <section class="panel room-chat" aria-label="Chat">
            <h3>Chat</h3>
            <ChatLog lines={visit.chat.value} />
            <ChatBox visit={visit} />
          </section>
        </div>
      )}
      {failure && (
        <Dialog title="You are out of the room" onCancel={onLeave}>
          <p class="lead">{FAILURES[failure]}</p>
          <footer>
            <Button class="primary" onPress={onLeave}>
              Close
            </Button>
          </footer>
        </Dialog>
      )}
    </Page>
  );
}

function GamePanel({ visit, room }: RoomProps): JSX.Element {
  const [isChoosing, refusal] = [useSignal(false), useSignal<string | undefined>(undefined)];
  const offer = visit.offer.value;
  const canChoose = room.owner === room.you && room.match?.isOver !== false && !visit.failure.value;
  const needsGame = canChoose && room.offer === 0 && visit.isOnline.value;
  useEffect(() => {
    refusal.value = needsGame ? putUp(visit) : undefined;
  }, [needsGame]);
  return (
    <>
      <section class="panel parchment room-game" aria-label="Game">
        {offer ? <OfferSummary offer={offer} /> : <p>No game is chosen yet.</p>}
        {refusal.value && (
          <p class="trouble" role="alert">
            {refusal.value}
          </p>
        )}
        {canChoose && <Button onPress={() => (isChoosing.value = true)}>Change the game</Button>}
      </section>
      {canChoose && isChoosing.value && <GameDialog visit={visit} onClose={() => (isChoosing.value = false)} />}
    </>
  );
}

/** A click or the focus selects one whole, ready to be copied. */
function Addresses({ server: { address, shared } }: { server: HostingInfo }): JSX.Element {
  return (
    <p class="addresses" role="group" aria-label="Address">
      <small>{shared.length > 0 ? 'Others can type' : 'On this computer only'}</small>
      {(shared.length > 0 ? shared : [address]).map((each) => (
        <code key={each} tabIndex={0} onFocus={({ currentTarget }) => getSelection()?.selectAllChildren(currentTarget)}>
          {each}
        </code>
      ))}
    </p>
  );
}

function PasswordButton({ visit, room }: RoomProps): JSX.Element {
  const [asking, password] = [useSignal(false), useSignal('')];
  return (
    <>
      <Button onPress={() => (asking.value = true)}>{room.hasPassword ? <Lock /> : <LockOpen />} Password</Button>
      <Confirm
        asking={asking}
        title="The room's password"
        action={password.value === '' ? 'Use no password' : 'Set the password'}
        onConfirm={() => visit.send({ type: 'password', password: password.value })}
      >
        <p>
          {room.hasPassword ? 'The room has a password.' : 'Anyone can come in.'} Those who are here can stay, whatever
          you set.
        </p>
        <PasswordBox password={password} isOptional />
      </Confirm>
    </>
  );
}
