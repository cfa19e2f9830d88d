import * as v from 'valibot';
import { elementAt } from '../../element-at.ts';
import { anyText, commaList, oneOf, whole } from '../../formats/values.ts';
import { defineGame } from '../../play/definition.ts';
import { isChanged } from './changes.ts';
import { CommandSchema } from './commands.ts';
import { CONSISTENCY } from './consistency.ts';
import { Defence } from './defence.ts';
import { MODES, type ModeId } from './modes.ts';
import { WaveReporter } from './reporter.ts';
import { LEVELS, SENDINGS, type GameName } from './rules/choices.ts';
import { DEFENCE_FILES } from './rules/config.ts';
import { DEFAULT_LINEUP } from './rules/grid-games.ts';
import { SetupSchema, type DefenceSetup } from './setup.ts';
import { copyStored } from './snapshot.ts';
import { StateSchema, type StoredState } from './state.ts';
import { placements, withTrial } from './trial.ts';

const { opponents, level, sending } = DEFAULT_LINEUP;

export const DEFENCE_GAME = defineGame({
  create: (setup: DefenceSetup, state?: StoredState) => new Defence(setup, state),
  copyState: copyStored,
  modes: MODES,
  files: DEFENCE_FILES,
  isChanged,
  settings: {
    autoStart: v.optional(v.boolean(), false),
    hints: v.optional(v.boolean(), true),
    warsGuide: v.optional(v.boolean(), true),
    /** What was last played, which the map choice opens on. */
    lineup: v.optional(
      v.object({ opponents: v.picklist([1, 2, 3]), level: v.picklist(LEVELS), sending: v.picklist(SENDINGS) }),
      { opponents: 1, level: 'easy', sending: 'all' },
    ),
  },
  schemas: { setup: SetupSchema, state: StateSchema, command: CommandSchema },
  consistency: CONSISTENCY,

  options: {
    map: { argument: 'file', description: "a .map file, or an installed map's name", type: anyText },
    build: {
      argument: 'id@x,y',
      description: 'put that tower on that cell, free and loaded, before the first wave; may be repeated',
      type: placements,
      isRepeatable: true,
    },
    only: { argument: 'ids', description: 'the computer player buys only these towers', type: commaList },
    opponents: { argument: 'n', description: 'in wars, how many', type: whole(1, 3), fallback: opponents },
    level: {
      argument: 'level',
      description: `in wars, how well they play: ${LEVELS.join(', ')}`,
      type: oneOf(...LEVELS),
      fallback: level,
    },
    sending: {
      argument: 'mode',
      description: `in wars, where creeps go: ${SENDINGS.join(', ')}`,
      type: oneOf(...SENDINGS),
      fallback: sending,
    },
  },
  setupFor({ mode: id, config, seed, options, findMap }) {
    const mode = MODES[id as ModeId];
    const rules = mode.rules(config, { ...DEFAULT_LINEUP, ...options });
    return withTrial({ rules, map: findMap(options.map ?? mode.map), seed }, options, config, id as GameName);
  },
  player: (game, seat, name) => game.director.player(elementAt(game.seats, seat), name),
  partner: (game, seat) => game.director.player(elementAt(game.seats, seat), 'partner'),
  reporter: (seat, trace) => new WaveReporter(seat, trace),
  playOn: { type: 'continueEndless' },
});
