import { INI_CONFIG_VERSION, type IniConfig, type IniSchema } from './ini-config.ts';
import { parseIni, TOP } from './ini.ts';
import { ProblemLog, quote, type Parsed } from './problems.ts';
import { suggestion } from './suggestion.ts';
import { keysOf, matchName } from './text.ts';
import { complaint, type ValueType } from './values.ts';
import { checkVersion } from './version.ts';

/** What the file holds: its sections by "KIND id", in the order they first appear. */
export type IniEntries<Schema extends IniSchema> = Record<string, IniConfig<Schema>[keyof Schema]>;

interface EntryType<T> extends ValueType<T> {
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
  parse: (text) => (/^[\p{L}\p{N}-]{1,40}$/u.test(text) ? text.toLowerCase() : undefined),
};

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

/** Reads an INI file whose sections are `[KIND id]` for any id, so that a modder can add entries as well as change them. */
export function parseIniEntries<Schema extends IniSchema>(
  file: string,
  text: string,
  schema: Schema,
  below: IniEntries<Schema> = {},
): Parsed<IniEntries<Schema>> {
  const log = new ProblemLog(file);
  const typesOf = (section: string): Record<string, EntryType<unknown>> => schema[kindOf(section)] ?? {};
  const nameSection = (header: string): string | undefined => {
    const [word = '', rest = '', extra] = header.split(/\s+/);
    const [kind, id] = [matchName(word, keysOf(schema)), entryId.parse(rest)];
    return kind && id && extra === undefined ? `${kind} ${id}` : undefined;
  };
  const sections = keysOf(schema).map((kind) => `${kind} some-id`);
  const document = parseIni(
    text,
    {
      sections,
      nameSection,
      keysOf: (section) => (section === TOP ? ['version'] : keysOf(typesOf(section))),
      malformed: 'error',
    },
    log,
  );
  checkVersion(log, document.get(TOP)?.entries.get('version')?.value, INI_CONFIG_VERSION);

  const entries: Record<string, Record<string, unknown>> = { ...below };
  const known = [...Object.keys(below), ...document.keys()];
  for (const [name, { header, entries: written }] of document) {
    if (!header) continue;
    const values = (entries[name] = { ...entries[name] });
    for (const [key, type] of Object.entries(typesOf(name))) {
      const span = written.get(key)?.value;
      values[key] = span ? type.parse(span.text) : (values[key] ?? type.fallback);
      if (values[key] === undefined)
        log.error(span ?? header, span ? complaint(key, span.text, type) : `[${name}] needs ${key}: ${type.accepts}.`);
      const missing =
        values[key] === undefined ? undefined : type.needs?.(values[key]).find((needed) => !known.includes(needed));
      if (!missing) continue;
      const ofItsKind = [...new Set(known)].filter((other) => kindOf(other) === kindOf(missing));
      log.error(span ?? header, `There is no section ${quote(`[${missing}]`)}. ${suggestion(missing, ofItsKind)}`);
    }
  }
  return log.result(entries as IniEntries<Schema>);
}
