import { matchName } from '../../../core/formats/text.ts';
import { LEVELS, SENDINGS, type Level, type Sending } from '../../../core/games/defence/rules/choices.ts';
import type { Lineup } from '../../../core/games/defence/rules/grid-games.ts';
import type { RecordKey } from '../../../core/play/records.ts';
import { counted } from '../../ui/format.ts';

export const SENDING_NAMES: Record<Sending, string> = {
  all: 'All vs All',
  next: 'Send to next',
  random: 'Send to random',
  team: '2 vs 2',
};
export const LEVEL_NAMES: Record<Level, string> = { easy: 'Easy', normal: 'Normal', hard: 'Hard' };
export const LEVEL_CHOICES = LEVELS.map((value) => ({ value, label: LEVEL_NAMES[value] }));

/** Each line-up has records of its own, so it is part of the record key's variant. */
export function lineupKey({ sending, opponents, level }: Lineup): string {
  return [sending, sending === 'team' ? 3 : opponents, level].join('/');
}

export function lineupSubtitle(record: RecordKey): string | undefined {
  const lineup = lineupIn(record);
  return lineup && describeLineup(lineup);
}

function lineupIn({ game, variant }: RecordKey): Lineup | undefined {
  const [first = '', opponents, last = ''] = variant.split('/').slice(-3);
  const [sending, level] = [matchName(first, SENDINGS), matchName(last, LEVELS)];
  return game === 'wars' && sending && level ? { sending, opponents: Number(opponents), level } : undefined;
}

function describeLineup({ sending, opponents, level }: Lineup): string {
  if (sending === 'team') return `${SENDING_NAMES.team}, ${LEVEL_NAMES[level]}`;
  const against = counted(opponents, `${LEVEL_NAMES[level]} opponent`);
  return opponents === 1 ? against : `${SENDING_NAMES[sending]}, ${against}`;
}
