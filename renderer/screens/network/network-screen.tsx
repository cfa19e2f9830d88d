import type { JSX } from 'preact';
import { MatchScreen } from '../../games/defence/network/match-screen.tsx';
import { attempt } from '../../host/toasts.ts';
import { currentVisit, endVisit } from '../../session/visit.ts';

export function NetworkScreen(): JSX.Element | null {
  const visit = currentVisit.value;
  const match = visit?.shownMatch.value;
  if (!visit || match === undefined) return null;
  return <MatchScreen key={match} visit={visit} onLeave={() => attempt(endVisit())} />;
}
