import type * as v from 'valibot';
import type { ConfigFile, ConfigOf } from '../formats/config-file.ts';
import type { GameMap } from '../formats/map-file.ts';
import type { ValueType } from '../formats/values.ts';
import type { CommandOf, EventOf, Game, Player, SnapshotOf } from './game.ts';
import type { Schema } from './schema.ts';

/**
 * The limits that some stored parts set on others, such as an index and its list. Each is asked only of parts that have
 * passed their own schemas.
 */
export interface Consistency<G extends Game> {
  setup?(setup: G['setup']): Schema;
  state(setup: G['setup'], state: SnapshotOf<G>): Schema;
  command?(setup: G['setup']): Schema;
}

/** An option of `redoubt simulate` that one game adds. */
export interface SimulateOption<T = unknown> {
  /** What the help calls its value. */
  argument: string;
  description: string;
  type: ValueType<T>;
  fallback?: T;
  /** Its value is a list, and each use adds to it. */
  isRepeatable?: boolean;
}

export type OptionValues<Options> = {
  [Name in keyof Options]?: Options[Name] extends SimulateOption<infer T> ? T : never;
};

/** What a game without a screen is made from. */
export interface SetupRequest<Config, Options> {
  mode: string;
  config: Config;
  seed: number;
  options: OptionValues<Options>;
  /** An installed map by its name, or a file. */
  findMap(this: void, name: string): GameMap;
}

/** How a mod differs from the config that it lies over. */
export interface ConfigChange<Config> {
  from: Config;
  to: Config;
  /** The names of the configs that differ. */
  files: readonly string[];
  hasOwnMaps: boolean;
}

/** Gathers what `simulate` and `replay` print of a game, besides outcome, ticks, score and hash. */
export interface Reporter<G extends Game> {
  onEvent?(game: G, event: EventOf<G>): void;
  details(game: G): object;
}

/** `auto` plays as well as it can; `none` does only what the game needs to go on. */
export const PLAYER_NAMES = ['auto', 'none'] as const;
export type PlayerName = (typeof PLAYER_NAMES)[number];

/** All that the rest of the program knows of a game. core/games/index.ts lists them. */
export interface GameDefinition<
  G extends Game = Game,
  Files = Record<string, ConfigFile<unknown>>,
  Options = Record<string, SimulateOption>,
  Settings = v.ObjectEntries,
> {
  /** By the id that saves, records and `--game` use. A sandbox cannot be won, and is not simulated. */
  modes: Record<string, { title: string; isSandbox?: boolean }>;
  /** Its files in a config folder. */
  files: Files;
  /** Whether a mod is offered for a mode. Without this, it is if it changes any of `files`. */
  isChanged?(mode: string, change: ConfigChange<ConfigOf<Files>>): boolean;
  /** Its keys among the player's settings, each with a default. */
  settings: Settings;
  /** A change to any of these shapes needs a step in electron/store/migrations.ts. */
  schemas: { setup: Schema<G['setup']>; state: Schema<SnapshotOf<G>>; command: Schema<CommandOf<G>> };
  consistency: Consistency<G>;
  /** Given a state, the game carries on from there. */
  create(setup: G['setup'], state?: SnapshotOf<G>): G;
  /** A copy for `create` to change, where that can be made more quickly than by copying everything. */
  copyState?(state: SnapshotOf<G>): SnapshotOf<G>;

  options: Options;
  /** Throws a `UserError` for options that cannot be played. */
  setupFor(request: SetupRequest<ConfigOf<Files>, Options>): G['setup'];
  player(game: G, seat: number, name: PlayerName): Player<CommandOf<G>>;
  /** For a game that people share: takes a person's seat as `auto` would, but leaves it to them when to go on. */
  partner?(game: G, seat: number): Player<CommandOf<G>>;
  /** `trace` asks for all the detail that the game has. */
  reporter(seat: number, trace?: boolean): Reporter<G>;
  /** The command that goes on after a win, where there is one. */
  playOn?: CommandOf<G>;
}

/** Keeps the exact types of a definition's files, options and settings. */
export function defineGame<G extends Game, Files, Options, Settings>(
  definition: GameDefinition<G, Files, Options, Settings>,
): GameDefinition<G, Files, Options, Settings> {
  return definition;
}

/** The part of a definition that opening a stored game needs. */
export type GameFactory<G extends Game = Game> = Pick<GameDefinition<G>, 'create' | 'copyState'>;
