import { useSignal, type Signal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { NETWORK_LIMITS } from '../../../core/network/limits.ts';
import { cleanText, type RoomListing } from '../../../core/network/protocol.ts';
import { Button } from '../../ui/button.tsx';
import { TextBox } from '../../ui/controls.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { ActivityNote, isBusy } from './activity.tsx';
import { enterRoom, ownRoomName } from './entering.ts';

interface PasswordBoxProps {
  password: Signal<string>;
  /** It may be left empty. */
  isOptional?: boolean;
  onEnter?: () => void;
}

export function PasswordBox({ password, isOptional, onEnter }: PasswordBoxProps): JSX.Element {
  return (
    <TextBox
      label="Password"
      value={password.value}
      placeholder={isOptional ? 'None' : ''}
      maxLength={NETWORK_LIMITS.passwordLength}
      onChange={(typed) => (password.value = typed)}
      onEnter={() => onEnter?.()}
    />
  );
}

interface DoorProps {
  address: string;
  onClose: () => void;
}

export function PasswordDialog({
  address,
  room: { id, room },
  onClose,
}: DoorProps & { room: RoomListing }): JSX.Element {
  const password = useSignal('');
  const enter = (): void => enterRoom({ address, id, room, password: password.value });
  return (
    <EnteringDialog title={room} action="Enter the room" onEnter={enter} onClose={onClose}>
      <p class="lead">This room needs a password.</p>
      <PasswordBox password={password} onEnter={enter} />
    </EnteringDialog>
  );
}

export function NewRoomDialog({ address, onClose }: DoorProps): JSX.Element {
  const [name, password] = [useSignal(ownRoomName()), useSignal('')];
  const enter = (): void =>
    enterRoom({ address, room: cleanText(name.value) || ownRoomName(), password: password.value });
  return (
    <EnteringDialog title="New room" action="Make the room" onEnter={enter} onClose={onClose}>
      <TextBox
        label="Name of the room"
        value={name.value}
        placeholder={ownRoomName()}
        maxLength={NETWORK_LIMITS.roomNameLength}
        onChange={(typed) => (name.value = typed)}
        onEnter={enter}
      />
      <PasswordBox password={password} isOptional onEnter={enter} />
    </EnteringDialog>
  );
}

interface EnteringProps {
  title: string;
  action: string;
  onEnter: () => void;
  onClose: () => void;
  children: ComponentChildren;
}

/** It stays open until the player is in the room, so that what was typed can be put right. */
function EnteringDialog({ title, action, onEnter, onClose, children }: EnteringProps): JSX.Element {
  return (
    <Dialog title={title} onCancel={onClose}>
      {children}
      <ActivityNote of={['enter']} />
      <footer>
        <Button busy={isBusy()} onPress={onClose}>
          Cancel
        </Button>
        <Button class="primary" busy={isBusy()} onPress={onEnter}>
          {action}
        </Button>
      </footer>
    </Dialog>
  );
}
