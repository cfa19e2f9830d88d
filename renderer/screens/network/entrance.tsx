import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { NETWORK_LIMITS } from '../../../core/network/limits.ts';
import { changeSettings, settings } from '../../host/store.ts';
import { attempt } from '../../host/toasts.ts';
import { BackButton, Page } from '../../menus/page.tsx';
import badge from '../../ui/art/badge-multiplayer.svg';
import poster from '../../ui/art/poster-wars.svg';
import { Badge } from '../../ui/badge.tsx';
import { Button } from '../../ui/button.tsx';
import { TextBox } from '../../ui/controls.tsx';
import { activity, ActivityNote, forgetFailure, isBusy } from './activity.tsx';
import { network, refreshNetwork, rejoinRoom, UNNAMED_PLAYER } from './entering.ts';
import { HostChoices } from './host-choices.tsx';
import { JoinPanel } from './join-panel.tsx';

/** Where a player who is in no room hosts one, or finds one. */
export function Entrance(): JSX.Element {
  useEffect(() => {
    attempt(refreshNetwork());
    return forgetFailure;
  }, []);
  // Whoever left now would be in a room without seeing it.
  const isEntering = activity.value === 'host' || activity.value === 'enter' || activity.value === 'rejoin';
  return (
    <Page title="Multiplayer" back={<BackButton disabled={isEntering} />}>
      <div class="setup entrance">
        <section class="panel parchment orders" aria-label="Host a game">
          <header style={{ backgroundImage: `url("${poster}")` }}>
            <Badge picture={badge} />
          </header>
          <NameBox />
          <HostChoices />
        </section>
        <div class="ways-in">
          <RejoinPanel />
          <JoinPanel />
        </div>
      </div>
    </Page>
  );
}

function NameBox(): JSX.Element {
  const typed = useSignal(settings.peek().playerName);
  return (
    <div class="player-name" onFocusOut={() => attempt(changeSettings({ playerName: typed.value }))}>
      <TextBox
        label="Your name"
        value={typed.value}
        placeholder={UNNAMED_PLAYER}
        maxLength={NETWORK_LIMITS.nameLength}
        onChange={(name) => (typed.value = name)}
      />
    </div>
  );
}

function RejoinPanel(): JSX.Element {
  const { ticket } = network.value;
  return (
    <section class="panel rejoin" aria-label="Your last room">
      {ticket && activity.value !== 'leave' && (
        <div class="row">
          <p>
            You were in{' '}
            <b>
              <bdi>{ticket.room}</bdi>
            </b>{' '}
            <small>{ticket.address}</small>
          </p>
          <Button class="primary" busy={isBusy()} onPress={rejoinRoom}>
            Rejoin
          </Button>
        </div>
      )}
      <ActivityNote of={['rejoin']} />
    </section>
  );
}
