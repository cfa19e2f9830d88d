import type { RecordingInfo } from '../../core/api.ts';
import { safeText } from '../../core/formats/safe-text.ts';
import { SCORED_MODES } from '../../core/games/defence/modes.ts';
import { compare, type About, type Recording } from '../../core/play/recording.ts';
import { describeLineup, lineupIn } from '../games/defence/lineup.ts';
import { clock, plain } from '../ui/format.ts';
import { ARCADE_IDS } from './navigation.ts';

const SCORED_GAMES: readonly string[] = [...SCORED_MODES, ...ARCADE_IDS];

/** Of saves with the newest first. A visit to the Sandbox must not stand between the player and their real game. */
export function saveToContinue(saves: readonly RecordingInfo[]): RecordingInfo | undefined {
  return saves.find(
    ({ about, standing }) => standing.outcome === 'playing' && SCORED_GAMES.includes(about.record.game),
  );
}

/** The run that goes on from a save. Unless the run's autosave stands at that very moment, this is going back in time. */
export function runFromSave(save: Recording, autosaves: readonly RecordingInfo[], newId: string): Recording {
  const isLatest = autosaves.some(({ about, end }) => about.id === save.about.id && compare(end, save.end) === 0);
  return isLatest ? save : { ...save, about: { ...save.about, id: newId, rewound: true } };
}

/** A game's title, with the line-up of a Tower Wars match. */
export function titleOf({ title, record }: About): string {
  const lineup = lineupIn(record);
  return safeText(lineup ? `${title} · ${describeLineup(lineup)}` : title);
}

/** How far a game has come, in one line. A score is given once it is final. */
export function progressOf({ about, standing }: RecordingInfo): string {
  const { outcome, stage, seconds, score } = standing;
  const result = outcome === 'playing' ? [] : [outcome === 'won' ? 'Won' : 'Lost', `${plain(score)} points`];
  return [...result, safeText(stage), clock(seconds), ...(about.rewound ? ['rewound'] : [])].join(' · ');
}
