import type { Variant } from '../../core/content.ts';
import type { About } from '../../core/play/recording.ts';

/** What a game that is no mission keeps of its mod. The rules are in its setup, so only looks and music need the mod. */
export function playedMod({ id, themes, mod }: Variant): About['mod'] {
  return themes.length > 0 || mod.music !== null ? { id, key: mod.key } : undefined;
}
