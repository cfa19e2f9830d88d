import type { ConfigName } from '../../../core/config.ts';
import { missionsOf, teamOf } from '../../../core/games/runes/config.ts';
import type { Runes } from '../../../core/games/runes/runes.ts';
import { settings } from '../../host/store.ts';
import { chosenVariant, recordKeyOf } from '../../menus/arcade-lobby.tsx';
import type { Plan } from '../../menus/arcade.tsx';

export const READS: ConfigName[] = ['runesTeam', 'runesMissions'];

/** The battle that the team screen stands at, under the config as it now is. */
export function chosenBattle(seed: number): Plan<Runes> | undefined {
  const { runes } = settings.value;
  const { config } = chosenVariant(READS);
  const missions = missionsOf(config);
  const mission = missions.find(({ id }) => id === runes.mission) ?? missions[0];
  return (
    mission && {
      setup: { mission, team: teamOf(config, runes.team), seed },
      title: `Runes · ${mission.name}`,
      record: recordKeyOf('runes', mission.id, READS),
    }
  );
}
