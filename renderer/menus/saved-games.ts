import type { RecordingInfo } from '../../core/api.ts';
import { safeText } from '../../core/formats/safe-text.ts';
import { SCORED_MODE_IDS } from '../../core/games/index.ts';
import { begunStage, compare, type About, type Recording } from '../../core/play/recording.ts';
import { clock, plain } from '../ui/format.ts';

/** Words that a game adds to the title of a save, such as the line-up of Tower Wars. */
export type Subtitle = (record: About['record']) => string | undefined;

/** `saves` has the newest first. Sandbox saves are skipped, so that Continue opens a real game. */
export function saveToContinue(saves: readonly RecordingInfo[]): RecordingInfo | undefined {
  return saves.find(
    ({ about, standing }) => standing.outcome === 'playing' && SCORED_MODE_IDS.includes(about.record.game),
  );
}

/** Playing on from a save counts as a rewind, unless the game's autosave stands at that very moment. */
export function recordingFromSave(save: Recording, autosaves: readonly RecordingInfo[], newId: string): Recording {
  const isLatest = autosaves.some(({ about, end }) => about.id === save.about.id && compare(end, save.end) === 0);
  return isLatest ? save : { ...save, about: { ...save.about, id: newId, rewound: true } };
}

export function titleOf({ title, record, match }: About, subtitle?: Subtitle): string {
  const network = match && `Network: ${match.names.map((name) => name ?? 'Computer').join(', ')}`;
  return safeText([title, subtitle?.(record), network].filter(Boolean).join(' · '));
}

/** What a save's name does not say already, as the name that is offered for it does. */
export function beyondName(name: string, details: string): string {
  const said = name.split(' · ');
  return details
    .split(' · ')
    .filter((part) => !said.includes(part))
    .join(' · ');
}

/** How far a game has come, in one line. A score is given once it is final. */
export function progressOf({ about, standing }: RecordingInfo): string {
  const { outcome, stage, seconds, score } = standing;
  const result = outcome === 'playing' ? [] : [outcome === 'won' ? 'Won' : 'Lost', `${plain(score)} points`];
  return [...result, begunStage(stage), clock(seconds), about.rewound && 'rewound'].filter(Boolean).join(' · ');
}
