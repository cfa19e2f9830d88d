import { parseIniConfig, type IniConfig, type IniSchema } from './ini-config.ts';
import { parseIniEntries, type IniEntries } from './ini-entries.ts';
import type { Parsed } from './problems.ts';

/** The values that a file overrides. The shipped file is the lowest layer, and has neither `shipped` nor `below`. */
export interface Layers<T> {
  shipped?: T;
  below?: T;
  /** The files that come before it in its game's list, as they stand with this layer. */
  config?: Record<string, unknown>;
}

/** One of the files that a config folder may hold. */
export interface ConfigFile<T> {
  /** Inside the config folder, with forward slashes. */
  path: string;
  alsoNamed?: string;
  /** Present for an INI file, which merges key by key. Any other file replaces the one below it whole. */
  schema?: IniSchema;
  parse(this: void, file: string, text: string, layers?: Layers<T>): Parsed<T>;
  /** All that `parse` takes from the layers, if that is not `shipped` and `below`. While it stays, so does the result. */
  inputs?(this: void, layers: Layers<T>): unknown[];
}

export type ConfigOf<Files> = { [Name in keyof Files]: Files[Name] extends ConfigFile<infer T> ? T : never };

export function iniFile<Schema extends IniSchema>(path: string, schema: Schema): ConfigFile<IniConfig<Schema>> {
  return { path, schema, parse: (file, text, layers) => parseIniConfig(file, text, schema, layers?.below) };
}

export function entriesFile<Schema extends IniSchema>(path: string, schema: Schema): ConfigFile<IniEntries<Schema>> {
  return { path, schema, parse: (file, text, layers) => parseIniEntries(file, text, schema, layers?.below) };
}

/** All that a file's parse depends on, besides its text. */
export function inputsOf<T>(spec: ConfigFile<T>, layers: Layers<T>): readonly unknown[] {
  return [spec, ...(spec.inputs?.(layers) ?? [layers.shipped, layers.below])];
}
