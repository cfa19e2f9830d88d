import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { DEFAULT_PORT } from '../../../core/network/limits.ts';
import { Button } from '../../ui/button.tsx';
import { LabelledChoice, NumberBox } from '../../ui/controls.tsx';
import { activity, ActivityNote, isBusy } from './activity.tsx';
import { hostRoom, network, stopHosting } from './entering.ts';
import { PasswordBox } from './room-dialogs.tsx';

const HIGHEST_PORT = 65_535;
const REACHES = [
  { value: 'network', label: 'Local network' },
  { value: 'computer', label: 'This computer only' },
] as const;
type Reach = (typeof REACHES)[number]['value'];

const ABOUT: Record<Reach, string> = {
  network: 'Anyone who can reach this computer can find your room.',
  computer: 'Nothing outside this computer can connect.',
};

export function HostChoices(): JSX.Element {
  const [reach, port, password] = [useSignal<Reach>('network'), useSignal(DEFAULT_PORT), useSignal('')];
  const host = (): void => hostRoom({ port: port.value, isShared: reach.value === 'network' }, password.value);
  const running = network.value.hosting;
  // It has outlived the page that started it, or belongs to another window.
  if (running && activity.value !== 'leave')
    return (
      <>
        <p>This computer is still hosting at {running.shared[0] ?? running.address}.</p>
        <ActivityNote of={['leave']} />
        <Button busy={isBusy()} onPress={stopHosting}>
          Stop hosting
        </Button>
      </>
    );
  return (
    <>
      <LabelledChoice<Reach>
        label="Host a game for"
        value={reach.value}
        choices={REACHES}
        meaning={ABOUT[reach.value]}
        onChange={(chosen) => (reach.value = chosen)}
      />
      <NumberBox
        label="Port"
        value={port.value}
        min={0}
        max={HIGHEST_PORT}
        onChange={(typed) => (port.value = typed)}
      />
      <PasswordBox password={password} isOptional onEnter={host} />
      <ActivityNote of={['host', 'leave']} />
      <Button class="primary" busy={isBusy()} onPress={host}>
        Host
      </Button>
    </>
  );
}
