import * as v from 'valibot';
import { listOf } from '../../formats/text.ts';
import { anyText, commaList } from '../../formats/values.ts';
import { defineGame } from '../../play/definition.ts';
import { UserError } from '../../user-error.ts';
import { charactersOf, DEFAULT_TEAM, missionsOf, RUNES_FILES, teamOf, type RunesConfig } from './config.ts';
import { setupLimits, stateLimits } from './consistency.ts';
import {
  CommandSchema,
  SetupSchema,
  SLOTS,
  StateSchema,
  teamProblem,
  type Mission,
  type RunesSetup,
  type RunesState,
} from './model.ts';
import { RUNES_PLAYERS } from './player.ts';
import { Runes } from './runes.ts';

const FIRST_MISSION = '1';

export const RUNES_GAME = defineGame({
  create: (setup: RunesSetup, state?: RunesState) => new Runes(setup, state),
  modes: { runes: { title: 'Runes' } },
  files: RUNES_FILES,
  settings: {
    runes: v.optional(v.object({ mission: v.string(), team: v.array(v.string()) }), {
      mission: FIRST_MISSION,
      team: DEFAULT_TEAM,
    }),
  },
  schemas: { setup: SetupSchema, state: StateSchema, command: CommandSchema },
  consistency: { setup: setupLimits, state: stateLimits },

  options: {
    mission: { argument: 'id', description: "a mission of the mod, or in runes one of that game's", type: anyText },
    team: { argument: 'ids', description: 'in runes, six character ids between commas', type: commaList },
  },
  setupFor: ({ config, seed, options: { mission = FIRST_MISSION, team = DEFAULT_TEAM } }) => ({
    mission: missionNamed(config, mission),
    team: checkedTeam(config, team),
    seed,
  }),
  player: (game, _seat, name) => RUNES_PLAYERS[name](game),
  reporter: () => ({ details: ({ state, stagesCleared }) => ({ turns: state.turn, levels: stagesCleared }) }),
});

function missionNamed(config: RunesConfig, wanted: string): Mission {
  const missions = missionsOf(config);
  const mission = missions.find(({ id }) => id === wanted.toLowerCase());
  if (!mission) throw new UserError(`There is no mission "${wanted}"; choose ${listOf(missions.map(({ id }) => id))}.`);
  return mission;
}

function checkedTeam(config: RunesConfig, ids: string[]): RunesSetup['team'] {
  const team = teamOf(config, ids);
  const unknown = ids.find((id, slot) => id !== '' && !team[slot]);
  const problem = unknown === undefined ? teamProblem(team) : `"${unknown}" cannot be placed`;
  if (!problem) return team;
  const known = charactersOf(config).map(({ id }) => id);
  throw new UserError(`${problem}. --team takes ${SLOTS} slots between commas, from ${listOf(known, 'and')}.`);
}
