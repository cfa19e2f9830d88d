import type { JSX } from 'preact';
import type { Medal } from '../../core/play/records.ts';
import bronze from './art/medal-bronze.svg';
import gold from './art/medal-gold.svg';
import silver from './art/medal-silver.svg';

/** Each medal has its own shape as well as its own colour. */
const PICTURES = { bronze, silver, gold };

export function MedalIcon({ medal }: { medal: Medal }): JSX.Element {
  return <img class="medal" src={PICTURES[medal]} alt={`${medal} medal`} title={`${medal} medal`} draggable={false} />;
}
