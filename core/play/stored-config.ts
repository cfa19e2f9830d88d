import * as v from 'valibot';
import type { IniConfig, IniSchema } from '../formats/ini-config.ts';

/** Checks a section of a config that was stored with a game, against the same ranges as the file that it came from. */
export function storedSection<Keys extends IniSchema[string]>(
  keys: Keys,
): v.GenericSchema<unknown, IniConfig<{ only: Keys }>['only']> {
  const isWritable = (value: unknown): value is string | number | boolean =>
    ['string', 'number', 'boolean'].includes(typeof value);
  const entries = Object.entries(keys).map(([key, type]) => [
    key,
    v.custom((value) => isWritable(value) && type.parse(String(value)) === value),
  ]);
  return v.looseObject(Object.fromEntries(entries) as v.ObjectEntries) as v.GenericSchema<
    unknown,
    IniConfig<{ only: Keys }>['only']
  >;
}

export function storedConfig<Schema extends IniSchema>(schema: Schema): v.GenericSchema<unknown, IniConfig<Schema>> {
  const sections = Object.entries(schema).map(([name, keys]) => [name, storedSection(keys)]);
  return v.object(Object.fromEntries(sections) as v.ObjectEntries) as v.GenericSchema<unknown, IniConfig<Schema>>;
}
