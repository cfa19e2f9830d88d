import { parseIni, TOP } from './ini.ts';
import { ProblemLog, type Parsed } from './problems.ts';
import { complaint, type ValueType } from './values.ts';
import { checkVersion } from './version.ts';

/** The value type of each key, by section. */
export type IniSchema = Record<string, Record<string, ValueType<unknown>>>;

export type IniConfig<Schema extends IniSchema> = {
  [Section in keyof Schema]: {
    [Key in keyof Schema[Section]]: Schema[Section][Key] extends ValueType<infer T> ? T : never;
  };
};

export const INI_CONFIG_VERSION = 1;

/** Reads an INI config over the one `below` it, key by key. The lowest layer has to set every key. */
export function parseIniConfig<Schema extends IniSchema>(
  file: string,
  text: string,
  schema: Schema,
  below?: IniConfig<Schema>,
): Parsed<IniConfig<Schema>> {
  const log = new ProblemLog(file);
  const keysOf = (section: string): string[] => (section === TOP ? ['version'] : Object.keys(schema[section] ?? {}));
  const document = parseIni(text, { sections: Object.keys(schema), keysOf, malformed: 'error' }, log);
  checkVersion(log, document.get(TOP)?.entries.get('version')?.value, INI_CONFIG_VERSION);

  const config: Record<string, Record<string, unknown>> = {};
  for (const [name, keys] of Object.entries(schema)) {
    const section = document.get(name);
    const values: Record<string, unknown> = { ...below?.[name] };
    for (const [key, type] of Object.entries(keys)) {
      const span = section?.entries.get(key)?.value;
      if (span) values[key] = type.parse(span.text);
      if (values[key] !== undefined) continue;
      if (span) log.error(span, complaint(key, span.text, type));
      else log.error(section?.header ?? 1, `[${name}] needs ${key}: ${type.accepts}.`);
    }
    config[name] = values;
  }
  return log.result(config as IniConfig<Schema>);
}

/** A schema in which several sections take the same keys. */
export function sameKeys<Section extends string, Keys>(
  sections: readonly Section[],
  keys: Keys,
): Record<Section, Keys> {
  return Object.fromEntries(sections.map((section) => [section, keys])) as Record<Section, Keys>;
}
