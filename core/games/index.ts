import * as v from 'valibot';
import { quote } from '../formats/problems.ts';
import type { GameDefinition } from '../play/definition.ts';
import { faultIn } from '../play/playable.ts';
import { RecordingSchema, type Recording } from '../play/recording.ts';
import { DEFENCE_GAME } from './defence/definition.ts';
import { HORDE_GAME } from './horde/definition.ts';
import { PILOT_GAME } from './pilot/definition.ts';
import { RUNES_GAME } from './runes/definition.ts';

/** Every game. Config files, settings, saves, replays and the command line all follow from this list. */
const LIST = [DEFENCE_GAME, RUNES_GAME, HORDE_GAME, PILOT_GAME] as const;

export const GAMES = LIST as readonly unknown[] as readonly GameDefinition[];

type Intersection<Union> = (Union extends unknown ? (part: Union) => void : never) extends (all: infer All) => void
  ? All
  : never;

/** One table of every game, merged. */
export function ofAllGames<Table extends 'modes' | 'files' | 'settings' | 'options'>(
  table: Table,
): Intersection<(typeof LIST)[number][Table]> {
  return Object.fromEntries(GAMES.flatMap((game) => Object.entries<unknown>(game[table]))) as never;
}

/** The modes that can be won or lost, and so are simulated and continued from the main menu. */
export const SCORED_MODE_IDS = Object.entries(ofAllGames('modes')).flatMap(([id, mode]) => (mode.isSandbox ? [] : id));

export function definitionFor(mode: string): GameDefinition {
  const definition = GAMES.find(({ modes }) => Object.hasOwn(modes, mode));
  if (!definition) throw new TypeError(`It is of a game, ${quote(mode)}, that this Redoubt does not have.`);
  return definition;
}

export function definitionOf({ about }: Recording): GameDefinition {
  return definitionFor(about.record.game);
}

/** A recording in which every part has been checked. */
export const PlayableSchema = v.pipe(
  RecordingSchema,
  v.rawCheck(({ dataset, addIssue }) => {
    const fault = dataset.typed && faultIn(dataset.value, definitionOf(dataset.value));
    if (fault) addIssue({ message: fault });
  }),
);
