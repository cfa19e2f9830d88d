import type { Variant } from '../../core/content.ts';
import type { About } from '../../core/play/recording.ts';
import { catalogue } from '../host/store.ts';

/** What a game that is no mission keeps of its mod. The rules are in its setup, so only looks and music need the mod. */
export function playedMod({ id, themes, mod }: Variant): About['mod'] {
  return themes.length > 0 || mod.music !== null ? { id, key: mod.key } : undefined;
}

/** The mod that a game was played with, if it is installed. Its file may have been renamed, or its name changed. */
export function installedMod(mod: About['mod']): Variant | undefined {
  if (!mod) return undefined;
  const { variants } = catalogue.value;
  const sameKey = variants.filter((other) => other.mod.key === mod.key);
  return sameKey.find(({ id }) => id === mod.id) ?? sameKey[0] ?? variants.find(({ id }) => id === mod.id);
}
