import type { Variant } from '../../../../core/content.ts';
import type { Defence } from '../../../../core/games/defence/defence.ts';
import type { Level } from '../../../../core/games/defence/rules/choices.ts';
import type { DefenceSetup } from '../../../../core/games/defence/setup.ts';
import { difficultyOf } from '../../../../core/mods/difficulty.ts';
import { missionSetup } from '../../../../core/mods/mission-setup.ts';
import type { Challenge, Mission } from '../../../../core/mods/mod.ts';
import { ownUnitsMatter } from '../../../../core/mods/own-changes.ts';
import { purseOf } from '../../../../core/mods/perk-shop.ts';
import { progressIn } from '../../../../core/mods/progress.ts';
import type { About } from '../../../../core/play/recording.ts';
import { catalogue, progress } from '../../../host/store.ts';
import { startGame } from '../../../menus/navigation.ts';
import { installedMod } from '../../../menus/played-mod.ts';
import type { NewGame } from '../../../session/create-session.ts';
import { LEVEL_NAMES } from '../lineup.ts';

/** What the player chose to play, by id, so that it can be made again when the mod's files change. */
export interface MissionChoices {
  mod: string;
  mission: string;
  isChallenge: boolean;
  difficulty: Level;
  /** Its author is trying it: it has no perks, and earns no progress. */
  isTrial?: boolean;
}

interface Found {
  variant: Variant;
  mission: Mission;
  /** The mission itself, or its challenge. */
  played: Challenge;
}

function find({ mod, mission: id, isChallenge }: Omit<MissionChoices, 'difficulty'>): Found | undefined {
  const variant = catalogue.value.variants.find((each) => each.id === mod);
  const mission = variant?.mod.missions.find((each) => each.id === id);
  const played = isChallenge ? mission?.challenge : mission;
  return variant && mission && played ? { variant, mission, played } : undefined;
}

/** The mission that a game is of, if its mod is still installed. */
export function missionOf({ mod }: About): Found | undefined {
  const variant = installedMod(mod);
  return (
    variant && mod?.mission && find({ mod: variant.id, mission: mod.mission.id, isChallenge: mod.mission.isChallenge })
  );
}

/** Undefined if the mod no longer has that mission. */
export function setupForMission(choices: MissionChoices, seed: number): DefenceSetup | undefined {
  const found = find(choices);
  const map = found?.variant.maps.find(({ id }) => id === found.played.rules.map)?.map;
  if (!found || !map) return undefined;
  const { config, mod } = found.variant;
  const perks = choices.isTrial ? [] : purseOf(progressIn(progress.peek(), mod.key), mod).owned;
  const difficulty = difficultyOf(catalogue.value.variants, choices.difficulty);
  return missionSetup({ config, map, rules: found.played.rules, difficulty, perks, seed });
}

/** Whether the player's own config files make a difference to a mission. */
export function isMissionModded(choices: MissionChoices, { map }: DefenceSetup): boolean {
  const found = find(choices);
  if (!found) return false;
  const [{ mods }, { rules }] = [catalogue.value.variants[0], found.played];
  if (mods[rules.game]) return true;
  return (
    Boolean(mods.units) &&
    ownUnitsMatter(found.variant, (config) => missionSetup({ config, map, rules, seed: 0 }).rules)
  );
}

export function newMissionGame(choices: MissionChoices): NewGame<Defence> | undefined {
  const [found, setup] = [find(choices), setupForMission(choices, 0)];
  if (!found || !setup) return undefined;
  const { variant, mission, played } = found;
  const { isChallenge, difficulty, isTrial } = choices;
  const title = [
    variant.name,
    mission.name,
    isChallenge && played.name,
    difficulty !== 'normal' && LEVEL_NAMES[difficulty],
  ];
  return {
    setup,
    title: title.filter(Boolean).join(' · '),
    record: {
      game: played.rules.game,
      map: `${isChallenge ? 'challenge' : 'mission'}/${mission.id}`,
      variant: `${variant.id}+${difficulty}`,
      mods: isTrial ? 'trial' : '',
    },
    background: variant.maps.find(({ id }) => id === played.rules.map)?.background,
    mod: { id: variant.id, key: variant.mod.key, mission: { id: mission.id, isChallenge, difficulty, isTrial } },
  };
}

export function startMission(choices: MissionChoices): void {
  const found = find(choices);
  if (found) startGame(found.played.rules.game, () => newMissionGame(choices));
}
