import * as v from 'valibot';
import { listOf } from '../../formats/text.ts';
import { commaList } from '../../formats/values.ts';
import { defineGame } from '../../play/definition.ts';
import { UserError } from '../../user-error.ts';
import { setupLimits, stateLimits } from './consistency.ts';
import {
  budgetLeft,
  CommandSchema,
  DEFAULT_LOADOUT,
  modulesOf,
  PILOT_FILES,
  pilotSetup,
  SetupSchema,
  SLOTS,
  StateSchema,
  type PilotConfig,
  type PilotSetup,
  type PilotState,
} from './model.ts';
import { Pilot } from './pilot.ts';
import { PILOT_PLAYERS } from './player.ts';

export const PILOT_GAME = defineGame({
  create: (setup: PilotSetup, state?: PilotState) => new Pilot(setup, state),
  modes: { pilot: { title: 'Pilot' } },
  files: PILOT_FILES,
  settings: {
    loadout: v.optional(v.object({ drive: v.string(), hull: v.string(), weapon: v.string() }), DEFAULT_LOADOUT),
  },
  schemas: { setup: SetupSchema, state: StateSchema, command: CommandSchema },
  consistency: { setup: setupLimits, state: stateLimits },

  options: {
    loadout: { argument: 'ids', description: 'in pilot, a drive, a hull and a weapon between commas', type: commaList },
  },
  setupFor: ({ config, seed, options }) =>
    checkedSetup(config, options.loadout ?? Object.values(DEFAULT_LOADOUT), seed),
  player: (game, _seat, name) => PILOT_PLAYERS[name](game),
  reporter: () => ({ details: ({ state }) => ({ wave: state.wave, health: state.ship.health, kills: state.kills }) }),
});

function checkedSetup(config: PilotConfig, [drive = '', hull = '', weapon = '']: string[], seed: number): PilotSetup {
  const [loadout, modules] = [{ drive, hull, weapon }, modulesOf(config)];
  for (const slot of SLOTS) {
    const ids = modules[slot].map(({ id }) => id);
    if (!ids.includes(loadout[slot]))
      throw new UserError(`There is no ${slot} "${loadout[slot]}"; choose ${listOf(ids)}.`);
  }
  const setup = pilotSetup(config, loadout, seed);
  if (budgetLeft(setup) < 0)
    throw new UserError(`That loadout is ${-budgetLeft(setup)} over the budget of ${setup.frame.budget}.`);
  return setup;
}
