import { listOf } from '../../core/formats/text.ts';
import { charactersOf, DEFAULT_TEAM, missionsOf, teamOf, type RunesConfig } from '../../core/games/runes/config.ts';
import { SLOTS, teamRefusal } from '../../core/games/runes/model.ts';
import { Runes } from '../../core/games/runes/runes.ts';
import { Refusal } from '../content/refusal.ts';

export interface RunesOptions {
  mission: string;
  team?: string;
  seed: number;
}

export function startRunes(config: RunesConfig, { mission: wanted, team: listed, seed }: RunesOptions): Runes {
  const missions = missionsOf(config);
  const mission = missions.find(({ id }) => id === wanted.toLowerCase());
  if (!mission) throw new Refusal(`There is no mission "${wanted}"; choose ${listOf(missions.map(({ id }) => id))}.`);

  const ids =
    listed
      ?.toLowerCase()
      .split(',')
      .map((id) => id.trim()) ?? DEFAULT_TEAM;
  const team = teamOf(config, ids);
  const unknown = ids.find((id, slot) => id !== '' && !team[slot]);
  const refusal = unknown === undefined ? teamRefusal(team) : `"${unknown}" cannot be placed`;
  if (refusal)
    throw new Refusal(
      `${refusal}. --team takes ${SLOTS} slots between commas, from ${listOf(
        charactersOf(config).map(({ id }) => id),
        'and',
      )}.`,
    );
  return new Runes({ mission, team, seed });
}
