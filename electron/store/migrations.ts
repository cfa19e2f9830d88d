import * as v from 'valibot';
import type { Recording } from '../../core/play/recording.ts';
import type { Migration } from '../../core/play/stored-format.ts';
import { withSeats } from './migrate-seats.ts';
import { withUnits } from './migrate-units.ts';

// Each step describes the shapes that it reads and writes by itself. The game's own types go on changing; these must not.

// prettier-ignore
const CREEP_FIGURES = [
  'id', 'kind', 'health', 'maxHealth', 'reward', 'sender', 'speed', 'progress', 'previous', 'slowFactor', 'slowLeft',
];

const CreepsToTable = v.pipe(
  v.array(v.looseObject({ id: v.number(), progress: v.number() })),
  v.sortItems((a, b) => b.progress - a.progress || a.id - b.id),
  v.transform((creeps) => Object.fromEntries(CREEP_FIGURES.map((key) => [key, creeps.map((creep) => creep[key])]))),
);

/** Only tower defence has boards. */
const SnapshotWithTables = v.looseObject({
  state: v.looseObject({ boards: v.optional(v.array(v.looseObject({ creeps: CreepsToTable }))) }),
});

/** Version 1 has a record for each creep; version 2 has a list for each of their figures. */
const creepsAsTables: Migration = (content) =>
  v.parse(v.looseObject({ snapshots: v.array(SnapshotWithTables), end: SnapshotWithTables }), content);

const DefenceOfVersion2 = v.object({ setup: v.object({ rules: v.object({ boards: v.number() }) }) });

/** The other games need no step, because a command without a seat is the first seat's. */
const toVersion3: Migration = (content) => (v.is(DefenceOfVersion2, content) ? withUnits(withSeats(content)) : content);

export const RECORDING_MIGRATIONS = [creepsAsTables, toVersion3];

/** A route's body has no version, and a script may send back a recording that an earlier release gave it. */
export function upToDate(recording: Recording): Recording {
  return toVersion3(recording) as Recording;
}
