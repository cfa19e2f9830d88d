import type { Variant } from '../../../core/content.ts';
import type { Problem } from '../../../core/formats/problems.ts';
import { isDifficulty } from '../../../core/mods/difficulty.ts';
import { uiFor } from '../../games/index.ts';
import { catalogue } from '../../host/store.ts';

/** Easy and Hard are scenarios too, but the player knows them as difficulties. */
export function installedMods(): Variant[] {
  return catalogue.value.variants.slice(1).filter(({ id }) => !isDifficulty(id));
}

/** Whether it is a folder of the player's own. */
export function isEditable({ builtIn, source }: Variant): boolean {
  return !builtIn && source?.isFolder === true;
}

export function problemsOf({ source }: Variant): Problem[] {
  if (!source) return [];
  const isInside = (file: string): boolean =>
    file.startsWith(source.location) && /^([\\/]|$)/.test(file.slice(source.location.length));
  return catalogue.value.problems.filter(({ file }) => isInside(file));
}

/** The first mode of each title, since the two Sandboxes share a lobby. */
export function gamesAmong(modes: readonly string[]): { mode: string; title: string }[] {
  const games = modes.map((mode) => ({ mode, title: uiFor(mode).definition.modes[mode]?.title ?? mode }));
  return games.filter((game) => game === games.find(({ title }) => title === game.title));
}
