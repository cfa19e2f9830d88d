import * as v from 'valibot';
import { LIMITS } from '../../formats/limits.ts';
import { keysOf } from '../../formats/text.ts';
import { between, count, flag, total, wholeBetween } from '../../play/schema.ts';
import { progressPerTick } from './quantities.ts';
import { amount, creepKindIndex, duration, fullHealth, healthLeft, share } from './ranges.ts';

/** Who gets the credit for some damage. A spell has no tower, and so no kind of tower. */
export const SourceSchema = v.object({ owner: count, tower: v.nullable(count), kind: v.nullable(count) });

const StatusSchema = v.object({ id: v.string(), left: duration, stacks: wholeBetween(1), source: SourceSchema });
const speed = between(0, progressPerTick(LIMITS.maxSpeed));

/**
 * Every field of a creep. Its type, its stored form and its place in memory all follow from this table.
 *
 * `in` says where the field is kept. A `column` is a number that some loop over the whole crowd reads; the rest are on
 * the `Creep` object. A field that never changes can be in `both`.
 */
export const CREEP_FIELDS = {
  id: { schema: count, in: 'both' },
  kind: { schema: creepKindIndex, in: 'object' },
  health: { schema: healthLeft, in: 'column' },
  maxHealth: { schema: fullHealth, in: 'both' },
  reward: { schema: amount, in: 'object' },
  /** The seat that sent it; null for a creep of a wave. */
  sender: { schema: v.nullable(count), in: 'object', initial: null },
  /** It, or the creep that spawned it, was on the board when the next wave was called. */
  isStraggler: { schema: flag, in: 'object', initial: false },
  /** Progress a tick with its statuses but without its slow, and the same without either. */
  speed: { schema: speed, in: 'column' },
  baseSpeed: { schema: speed, in: 'object', initial: 0 },
  /** An index into the map's roads. */
  road: { schema: count, in: 'object', initial: 0 },
  progress: { schema: total, in: 'column' },
  /** Progress before the last move. */
  previous: { schema: total, in: 'column', initial: 0 },
  slowFactor: { schema: share, in: 'column', initial: 1 },
  slowLeft: { schema: duration, in: 'column', initial: 0 },
  /** Replaced, never added to, since creeps without any share one list. */
  statuses: { schema: v.array(StatusSchema), in: 'object', initial: [] },
  shield: { schema: between(0, LIMITS.amount), in: 'object', initial: 0 },
  /** Until its shield starts to return, it next uses its abilities, and it next heals. */
  shieldWait: { schema: duration, in: 'object', initial: 0 },
  abilityWait: { schema: duration, in: 'object', initial: 0 },
  healWait: { schema: duration, in: 'object', initial: 0 },
} as const;

type Fields = typeof CREEP_FIELDS;
export type CreepField = keyof Fields;
type FieldsWith<Part> = { [Name in CreepField]: Fields[Name] extends Part ? Name : never }[CreepField];

export type CreepRecord = { -readonly [Name in CreepField]: v.InferOutput<Fields[Name]['schema']> };
/** A field with an `initial` value may be left out. */
export type NewCreep = Omit<CreepRecord, FieldsWith<{ initial: unknown }>> & Partial<CreepRecord>;
/** What a creep takes with it from one board to the next. */
export type Traveller = Pick<CreepRecord, 'kind' | 'sender' | 'health' | 'maxHealth'>;
export type ColumnField = FieldsWith<{ in: 'column' | 'both' }>;

export const FIELD_NAMES = keysOf(CREEP_FIELDS);
export const COLUMN_FIELDS = FIELD_NAMES.filter(isColumn);

export function isColumn(name: CreepField): name is ColumnField {
  return CREEP_FIELDS[name].in !== 'object';
}

/** Copying this is many times quicker than adding the keys one by one, which turns an object into a hash table. */
const BLANK = Object.fromEntries(FIELD_NAMES.map((name) => [name, undefined]));

/** An object with a value for each field. */
export function byField<T>(valueOf: (name: CreepField) => T): Record<CreepField, T> {
  const values: Record<string, T | undefined> = { ...BLANK };
  for (const name of FIELD_NAMES) values[name] = valueOf(name);
  return values as Record<CreepField, T>;
}

const INITIAL_VALUES = byField((name) => (CREEP_FIELDS[name] as { initial?: unknown }).initial);

export function withInitialValues(creep: NewCreep): CreepRecord {
  return { ...INITIAL_VALUES, ...creep } as CreepRecord;
}
