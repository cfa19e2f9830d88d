import * as v from 'valibot';
import { LEVELS, type Level } from '../games/defence/rules/choices.ts';
import type { Medal } from '../play/records.ts';
import type { Mission, Mod } from './mod.ts';

/**
 * What a player has achieved in each mod. It names missions and perks by id and is never trimmed to fit a mod, so it
 * outlasts an update, and whatever a later update brings back counts again.
 */

export const MOST_STARS = 3;
export const CHALLENGE_STARS = 1;
const STARS: Record<Medal, number> = { bronze: 1, silver: 2, gold: 3 };

const text = v.pipe(v.string(), v.maxLength(400));
const ids = v.array(text);

const WinSchema = v.object({
  mission: text,
  isChallenge: v.boolean(),
  difficulty: v.picklist(LEVELS),
  stars: v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(MOST_STARS)),
});

const ModProgressSchema = v.object({
  /** The mod's `key`. */
  key: text,
  /** The best of each mission and challenge at each difficulty. */
  wins: v.array(WinSchema),
  perks: ids,
  /** The codex's entries, as "KIND id". */
  met: ids,
  sawEnding: v.boolean(),
});

export const ProgressSchema = v.object({ mods: v.array(ModProgressSchema) });

/** `perks` replaces what was bought. The others only add. */
export const ProgressChangeSchema = v.object({
  key: text,
  win: v.optional(WinSchema),
  perks: v.optional(ids),
  met: v.optional(ids),
  sawEnding: v.optional(v.literal(true)),
});

export type Win = v.InferOutput<typeof WinSchema>;
export type ModProgress = v.InferOutput<typeof ModProgressSchema>;
export type Progress = v.InferOutput<typeof ProgressSchema>;
export type ProgressChange = v.InferOutput<typeof ProgressChangeSchema>;

export function starsOfMedal(medal: Medal): number {
  return STARS[medal];
}

export function progressIn({ mods }: Progress, key: string): ModProgress {
  return mods.find((mod) => mod.key === key) ?? { key, wins: [], perks: [], met: [], sawEnding: false };
}

export function withChange(progress: Progress, { key, win, perks, met = [], sawEnding }: ProgressChange): Progress {
  const old = progressIn(progress, key);
  const changed: ModProgress = {
    key,
    wins: win ? withWin(old.wins, win) : old.wins,
    perks: perks ?? old.perks,
    met: [...new Set([...old.met, ...met])],
    // A mission that an update has added leads to the ending again.
    sawEnding: sawEnding ?? (old.sawEnding && (!win || starsIn(old, win.mission) > 0)),
  };
  return { mods: [...progress.mods.filter((mod) => mod !== old), changed] };
}

function withWin(wins: readonly Win[], win: Win): Win[] {
  const old = wins.find(
    ({ mission, isChallenge, difficulty }) =>
      mission === win.mission && isChallenge === win.isChallenge && difficulty === win.difficulty,
  );
  return [...wins.filter((other) => other !== old), { ...win, stars: Math.max(win.stars, old?.stars ?? 0) }];
}

function winsOf({ wins }: ModProgress, id: string, isChallenge: boolean): Win[] {
  return wins.filter((win) => win.mission === id && win.isChallenge === isChallenge);
}

/** The best at any difficulty; 0 until it is won. */
export function starsIn(progress: ModProgress, id: string): number {
  return Math.max(0, ...winsOf(progress, id, false).map(({ stars }) => stars));
}

export function hasWonChallenge(progress: ModProgress, id: string): boolean {
  return winsOf(progress, id, true).length > 0;
}

export function hardestWon(progress: ModProgress, id: string): Level | undefined {
  return LEVELS.findLast((level) => winsOf(progress, id, false).some(({ difficulty }) => difficulty === level));
}

/** One that is won stays open, even if an update puts a new mission before it. */
export function isOpen(progress: ModProgress, { id, requires }: Mission): boolean {
  return starsIn(progress, id) > 0 || requires.every((other) => starsIn(progress, other) > 0);
}

export function isComplete(progress: ModProgress, { missions }: Mod): boolean {
  return missions.length > 0 && missions.every(({ id }) => starsIn(progress, id) > 0);
}

export function starsEarned(progress: ModProgress, { missions }: Mod): number {
  const ofChallenge = ({ id, challenge }: Mission): number =>
    challenge && hasWonChallenge(progress, id) ? CHALLENGE_STARS : 0;
  return missions.reduce((sum, mission) => sum + starsIn(progress, mission.id) + ofChallenge(mission), 0);
}

export function starsToEarn({ missions }: Mod): number {
  return missions.reduce((sum, { challenge }) => sum + MOST_STARS + (challenge ? CHALLENGE_STARS : 0), 0);
}
