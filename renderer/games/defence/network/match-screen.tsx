import type { JSX } from 'preact';
import type { Visit } from '../../../session/visit.ts';

export function MatchScreen(_props: { visit: Visit; onLeave: () => void }): JSX.Element | null {
  return null;
}
