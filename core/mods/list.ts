import type { DefenceConfig } from '../games/defence/rules/config.ts';
import { offeredIn, unitsOf } from '../games/defence/units/units.ts';
import type { MissionRules, Mod } from './mod.ts';

/** A mod's missions for `check --json`, free of hashes, and with the towers that each really sells. */
export function listMissions(config: DefenceConfig, { missions }: Mod): object[] {
  const listRules = ({ exact, waves, towers, ...rules }: MissionRules): object => ({
    ...rules,
    towers: towers ?? offeredIn(rules.game, unitsOf(config, rules.game).towers).map(({ id }) => id),
    waves: waves?.waves ?? null,
  });
  return missions.map(({ rules, challenge, music, ...mission }) => ({
    ...mission,
    ...listRules(rules),
    challenge: challenge && { name: challenge.name, briefing: challenge.briefing, ...listRules(challenge.rules) },
  }));
}
