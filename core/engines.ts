import * as v from 'valibot';
import { quote } from './formats/problems.ts';
import { DEFENCE_ENGINE } from './games/defence/engine.ts';
import { MODES } from './games/defence/modes.ts';
import { HORDE_ENGINE } from './games/horde/horde.ts';
import { PILOT_ENGINE } from './games/pilot/pilot.ts';
import { RUNES_ENGINE } from './games/runes/runes.ts';
import type { Engine } from './play/game.ts';
import { faultIn } from './play/playable.ts';
import { RecordingSchema, type Recording } from './play/recording.ts';

/** The engine of each game id. */
const ENGINES = new Map<string, Engine>(Object.keys(MODES).map((id) => [id, DEFENCE_ENGINE]))
  .set('runes', RUNES_ENGINE)
  .set('horde', HORDE_ENGINE)
  .set('pilot', PILOT_ENGINE);

export function engineOf({ about }: Recording): Engine {
  const engine = ENGINES.get(about.record.game);
  if (!engine) throw new TypeError(`It is of a game, ${quote(about.record.game)}, that this Redoubt does not have.`);
  return engine;
}

/** A recording in which every part has been checked. */
export const PlayableSchema = v.pipe(
  RecordingSchema,
  v.rawCheck(({ dataset, addIssue }) => {
    const fault = dataset.typed && faultIn(dataset.value, engineOf(dataset.value));
    if (fault) addIssue({ message: fault });
  }),
);
