import { CONFIG_FILES, type Config } from '../../core/config.ts';
import type { Variant } from '../../core/content.ts';
import { memoize } from '../../core/memoize.ts';
import { hashOf } from '../../core/play/hash.ts';
import { CONFIG_NAMES } from './config-layer.ts';

const hashOfFile = memoize<object, string>(hashOf);

/** Hashes only what was changed, so that a mod keeps its records when a release adds keys or a comment is edited. */
export function changesFrom(unmodded: Config, config: Config): Variant['mods'] {
  const mods: Variant['mods'] = {};
  for (const name of CONFIG_NAMES) {
    if (config[name] === unmodded[name] || hashOfFile(config[name]) === hashOfFile(unmodded[name])) continue;
    mods[name] = CONFIG_FILES[name].schema
      ? hashOf(changedSettings(unmodded[name], config[name]))
      : hashOfFile(config[name]);
  }
  return mods;
}

/** For `Variant.plain`: `units` stand in for those of `config`. */
export function plainOf(unmodded: Config, config: Config, units: Config['units']): NonNullable<Variant['plain']> {
  return { units, mods: changesFrom(unmodded, { ...config, units }) };
}

function changedSettings(unmodded: object, ini: object): string[] {
  const before = new Set(settingsOf(unmodded));
  return settingsOf(ini)
    .filter((line) => !before.has(line))
    .sort();
}

function settingsOf(ini: object): string[] {
  return Object.entries(ini).flatMap(([section, keys]: [string, unknown]) =>
    Object.entries(keys ?? {}).map(([key, value]) => `${section}.${key}=${JSON.stringify(value)}`),
  );
}
