import * as v from 'valibot';
import { STANDARD_VARIANT } from './content.ts';
import { LEVELS } from './games/defence/rules/choices.ts';
import { ofAllGames } from './games/index.ts';

const themeId = v.optional(v.string(), 'default');
const flag = (fallback: boolean): v.OptionalSchema<v.BooleanSchema<undefined>, boolean> =>
  v.optional(v.boolean(), fallback);
const between = (min: number, max: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.minValue(min), v.maxValue(max));

/** Every key has a default, so a file from before a key existed still opens. */
export const SettingsSchema = v.object({
  themes: v.optional(v.object({ towers: themeId, towerSounds: themeId, creeps: themeId, creepSounds: themeId }), {}),
  /** The name of each chosen theme, by which it is found again if its file is renamed. */
  themeNames: v.optional(v.record(v.string(), v.string()), {}),
  /** Whether Pilot and Runes show their own enemies or the creeps. `auto` shows the creeps that a theme has repainted. */
  enemyPictures: v.optional(v.picklist(['auto', 'own', 'creeps']), 'auto'),
  masterVolume: v.optional(between(0, 1), 0.8),
  effectsVolume: v.optional(between(0, 1), 1),
  musicVolume: v.optional(between(0, 1), 0.6),
  uiScale: v.optional(between(0.5, 2), 1),
  reducedMotion: flag(false),
  reducedFlashes: flag(false),
  colourBlind: flag(false),
  showFps: flag(false),
  /** Physical keys by action, for those that the player has changed. */
  keys: v.optional(v.record(v.string(), v.string()), {}),
  ...ofAllGames('settings'),
  /** What other players see, and the address that was last typed in to join them. */
  playerName: v.optional(v.string(), ''),
  serverAddress: v.optional(v.string(), ''),
  /** The chosen mod. */
  variant: v.optional(v.string(), STANDARD_VARIANT),
  difficulty: v.optional(v.picklist(LEVELS), 'normal'),
});

export type Settings = v.InferOutput<typeof SettingsSchema>;

/** Applies to `stored` just what differs between `from` and `to`, so that two windows' changes are both kept. */
export function mergeSettings(stored: Settings, from: Settings, to: Settings): Settings {
  return v.parse(SettingsSchema, merge(stored, from, to));
}

function merge(stored: unknown, from: unknown, to: unknown): unknown {
  if (JSON.stringify(from) === JSON.stringify(to)) return stored;
  if (!isRecord(stored) || !isRecord(from) || !isRecord(to)) return to;
  const entries = Object.keys({ ...stored, ...to }).map((key) => [key, merge(stored[key], from[key], to[key])]);
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
}

function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function defaultSettings(): Settings {
  return v.parse(SettingsSchema, {});
}
