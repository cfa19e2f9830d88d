import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { MatchScreen } from '../../games/defence/network/match-screen.tsx';
import { currentVisit, type Visit } from '../../session/visit.ts';
import { isSkinReady } from '../../theme/skin.ts';
import { activity } from './activity.tsx';
import { leaveRoom, rejoinRoom } from './entering.ts';
import { Entrance } from './entrance.tsx';
import { RoomLobby } from './room-lobby.tsx';

export function NetworkScreen(): JSX.Element {
  const visit = currentVisit.value;
  // A host who is closing the game need not be told that the host has closed it.
  return visit && activity.value !== 'leave' ? <InRoom key={visit} visit={visit} /> : <Entrance />;
}

/** A match waits for the theme of its mod, so that no stand-ins flash. Once it is on screen, it stays. */
function InRoom({ visit }: { visit: Visit }): JSX.Element {
  const match = visit.shownMatch.value;
  const opened = useRef<number | undefined>(undefined);
  if (isSkinReady.value) opened.current = match;
  return match !== undefined && match === opened.current ? (
    <MatchScreen key={match} visit={visit} onLeave={leaveRoom} onRejoin={rejoinRoom} />
  ) : (
    <RoomLobby visit={visit} onLeave={leaveRoom} />
  );
}
