import * as v from 'valibot';
import { DEFENCE_ENGINE } from './games/defence/engine.ts';
import { MODES } from './games/defence/modes.ts';
import { HORDE_ENGINE } from './games/horde/horde.ts';
import { PILOT_ENGINE } from './games/pilot/pilot.ts';
import { RUNES_ENGINE } from './games/runes/runes.ts';
import type { Engine } from './play/game.ts';
import { isInOrder, RecordingSchema, type Recording } from './play/recording.ts';

/** The engine of each game id. */
const ENGINES = new Map<string, Engine>(Object.keys(MODES).map((id) => [id, DEFENCE_ENGINE]))
  .set('runes', RUNES_ENGINE)
  .set('horde', HORDE_ENGINE)
  .set('pilot', PILOT_ENGINE);

export function engineOf({ about }: Recording): Engine {
  const engine = ENGINES.get(about.record.game);
  if (!engine) throw new TypeError(`It is of a game, "${about.record.game}", that this Redoubt does not have.`);
  return engine;
}

function fitsItsEngine(recording: Recording): boolean {
  const { setup, state, command } = engineOf(recording);
  const snapshots = [...recording.snapshots, recording.end];
  return (
    v.is(setup, recording.setup) &&
    recording.commands.every(([, given]) => v.is(command, given)) &&
    snapshots.every(
      (snapshot) =>
        v.is(state, snapshot.state) &&
        engineOf(recording).create(recording.setup as { seed: number }, snapshot.state).tick === snapshot.tick,
    )
  );
}

/** A recording in which every part has been checked. */
export const PlayableSchema = v.pipe(
  RecordingSchema,
  v.check(isInOrder, 'Its parts are out of order.'),
  v.check(fitsItsEngine, 'Its parts do not fit its game.'),
);
