import * as v from 'valibot';
import { safeText } from '../formats/safe-text.ts';
import { LEVELS } from '../games/defence/rules/choices.ts';
import { FIRST_SEAT, type Game } from './game.ts';
import { RecordKeySchema } from './records.ts';

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const text = v.pipe(v.string(), v.maxLength(400));

/** A moment of a game: this many ticks played, and this many commands given. */
const position = { tick: count, commands: count };
export const PositionSchema = v.object(position);
const SnapshotSchema = v.object({ ...position, state: v.unknown() });

export const AboutSchema = v.object({
  /** Names the run; its autosave and its replay are stored under this. */
  id: text,
  title: text,
  record: RecordKeySchema,
  rewound: v.boolean(),
  /** The map's picture, which is shown for as long as it is installed. */
  background: v.nullable(text),
  /** The mod that it is played with. Its looks and music apply for as long as it is installed. */
  mod: v.optional(
    v.object({
      id: text,
      /** What its progress is kept under, by which it is found again under another id. */
      key: text,
      mission: v.optional(
        v.object({
          id: text,
          isChallenge: v.boolean(),
          difficulty: v.picklist(LEVELS),
          /** It earns no progress. */
          isTrial: v.optional(v.boolean()),
        }),
      ),
    }),
  ),
  /** Of a network match: whose view it is, and who sat in each seat. The computer has no name. */
  match: v.optional(v.object({ seat: count, names: v.array(v.nullable(text)) })),
});

const StandingSchema = v.object({
  outcome: v.picklist(['playing', 'won', 'lost']),
  stage: text,
  seconds: v.number(),
  score: v.number(),
});

/**
 * A save and a replay are the same thing: all that a game was played with, every command, and its state at intervals
 * and at the end. A save goes on from the end; a replay starts at the beginning.
 */
export const RecordingSchema = v.object({
  /** What it is stored under, as typed. A file name cannot hold every character. */
  name: v.optional(text),
  about: AboutSchema,
  standing: StandingSchema,
  setup: v.unknown(),
  /** Each is a tick, a command, and the seat that gave it. */
  commands: v.array(v.tuple([count, v.unknown(), v.optional(count, FIRST_SEAT)])),
  /** The last moment before each wave, round or turn. */
  marks: v.array(v.object({ ...position, label: text })),
  snapshots: v.tupleWithRest([SnapshotSchema], SnapshotSchema),
  end: SnapshotSchema,
});

export type Recording = v.InferOutput<typeof RecordingSchema>;
export type Snapshot = Recording['end'];
export type Position = Pick<Snapshot, 'tick' | 'commands'>;
export type About = Recording['about'];

/** The name of a replay that was imported starts with this. No run's own id does. */
export const IMPORTED_PREFIX = 'imported ';

/** How many unfinished runs of each game keep their autosave. */
export const UNFINISHED_AUTOSAVES = 5;

/** The seat that a recording is watched from, and whose standing it gives. */
export function seatOf({ match }: About): number {
  return match?.seat ?? FIRST_SEAT;
}

/** Such as "Wave 3". A recording's standing and marks are stored in this form. */
export function stageLabel({ unit, number }: Game['stage']): string {
  return `${unit} ${number}`;
}

/** A stored label, fit to show. Before the first wave, round or turn there is none to speak of. */
export function begunStage(label: string): string | undefined {
  return label.endsWith(' 0') ? undefined : safeText(label);
}

export function compare(a: Position, b: Position): number {
  return a.tick - b.tick || a.commands - b.commands;
}

/** Whether a recording's parts follow one another, which playing it back relies on. */
export function isInOrder({ commands, snapshots, end }: Recording): boolean {
  const moments = [...snapshots, end];
  const fits = ({ tick, commands: given }: Position): boolean =>
    (commands[given - 1]?.[0] ?? 0) <= tick && (commands[given]?.[0] ?? Infinity) >= tick;
  return (
    end.commands === commands.length &&
    commands.every(([tick], index) => tick >= (commands[index - 1]?.[0] ?? 0)) &&
    moments.every((moment, index) => fits(moment) && compare(moment, moments[index - 1] ?? moment) >= 0)
  );
}
