import type { EntryType } from './ini-entries.ts';

/** A row of a table from which a file's parsing, messages, defaults and reference page all follow. */
export interface DescribedKey<T> extends EntryType<T> {
  about: string;
  /** What a new entry has without the key, as it would be written. */
  usual?: string;
  /** A new entry has to set it, or inherit it. */
  isRequired?: boolean;
}

export function key<T>(type: EntryType<T>, about: string, usual?: string): DescribedKey<T> {
  return { ...type, about, usual };
}

export function required<T>(type: EntryType<T>, about: string): DescribedKey<T> {
  return { ...type, about, isRequired: true };
}

/** The values of a table's keys, as far as they are set. */
export type ValuesOf<Table> = { [Name in keyof Table]?: Table[Name] extends EntryType<infer T> ? T : never };

/** What a new entry has for the keys that it leaves out. */
export function defaultsOf<Table extends Record<string, DescribedKey<unknown>>>(table: Table): ValuesOf<Table> {
  const entries = Object.entries(table).flatMap(([name, type]) =>
    type.usual === undefined ? [] : [[name, type.parse(type.usual)]],
  );
  return Object.fromEntries(entries) as ValuesOf<Table>;
}
