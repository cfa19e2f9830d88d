import { CONFIG_FILES, type Config } from '../../core/config.ts';
import type { Variant } from '../../core/content.ts';
import { hashOf } from '../../core/play/hash.ts';
import { CONFIG_NAMES } from './config-layer.ts';

/** Hashes only what was changed, so that a mod keeps its records when a release adds keys or a comment is edited. */
export function changesFrom(unmodded: Config, config: Config): Variant['mods'] {
  const mods: Variant['mods'] = {};
  for (const name of CONFIG_NAMES) {
    if (config[name] === unmodded[name] || hashOf(config[name]) === hashOf(unmodded[name])) continue;
    const before = new Set(settingsOf(unmodded[name]));
    mods[name] = hashOf(
      CONFIG_FILES[name].schema
        ? settingsOf(config[name])
            .filter((line) => !before.has(line))
            .sort()
        : config[name],
    );
  }
  return mods;
}

function settingsOf(ini: object): string[] {
  return Object.entries(ini).flatMap(([section, keys]: [string, unknown]) =>
    Object.entries(keys ?? {}).map(([key, value]) => `${section}.${key}=${JSON.stringify(value)}`),
  );
}
