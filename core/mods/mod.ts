import type { Point } from '../formats/map-file.ts';
import type { WavePlan, WrittenBatch } from '../formats/waves.ts';
import type { GameName } from '../games/defence/rules/choices.ts';
import type { Placement } from '../games/defence/trial.ts';

/** What mod.ini says, with the files that it names read. keys.ts explains each field. */

export const MOD_FILE = 'mod.ini';
/** The shipped mod that the main menu opens with. */
export const CAMPAIGN = 'campaign';

/** How a mission or its challenge is played. Null leaves a thing as the game has it. */
export interface MissionRules {
  game: GameName;
  /** The id of one of the mod's maps, or of an installed one. */
  map: string;
  waves: WavePlan<WrittenBatch> | null;
  towers: string[] | null;
  spells: string[] | null;
  locked: string[] | 'all';
  build: Placement[];
  selling: boolean;
  money: number | null;
  lives: number | null;
  opponents: number;
  stars: [two: number, three: number];
  /** Those that a challenge sets itself. Neither difficulty nor perks change them. */
  exact: ('money' | 'lives')[];
}

export interface Challenge {
  name: string;
  briefing: string | null;
  rules: MissionRules;
}

export interface Mission extends Challenge {
  id: string;
  lesson: string | null;
  epilogue: string | null;
  requires: string[];
  /** In percent of the mod's picture. */
  position: Point | null;
  music: string | null;
  tutorial: boolean;
  challenge: Challenge | null;
}

export interface Perk {
  id: string;
  name: string;
  description: string | null;
  stars: number;
  requires: string | null;
  /** Null for all. */
  towers: string[] | null;
  damage: number;
  range: number;
  reload: number;
  cost: number;
  spells: string[] | null;
  spellDamage: number;
  cooldown: number;
  money: number;
  lives: number;
}

export interface Mod {
  /** What progress is kept under. It stays the same when the mod's file is renamed or replaced. */
  key: string;
  author: string | null;
  /** Names in the asset store, as a mission's music is. */
  picture: string | null;
  music: string | null;
  ending: string | null;
  missions: Mission[];
  perks: Perk[];
}

/** All that a scenario has. */
export function emptyMod(key: string): Mod {
  return { key, author: null, picture: null, music: null, ending: null, missions: [], perks: [] };
}
