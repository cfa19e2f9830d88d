import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { REJOINABLE } from '../../../../core/network/failures.ts';
import { hosting } from '../../../session/hosting.ts';
import type { Visit } from '../../../session/visit.ts';
import { Button } from '../../../ui/button.tsx';
import { Confirm } from '../../../ui/confirm.tsx';

/** What leaving would do to the others, if anything. */
function consequenceOf({ room: { value: room }, failure }: Visit): string | undefined {
  if (!room || (failure.value && !REJOINABLE.includes(failure.value))) return undefined;
  if (hosting.value) return room.members.length > 1 ? 'You are the host, so the room closes for everyone.' : undefined;
  const isPlaying = room.match?.isOver === false && room.match.seat !== null;
  return isPlaying ? 'The computer takes your seat. You can rejoin while others are still in the match.' : undefined;
}

export function LeaveButton({ visit, onLeave }: { visit: Visit; onLeave: () => void }): JSX.Element {
  const asking = useSignal(false);
  const consequence = consequenceOf(visit);
  return (
    <>
      <Button onPress={() => (consequence ? (asking.value = true) : onLeave())}>Leave</Button>
      <Confirm asking={asking} title="Leave the room?" action="Leave the room" onConfirm={onLeave}>
        {consequence}
      </Confirm>
    </>
  );
}
