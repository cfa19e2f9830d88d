import { defineGame } from '../../play/definition.ts';
import { stateLimits } from './consistency.ts';
import { Horde } from './horde.ts';
import {
  CommandSchema,
  HORDE_FILES,
  hordeSetup,
  SetupSchema,
  StateSchema,
  type HordeSetup,
  type HordeState,
} from './model.ts';
import { HORDE_PLAYERS } from './player.ts';

export const HORDE_GAME = defineGame({
  create: (setup: HordeSetup, state?: HordeState) => new Horde(setup, state),
  modes: { horde: { title: 'Horde' } },
  files: HORDE_FILES,
  settings: {},
  schemas: { setup: SetupSchema, state: StateSchema, command: CommandSchema },
  consistency: { state: stateLimits },

  options: {},
  setupFor: ({ config, seed }) => hordeSetup(config, seed),
  player: (game, _seat, name) => HORDE_PLAYERS[name](game),
  reporter: () => ({ details: ({ state }) => ({ wave: state.wave, level: state.hero.level, kills: state.kills }) }),
});
