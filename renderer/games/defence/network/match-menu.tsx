import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { KickButton } from '../../../menus/kick-button.tsx';
import { MemberStatus, MuteButton } from '../../../menus/member-status.tsx';
import { OptionsDialog } from '../../../menus/pause-menu.tsx';
import type { Visit } from '../../../session/visit.ts';
import { Button } from '../../../ui/button.tsx';
import { Dialog } from '../../../ui/dialog.tsx';
import { LeaveButton } from './leave-button.tsx';

interface MatchMenuProps {
  visit: Visit;
  onClose: () => void;
  onLeave: () => void;
}

/** Unlike the menu of a game alone, it pauses nothing. */
export function MatchMenu({ visit, onClose, onLeave }: MatchMenuProps): JSX.Element {
  const inOptions = useSignal(false);
  const room = visit.room.value;
  const others = room?.members.filter(({ id }) => id !== room.you) ?? [];
  if (inOptions.value) return <OptionsDialog onBack={() => (inOptions.value = false)} />;
  return (
    <Dialog title="Menu" class="pause-menu match-menu" onCancel={onClose}>
      {!room?.match?.pace.isPaused && <p class="aside">The match goes on while this is open.</p>}
      <Button class="primary" autofocus onPress={onClose}>
        Back to the match
      </Button>
      <Button onPress={() => (inOptions.value = true)}>Options</Button>
      <LeaveButton visit={visit} onLeave={onLeave} />
      <ul aria-label="Others in the room">
        {others.map((member) => (
          <li key={member.id} class="row">
            <bdi>{member.name}</bdi>
            <MemberStatus member={member} />
            <MuteButton visit={visit} member={member} />
            {visit.client.isOwner && <KickButton visit={visit} member={member} />}
          </li>
        ))}
      </ul>
    </Dialog>
  );
}
