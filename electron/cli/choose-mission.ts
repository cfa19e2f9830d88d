import { quote } from '../../core/formats/problems.ts';
import { listOf } from '../../core/formats/text.ts';
import type { Level } from '../../core/games/defence/rules/choices.ts';
import type { DefenceSetup } from '../../core/games/defence/setup.ts';
import { withTrial, type Trial } from '../../core/games/defence/trial.ts';
import { difficultyOf } from '../../core/mods/difficulty.ts';
import { missionSetup } from '../../core/mods/mission-setup.ts';
import type { About } from '../../core/play/recording.ts';
import { UserError } from '../../core/user-error.ts';
import { chooseMap, type ChosenConfig } from './choose-config.ts';

export interface MissionOptions extends Trial {
  mission: string;
  difficulty: Level;
  seed: number;
  challenge?: boolean;
  perks?: string[];
  map?: string;
}

function findById<T extends { id: string }>(items: readonly T[], kind: string, id: string, mod: string): T {
  const found = items.find((item) => item.id === id.toLowerCase());
  if (found) return found;
  const choice = items.length > 0 ? `choose ${listOf(items.map((item) => item.id))}` : 'it has none';
  throw new UserError(`${quote(mod)} has no ${kind} ${quote(id)}; ${choice}.`);
}

/** The game that `simulate --mod NAME --mission ID` plays. */
export function chooseMission(
  { variants, variant }: ChosenConfig,
  options: MissionOptions,
): { mode: string; setup: DefenceSetup; name: string; mission: NonNullable<About['mod']>['mission'] } {
  const { config, mod } = variant;
  const { challenge: isChallenge = false, difficulty, seed } = options;
  const mission = findById(mod.missions, 'mission', options.mission, variant.name);
  const played = isChallenge ? mission.challenge : mission;
  if (!played) throw new UserError(`The mission ${quote(mission.id)} has no challenge.`);
  const { rules } = played;
  const wanted = [...new Set(options.perks)];
  const perks = wanted.join() === 'all' ? mod.perks : wanted.map((id) => findById(mod.perks, 'perk', id, variant.name));
  const map = chooseMap(variant, options.map ?? rules.map);
  const setup = missionSetup({ config, map, rules, difficulty: difficultyOf(variants, difficulty), perks, seed });
  return {
    mode: rules.game,
    setup: withTrial(setup, options, config, rules.game),
    name: mission.name,
    mission: { id: mission.id, isChallenge, difficulty, isTrial: true },
  };
}
