import * as v from 'valibot';
import type { IniConfig, IniSchema } from '../formats/ini-config.ts';
import { quote } from '../formats/problems.ts';
import { decimal, whole, type ValueType } from '../formats/values.ts';

/** What the schemas of stored games are made of. The message of each says what it accepts. */

export type Schema<T = unknown> = v.GenericSchema<unknown, T>;

/** Far more ticks, ids or kills than a game can reach, and still exact when they are counted on. */
const MOST_COUNTED = 1e15;
/** The largest amount for each of the most creeps in each tick of the longest game. */
const LARGEST_TOTAL = 1e30;

export function between(min: number, max: number): Schema<number> {
  return v.custom<number>(
    (value) => typeof value === 'number' && value >= min && value <= max,
    decimal(min, max).accepts,
  );
}

export function wholeBetween(min: number, max = MOST_COUNTED): Schema<number> {
  const isInRange = (value: number): boolean => Number.isInteger(value) && value >= min && value <= max;
  return v.custom<number>((value) => typeof value === 'number' && isInRange(value), whole(min, max).accepts);
}

export function above(min: number, max: number): Schema<number> {
  const accepts = `a number above ${min}, up to ${max}`;
  return v.custom<number>((value) => typeof value === 'number' && value > min && value <= max, accepts);
}

export function indexInto({ length }: { length: number }): Schema<number> {
  return wholeBetween(0, length - 1);
}

export const count = wholeBetween(0);
/** A sum of amounts, such as all the damage that was dealt. */
export const total = between(0, LARGEST_TOTAL);
export const flag = v.boolean();
export const seed = wholeBetween(0, 0xffff_ffff);
export const random = v.object({ counter: seed });

/** A list of `min` to `max` items, or without a `max` of at least `min`. */
export function list<T>(item: Schema<T>, min: number, max = Infinity): Schema<T[]> {
  const lengths = min === max ? min : max === Infinity ? `${min} or more` : `${min} to ${max}`;
  const hasLength = (value: unknown): boolean => Array.isArray(value) && value.length >= min && value.length <= max;
  return v.pipe(v.custom(hasLength, `a list of ${lengths}`), v.array(item));
}

/** For a value whose shape has been checked: a condition on it. */
export function rule<T>(holds: (value: T) => boolean, accepts: string): Schema {
  return v.custom((value) => holds(value as T), accepts);
}

/** For a value whose shape has been checked: limits on some of its parts that depend on others. */
export function dependent<T>(limits: (value: T) => v.ObjectEntries): Schema {
  return v.lazy((value) => v.object(limits(value as T)));
}

/** A value that was stored with a game, held to the same range as in the config that it came from. */
export function stored<T>(type: ValueType<T>): Schema<T> {
  const isWritable = (value: unknown): value is string | number | boolean =>
    ['string', 'number', 'boolean'].includes(typeof value);
  return v.custom<T>((value) => isWritable(value) && type.parse(String(value)) === value, type.accepts);
}

type StoredKeys<Keys> = { [Key in keyof Keys]: Schema<Keys[Key] extends ValueType<infer T> ? T : never> };

/** The keys of a section of a config, as the entries of an object's schema. */
export function storedKeys<Keys extends IniSchema[string]>(keys: Keys): StoredKeys<Keys> {
  return Object.fromEntries(Object.entries(keys).map(([key, type]) => [key, stored(type)])) as StoredKeys<Keys>;
}

export function storedConfig<Config extends IniSchema>(config: Config): Schema<IniConfig<Config>> {
  const sections = Object.entries(config).map(([name, keys]) => [name, v.object(storedKeys(keys))]);
  return v.object(Object.fromEntries(sections) as v.ObjectEntries) as Schema<IniConfig<Config>>;
}

/** What the library's own schemas accept, in the words of ours. */
const ACCEPTED: Record<string, string> = {
  Object: 'a group of values',
  Array: 'a list',
  string: 'text',
  number: 'a number',
  boolean: 'true or false',
};

function describeValue(value: unknown): string {
  if (Array.isArray(value)) return value.length === 0 ? 'an empty list' : `a list of ${value.length}`;
  if (typeof value === 'string') return quote(value);
  return typeof value === 'number' || typeof value === 'boolean' || value === null
    ? String(value)
    : 'a group of values';
}

/** Names the part of `within` that is at fault, what it is, and what is accepted. */
export function describeIssue({ path, type, input, expected, message }: v.BaseIssue<unknown>, within = ''): string {
  const steps = (path ?? []).map(({ key }) =>
    typeof key === 'string' && /^\w{1,40}$/.test(key) ? `.${key}` : `[${describeValue(key)}]`,
  );
  const part = (within + steps.join('')).replace(/^\./, '') || 'Its content';
  if (input === undefined) return `${part} is missing.`;
  const accepts = type === 'custom' || expected === null ? message : (ACCEPTED[expected] ?? expected);
  return `${part} is ${describeValue(input)}; expected ${accepts.replace(/^\((.*)\)$/, '$1').replaceAll(' | ', ' or ')}.`;
}
