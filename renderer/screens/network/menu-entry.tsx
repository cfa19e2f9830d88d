import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { attempt } from '../../host/toasts.ts';
import { go } from '../../menus/navigation.ts';
import badge from '../../ui/art/badge-multiplayer.svg';
import { Badge } from '../../ui/badge.tsx';
import { Button } from '../../ui/button.tsx';
import { isBusy } from './activity.tsx';
import { network, refreshNetwork, rejoinRoom } from './entering.ts';

function rejoin(): void {
  go({ name: 'network' });
  rejoinRoom();
}

/** The main menu's way to other people, and back to a seat that is being kept. */
export function MultiplayerEntry(): JSX.Element {
  useEffect(() => attempt(refreshNetwork()), []);
  const { ticket } = network.value;
  return (
    <div class="multiplayer-entry">
      <Button class="entry" label="Multiplayer" onPress={() => go({ name: 'network' })}>
        <Badge picture={badge} />
        <b>Multiplayer</b>
        <small>{ticket ? ticket.room : 'Tower Wars and co-op with friends'}</small>
      </Button>
      {ticket && (
        <Button class="primary" busy={isBusy()} onPress={rejoin}>
          Rejoin
        </Button>
      )}
    </div>
  );
}
