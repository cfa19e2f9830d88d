import { elementAt } from '../../element-at.ts';
import type { Engine } from '../../play/game.ts';
import { Defence } from './defence.ts';
import { CommandSchema } from './schemas/commands.ts';
import { CONSISTENCY } from './schemas/consistency.ts';
import { SetupSchema } from './schemas/setup.ts';
import { StateSchema } from './schemas/state.ts';

/**
 * The compiler holds the schemas to the types that the rules use. A change to any of their shapes needs a migration in
 * electron/store/migrations.ts.
 */
export const DEFENCE_ENGINE: Engine<Defence> = {
  setup: SetupSchema,
  state: StateSchema,
  command: CommandSchema,
  consistency: CONSISTENCY,
  create: (setup, state) => new Defence(setup, state),
  details: ({ state }) => ({ waves: elementAt(state.boards, 0).tally.waves }),
};
