import type { EntryType } from './ini-entries.ts';
import { LIMITS } from './limits.ts';
import { quote } from './problems.ts';
import { nearest } from './suggestion.ts';
import { keysOf, listOf, matchName } from './text.ts';
import { complaint } from './values.ts';

/** Values that are made of several words, such as `splash 1.5 0.5`, and lists of them. */

type Parameters = Record<string, EntryType<unknown>>;
export type Arguments<P> = { [Name in keyof P]: P[Name] extends EntryType<infer T> ? T : never };

/** For each first word, the parameters that follow it in order. One with a fallback may be left out. */
export type PhraseTable = Record<string, Parameters>;
export type Phrase<Table, Kind extends keyof Table = keyof Table> = Kind extends unknown
  ? { kind: Kind } & Arguments<Table[Kind]>
  : never;

const wordsOf = (text: string): string[] => text.split(/\s+/).filter(Boolean);

/** Such as `RADIUS [FALLOFF]`. */
export function usageOf(parameters: Parameters): string {
  return Object.entries(parameters)
    .map(([name, { fallback }]) => (fallback === undefined ? name.toUpperCase() : `[${name.toUpperCase()}]`))
    .join(' ');
}

/** Words between spaces, one for each parameter. */
export function words<P extends Parameters>(parameters: P): EntryType<Arguments<P>> {
  const types = Object.entries(parameters);
  const read = (text: string): unknown[] => {
    const given = wordsOf(text);
    return types.map(([, type], index) => (given[index] === undefined ? type.fallback : type.parse(given[index])));
  };
  return {
    accepts: usageOf(parameters),
    parse(text) {
      const values = read(text);
      if (wordsOf(text).length > types.length || values.includes(undefined)) return undefined;
      return Object.fromEntries(types.map(([name], index) => [name, values[index]])) as Arguments<P>;
    },
    hint(text) {
      const index = read(text).indexOf(undefined);
      const [name, type] = types[index] ?? [];
      if (!name || !type) return 'It has a word too many; is a comma missing?';
      const word = wordsOf(text)[index];
      const what = name.toUpperCase();
      return word === undefined ? `${what} is missing: ${type.accepts}.` : complaint(what, word, type);
    },
    needs: (value) => types.flatMap(([name, type]) => type.needs?.(value[name]) ?? []),
  };
}

/** One of a table's phrases. */
export function phrase<Table extends PhraseTable>(table: Table): EntryType<Phrase<Table>> {
  const kinds = keysOf(table);
  const typeOf = (kind: keyof Table): EntryType<object> => words(table[kind] ?? {});
  const split = (text: string): { first: string; kind: keyof Table | undefined; rest: string } => {
    const [first = '', ...rest] = wordsOf(text);
    return { first, kind: matchName(first, kinds), rest: rest.join(' ') };
  };
  return {
    accepts: listOf(kinds.map((kind) => `${kind} ${typeOf(kind).accepts}`.trim())),
    parse(text) {
      const { kind, rest } = split(text);
      const values = kind && typeOf(kind).parse(rest);
      return values ? ({ kind, ...values } as Phrase<Table>) : undefined;
    },
    hint(text) {
      const { first, kind, rest } = split(text);
      if (kind) return typeOf(kind).hint?.(rest) ?? '';
      const near = nearest(first, kinds);
      return near ? `Did you mean ${near}?` : '';
    },
    needs: (value) => typeOf(value.kind as keyof Table).needs?.(value) ?? [],
  };
}

/** Items between commas. An empty value, or `none`, is an empty list, with which an entry drops what it would inherit. */
export function listOfValues<T>(item: EntryType<T>, least = 0, most: number = LIMITS.listItems): EntryType<T[]> {
  const itemsOf = (text: string): string[] =>
    matchName(text, ['none']) ? [] : text.split(',').flatMap((each) => each.trim() || []);
  return {
    accepts: `a list between commas of ${item.accepts}`,
    parse(text) {
      const items = itemsOf(text);
      if (items.length < least || items.length > most) return undefined;
      const values = items.map((each) => item.parse(each));
      return values.every((value) => value !== undefined) ? values : undefined;
    },
    hint(text) {
      const items = itemsOf(text);
      if (items.length > most) return `It has ${items.length} items; the limit is ${most}.`;
      if (/\d,\d/.test(text)) return 'In a list, write decimals with a point.';
      const bad = items.find((each) => item.parse(each) === undefined);
      const hint = bad === undefined ? '' : (item.hint?.(bad) ?? '');
      return bad !== undefined && items.length > 1 ? `The fault is in ${quote(bad)}. ${hint}` : hint;
    },
    needs: (values) => values.flatMap((value) => item.needs?.(value) ?? []),
  };
}
