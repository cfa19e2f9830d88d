import type { ConfigName } from '../../../core/config.ts';
import { missionsOf, teamOf } from '../../../core/games/runes/config.ts';
import { teamProblem } from '../../../core/games/runes/model.ts';
import type { Runes } from '../../../core/games/runes/runes.ts';
import { settings } from '../../host/store.ts';
import { chosenVariant, recordKeyOf } from '../../menus/arcade-lobby.tsx';
import { playedMod } from '../../menus/played-mod.ts';
import type { NewGame } from '../../session/create-session.ts';

const CONFIG_FILES: ConfigName[] = ['runesTeam', 'runesMissions'];

export function playableGame(): NewGame<Runes> | undefined {
  const newGame = chosenGame();
  return newGame && teamProblem(newGame.setup.team) === null ? newGame : undefined;
}

/** The mission and team that are chosen in the lobby, even if that team cannot play. */
export function chosenGame(): NewGame<Runes> | undefined {
  const { runes } = settings.value;
  const { config } = chosenVariant('runes');
  const missions = missionsOf(config);
  const mission = missions.find(({ id }) => id === runes.mission) ?? missions[0];
  return (
    mission && {
      setup: { mission, team: teamOf(config, runes.team), seed: 0 },
      title: `Runes · ${mission.name}`,
      record: recordKeyOf('runes', mission.id, CONFIG_FILES),
      mod: playedMod(chosenVariant('runes')),
    }
  );
}
