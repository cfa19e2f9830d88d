import { useSignal } from '@preact/signals';
import { UserX } from 'lucide-preact';
import type { JSX } from 'preact';
import type { MemberView } from '../../core/network/protocol.ts';
import type { Visit } from '../session/visit.ts';
import { Button } from '../ui/button.tsx';
import { Confirm } from '../ui/confirm.tsx';

export function KickButton({ visit, member: { id, name } }: { visit: Visit; member: MemberView }): JSX.Element {
  const asking = useSignal(false);
  return (
    <>
      <Button label={`Kick ${name}`} onPress={() => (asking.value = true)}>
        <UserX />
      </Button>
      <Confirm
        asking={asking}
        title={`Kick ${name}?`}
        action="Kick"
        onConfirm={() => visit.send({ type: 'kick', member: id })}
      >
        They cannot come back to this room from the same address.
      </Confirm>
    </>
  );
}
