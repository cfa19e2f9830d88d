import { DEFENCE_GAME } from '../../core/games/defence/definition.ts';
import type { Level } from '../../core/games/defence/rules/choices.ts';
import { definitionFor } from '../../core/games/index.ts';
import { variantAt } from '../../core/mods/difficulty.ts';
import type { Game } from '../../core/play/game.ts';
import type { About } from '../../core/play/recording.ts';
import { UserError } from '../../core/user-error.ts';
import { chooseConfig, chooseMap } from './choose-config.ts';
import { chooseMission, type MissionOptions } from './choose-mission.ts';

/** The options that choose what is played. Those that a game adds are passed on to it. */
export interface GameOptions extends Record<string, unknown> {
  game: string;
  seed: number;
  config?: string;
  scenario?: string;
  mod?: string;
  mission?: string;
  difficulty: Level;
}

/** What the options come to. */
export interface PlannedGame {
  mode: string;
  setup: Game['setup'];
  title: string;
  mod?: About['mod'];
}

export function planGame(options: GameOptions): PlannedGame {
  const { game: mode, seed, difficulty, mission } = options;
  const chosen = chooseConfig(options);
  const { variants, variant } = chosen;
  const mod = variant === variants[0] ? undefined : { id: variant.id, key: variant.mod.key };
  const isDefence = Object.hasOwn(DEFENCE_GAME.modes, mode);
  if (isDefence && mod && mission !== undefined) {
    const { name, mission: played, ...game } = chooseMission(chosen, options as GameOptions & MissionOptions);
    return { ...game, title: name, mod: { ...mod, mission: played } };
  }
  if (options.challenge || options.perks) throw new UserError('--challenge and --perks need --mod and --mission.');
  if (isDefence && mission !== undefined) console.error('redoubt: --mission is ignored without --mod or --game runes.');

  const played = variantAt(variants, variant, difficulty);
  const definition = definitionFor(mode);
  const setup = definition.setupFor({
    mode,
    config: played.config,
    seed,
    options,
    findMap: (name) => chooseMap(played, name),
  });
  return { mode, setup, title: definition.modes[mode]?.title ?? mode, mod };
}
