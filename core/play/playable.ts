import * as v from 'valibot';
import type { GameDefinition } from './definition.ts';
import type { Game } from './game.ts';
import { MOST_SNAPSHOTS } from './recorder.ts';
import { isInOrder, seatOf, type Recording } from './recording.ts';
import { between, describeIssue, indexInto, list, total, wholeBetween, type Schema } from './schema.ts';

/** The most that `simulate` plays. It is over half a year of any game. */
export const MOST_TICKS = 1e9;
/** Between two snapshots. It is days of play, where the recorder starts with one in every half minute. */
const MOST_TICKS_APART = 1e7;

type Check = [part: string, value: unknown, schema: Schema];

/** The first thing in a recording that no game could have written, worded for the player; null if there is none. */
export function faultIn(recording: Recording, definition: GameDefinition): string | null {
  const fault = firstFault(checksOf(recording, definition));
  return fault ?? (isInOrder(recording) ? null : 'Its commands and snapshots are out of order.');
}

/** The same for a setup by itself. */
export function faultInSetup(setup: unknown, definition: GameDefinition): string | null {
  return firstFault(setupChecks(setup, definition));
}

function firstFault(checks: Iterable<Check>): string | null {
  for (const [part, value, schema] of checks) {
    const [issue] = v.safeParse(schema, value, { abortEarly: true }).issues ?? [];
    if (issue) return describeIssue(issue, part);
  }
  return null;
}

function* setupChecks(setup: unknown, { schemas, consistency }: GameDefinition): Iterable<Check> {
  yield ['setup', setup, schemas.setup];
  yield ['setup', setup, consistency.setup?.(setup as Game['setup']) ?? v.unknown()];
}

/** A check is made only when all before it have passed, so it may rely on them. */
function* checksOf(recording: Recording, definition: GameDefinition): Iterable<Check> {
  const { snapshots, end, commands } = recording;
  const { schemas, consistency } = definition;
  const moments = [...snapshots, end].map((snapshot, index) => ({
    ...snapshot,
    part: index < snapshots.length ? `snapshots[${index}]` : 'end',
  }));

  yield ['snapshots', snapshots, list(v.unknown(), 1, MOST_SNAPSHOTS)];
  const longest = longestGap(recording);
  for (const [index, { part, tick }] of moments.entries()) {
    const earlier = moments[index - 1]?.tick;
    const latest = Math.min(MOST_TICKS, (earlier ?? Infinity) + longest);
    yield [`${part}.tick`, tick, wholeBetween(earlier ?? 0, latest)];
  }
  yield ['end.commands', end.commands, v.literal(commands.length)];
  const position = { tick: wholeBetween(snapshots[0].tick, end.tick), commands: wholeBetween(0, end.commands) };
  yield ['marks', recording.marks, v.array(v.object(position))];
  yield ['standing', recording.standing, v.object({ seconds: between(0, MOST_TICKS), score: total })];

  yield* setupChecks(recording.setup, definition);
  const setup = recording.setup as Game['setup'];
  for (const { part, tick, state } of moments) {
    yield [`${part}.state`, state, schemas.state];
    yield [`${part}.state`, state, v.object({ tick: v.literal(tick) })];
    yield [`${part}.state`, state, consistency.state(setup, state)];
  }
  const command = v.pipe(schemas.command, consistency.command?.(setup) ?? v.unknown());
  const seat = indexInto(definition.create(setup).seats);
  yield ['about.match.seat', seatOf(recording.about), seat];
  yield ['commands', commands, v.array(v.tuple([position.tick, command, seat]))];
}

/**
 * A very long game has had every other snapshot dropped, time and again. That leaves over half of the most that are
 * kept, and no two further apart than the first two.
 */
function longestGap({ snapshots: [first, ...later] }: Recording): number {
  const firstGap = later.length >= MOST_SNAPSHOTS / 2 ? (later[0]?.tick ?? 0) - first.tick : 0;
  return Math.max(MOST_TICKS_APART, firstGap);
}
