import { Award, Medal as Ribbon, Trophy } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Medal } from '../../core/play/records.ts';

/** Each medal has its own shape as well as its own colour. */
const ICONS = { bronze: Ribbon, silver: Award, gold: Trophy };

export function MedalIcon({ medal }: { medal: Medal }): JSX.Element {
  const Icon = ICONS[medal];
  return (
    <span class={`medal ${medal}`} role="img" aria-label={`${medal} medal`} title={`${medal} medal`}>
      <Icon />
    </span>
  );
}
