import type { Config } from '../../core/config.ts';
import { listOf } from '../../core/formats/text.ts';
import { Horde, HORDE_ENGINE } from '../../core/games/horde/horde.ts';
import { hordeSetup } from '../../core/games/horde/model.ts';
import { HORDE_PLAYERS } from '../../core/games/horde/player.ts';
import {
  budgetLeft,
  DEFAULT_LOADOUT,
  modulesOf,
  pilotSetup,
  SLOTS as MODULE_SLOTS,
} from '../../core/games/pilot/model.ts';
import { Pilot, PILOT_ENGINE } from '../../core/games/pilot/pilot.ts';
import { PILOT_PLAYERS } from '../../core/games/pilot/player.ts';
import { charactersOf, DEFAULT_TEAM, missionsOf, teamOf, type RunesConfig } from '../../core/games/runes/config.ts';
import { SLOTS, teamProblem } from '../../core/games/runes/model.ts';
import { RUNES_PLAYERS } from '../../core/games/runes/player.ts';
import { Runes, RUNES_ENGINE } from '../../core/games/runes/runes.ts';
import type { Game, Player } from '../../core/play/game.ts';
import { UserError } from '../content/user-error.ts';

export interface ArcadeOptions {
  player: 'auto' | 'none';
  loadout?: string;
  mission: string;
  team?: string;
  seed: number;
}

export function startRunes(
  config: RunesConfig,
  { mission: wanted, team: listed, seed }: Pick<ArcadeOptions, 'mission' | 'team' | 'seed'>,
): Runes {
  const missions = missionsOf(config);
  const mission = missions.find(({ id }) => id === wanted.toLowerCase());
  if (!mission) throw new UserError(`There is no mission "${wanted}"; choose ${listOf(missions.map(({ id }) => id))}.`);

  const ids =
    listed
      ?.toLowerCase()
      .split(',')
      .map((id) => id.trim()) ?? DEFAULT_TEAM;
  const team = teamOf(config, ids);
  const unknown = ids.find((id, slot) => id !== '' && !team[slot]);
  const refusal = unknown === undefined ? teamProblem(team) : `"${unknown}" cannot be placed`;
  if (refusal)
    throw new UserError(
      `${refusal}. --team takes ${SLOTS} slots between commas, from ${listOf(
        charactersOf(config).map(({ id }) => id),
        'and',
      )}.`,
    );
  return new Runes({ mission, team, seed });
}

function startPilot(config: Config, { loadout: listed, seed }: ArcadeOptions): Pilot {
  const [drive = '', hull = '', weapon = ''] = listed?.toLowerCase().split(',') ?? Object.values(DEFAULT_LOADOUT);
  const [loadout, modules] = [{ drive, hull, weapon }, modulesOf(config)];
  for (const slot of MODULE_SLOTS) {
    const ids = modules[slot].map(({ id }) => id);
    if (!ids.includes(loadout[slot]))
      throw new UserError(`There is no ${slot} "${loadout[slot]}"; choose ${listOf(ids)}.`);
  }
  const setup = pilotSetup(config, loadout, seed);
  if (budgetLeft(setup) < 0)
    throw new UserError(`That loadout is ${-budgetLeft(setup)} over the budget of ${setup.frame.budget}.`);
  return new Pilot(setup);
}

/** A game that is ready to be played without a screen. */
interface Seated {
  title: string;
  game: Game;
  player: Player<unknown>;
  /** The waves or levels that are over, which `--waves` counts. */
  cleared(): number;
  details(): object;
}

export const ARCADE_GAMES = {
  runes(config: Config, options: ArcadeOptions): Seated {
    const game = startRunes(config, options);
    return {
      title: 'Runes',
      game,
      player: RUNES_PLAYERS[options.player](game),
      cleared: () => game.levelsCleared,
      details: () => RUNES_ENGINE.details(game),
    };
  },
  horde(config: Config, options: ArcadeOptions): Seated {
    const game = new Horde(hordeSetup(config, options.seed));
    return {
      title: 'Horde',
      game,
      player: HORDE_PLAYERS[options.player](game),
      cleared: () => game.state.wave - 1,
      details: () => HORDE_ENGINE.details(game),
    };
  },
  pilot(config: Config, options: ArcadeOptions): Seated {
    const game = startPilot(config, options);
    return {
      title: 'Pilot',
      game,
      player: PILOT_PLAYERS[options.player](game),
      cleared: () => game.state.wave - 1,
      details: () => PILOT_ENGINE.details(game),
    };
  },
};

export function isArcade(id: string): id is keyof typeof ARCADE_GAMES {
  return Object.hasOwn(ARCADE_GAMES, id);
}
