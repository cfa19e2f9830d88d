import * as v from 'valibot';

export class NewerVersionError extends Error {}

/** How one kind of file is written and read back. `decode` throws on anything that is not a good file of this kind. */
export interface StoredFormat<T> {
  encode(value: T): Uint8Array;
  decode(bytes: Uint8Array): T;
}

/** Turns the content of one version into that of the next. */
export type Migration = (content: Record<string, unknown>) => Record<string, unknown>;

const Envelope = v.looseObject({ format: v.string(), version: v.pipe(v.number(), v.integer(), v.minValue(1)) });

/**
 * JSON that names its format and version. The version is one more than the number of migrations, so a change of shape
 * cannot be released without the step that brings old files along.
 */
export function jsonFormat<T extends object>(
  name: string,
  schema: v.GenericSchema<unknown, T>,
  migrations: Migration[] = [],
): StoredFormat<T> {
  const format = `redoubt-${name}`;
  const version = migrations.length + 1;
  return {
    encode: (value) => new TextEncoder().encode(JSON.stringify({ format, version, ...value })),
    decode(bytes) {
      const stored = v.parse(Envelope, JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(bytes)));
      if (stored.format !== format) throw new TypeError(`It is a ${stored.format} file, not a ${format} file.`);
      if (stored.version > version)
        throw new NewerVersionError(
          `It is version ${stored.version}, from a newer Redoubt; this one reads up to ${version}.`,
        );
      return v.parse(
        schema,
        migrations
          .slice(stored.version - 1)
          .reduce<Record<string, unknown>>((content, migrate) => migrate(content), stored),
      );
    },
  };
}
