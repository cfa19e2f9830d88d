import { INI_CONFIG_VERSION, type IniConfig, type IniSchema } from './ini-config.ts';
import { parseIni, TOP, type IniDocument } from './ini.ts';
import { ProblemLog, quote, type Parsed, type Span } from './problems.ts';
import { suggestion } from './suggestion.ts';
import { keysOf, matchName } from './text.ts';
import { complaint, type ValueType } from './values.ts';
import { checkVersion } from './version.ts';

/** What the file holds: its sections by "KIND id", in the order they first appear. */
export type IniEntries<Schema extends IniSchema> = Record<string, IniConfig<Schema>[keyof Schema]>;

export interface EntryType<T> extends ValueType<T> {
  /** The default for a new entry that leaves the key out. */
  fallback?: T;
  /** The entries, as "KIND id", that a value names and that have to exist. */
  needs?(value: T): string[];
}

export function orElse<T>(type: ValueType<T>, fallback: T): EntryType<T> {
  return { ...type, fallback };
}

export function naming<T>(kind: string, type: ValueType<T>, idsIn: (value: T) => string[]): EntryType<T> {
  return { ...type, needs: (value) => idsIn(value).map((id) => `${kind} ${id}`) };
}

export const entryId: ValueType<string> = {
  accepts: 'an id of letters, digits and hyphens',
  parse: (text) => (/^[\p{L}\p{N}_-]{1,40}$/u.test(text) ? text.toLowerCase() : undefined),
};

/** The id of another entry. */
export function reference(kind: string): EntryType<string> {
  return naming(kind, { ...entryId, accepts: `the id of ${/^[AEIOU]/.test(kind) ? 'an' : 'a'} ${kind}` }, (id) => [id]);
}

/** The entries of one kind, each with its id. */
export function entriesOf<Schema extends IniSchema, Kind extends keyof Schema & string>(
  _schema: Schema,
  entries: IniEntries<Schema>,
  kind: Kind,
): (IniConfig<Schema>[Kind] & { id: string })[] {
  return Object.entries(entries).flatMap(([name, values]) =>
    name.startsWith(`${kind} `) ? [{ ...(values as IniConfig<Schema>[Kind]), id: name.slice(kind.length + 1) }] : [],
  );
}

function kindOf(section: string): string {
  return section.split(' ')[0] ?? '';
}

/** Where things stand in the file that was read, for checks that look at several entries together. */
export interface EntryPlaces {
  /** The first of some keys in some sections; or without keys, the first header. Line 1 if the file has none of them. */
  of(sections: readonly string[], keys?: readonly string[]): Span | number;
}

type EntrySchema = Record<string, Record<string, EntryType<unknown>>>;
type Entries = Record<string, Record<string, unknown>>;

/** Reads an INI file whose sections are `[KIND id]` for any id, so that a modder can add entries as well as change them. */
export function parseIniEntries<Schema extends IniSchema>(
  file: string,
  text: string,
  schema: Schema,
  below: IniEntries<Schema> = {},
): Parsed<IniEntries<Schema>> {
  const log = new ProblemLog(file);
  return log.result(readIniEntries(text, schema, below, log, { needsEveryKey: true }).entries as IniEntries<Schema>);
}

interface EntryOptions {
  /** A key without a fallback has to be set. Otherwise an entry holds only the keys that were written. */
  needsEveryKey?: boolean;
  /** Entries that exist without a section. */
  builtIn?: readonly string[];
  mostOfAKind?: number;
  /** The keys above the first section, besides the version. Their values are the entry `TOP`. */
  headerKeys?: EntrySchema[string];
}

export function readIniEntries(
  text: string,
  schema: EntrySchema,
  below: Record<string, object>,
  log: ProblemLog,
  { needsEveryKey = false, builtIn = [], mostOfAKind = Infinity, headerKeys }: EntryOptions,
): { entries: Entries; places: EntryPlaces } {
  const document = readSections(text, schema, keysOf(headerKeys ?? {}), log);
  const entries = { ...below } as Entries;
  const known = new Set([...builtIn, ...Object.keys(below), ...document.keys()]);
  const ofKind = (kind: string): string[] => [...known].filter((name) => kindOf(name) === kind);
  const places: EntryPlaces = {
    of(sections, keys) {
      const found = sections.flatMap((name) => document.get(name) ?? []);
      const spans = found.flatMap(({ header, entries: set }) =>
        keys ? keys.map((key) => set.get(key)?.value) : header,
      );
      return spans.find(Boolean) ?? 1;
    },
  };
  for (const kind of keysOf(schema)) {
    const names = ofKind(kind);
    if (names.length <= mostOfAKind) continue;
    const message = `This makes ${names.length} entries of the kind ${kind}; the limit is ${mostOfAKind}.`;
    log.error(places.of(names.slice(mostOfAKind, mostOfAKind + 1)), message);
    return { entries, places };
  }

  for (const [name, { header, entries: written }] of document) {
    const types = header ? schema[kindOf(name)] : headerKeys;
    if (!types) continue;
    const values = (entries[name] = { ...entries[name] });
    for (const [key, type] of Object.entries(types)) {
      const span = written.get(key)?.value;
      if (!span && !needsEveryKey) continue;
      const value = (values[key] = span ? type.parse(span.text) : (values[key] ?? type.fallback));
      if (value === undefined)
        log.error(
          span ?? header ?? 1,
          span ? complaint(key, span.text, type) : `[${name}] needs ${key}: ${type.accepts}.`,
        );
      const missing = value === undefined ? undefined : type.needs?.(value).find((needed) => !known.has(needed));
      if (missing)
        log.error(
          span ?? header ?? 1,
          `There is no section ${quote(`[${missing}]`)}. ${suggestion(missing, ofKind(kindOf(missing)))}`,
        );
    }
  }
  return { entries, places };
}

function readSections(text: string, schema: EntrySchema, headerKeys: string[], log: ProblemLog): IniDocument {
  const nameSection = (header: string): string | undefined => {
    const [word = '', rest = '', extra] = header.split(/\s+/);
    const [kind, id] = [matchName(word, keysOf(schema)), entryId.parse(rest)];
    return kind && id && extra === undefined ? `${kind} ${id}` : undefined;
  };
  const document = parseIni(
    text,
    {
      sections: keysOf(schema).map((kind) => `${kind} some-id`),
      nameSection,
      keysOf: (section) => (section === TOP ? ['version', ...headerKeys] : keysOf(schema[kindOf(section)] ?? {})),
      malformed: 'error',
    },
    log,
  );
  checkVersion(log, document.get(TOP)?.entries.get('version')?.value, INI_CONFIG_VERSION);
  return document;
}
