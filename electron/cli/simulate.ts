import { join } from 'node:path';
import { STANDARD_VARIANT, type Variant } from '../../core/content.ts';
import type { GameMap } from '../../core/formats/map-file.ts';
import { formatProblem, hasErrors, type Problem } from '../../core/formats/problems.ts';
import { listOf } from '../../core/formats/text.ts';
import { measureRun } from '../../core/games/defence/balance/measure.ts';
import { findingsOf, summarise, type BalanceReport } from '../../core/games/defence/balance/report.ts';
import { Defence } from '../../core/games/defence/defence.ts';
import { MODES, type ModeId } from '../../core/games/defence/modes.ts';
import { PLAYERS } from '../../core/games/defence/player/players.ts';
import type { Lineup } from '../../core/games/defence/rules/grid-games.ts';
import { simulate, TICK_BUDGET } from '../../core/games/defence/simulate.ts';
import type { Game, GameRunner } from '../../core/play/game.ts';
import { playOut } from '../../core/play/play-out.ts';
import { Recorder } from '../../core/play/recorder.ts';
import { resultOf } from '../../core/play/result.ts';
import { loadCatalogue, scenarioId, shippedReader } from '../content/catalogue.ts';
import { SCENARIOS_FOLDER } from '../content/config-layer.ts';
import { checkConfigFolder, nearPathHint, statOf } from '../content/folder.ts';
import { UserError } from '../content/user-error.ts';
import { writeWhole } from '../store/files.ts';
import { RECORDING_FORMAT } from '../store/formats.ts';
import { playerFolder } from '../store/places.ts';
import { readMapAt } from './check.ts';
import { installation } from './installation.ts';
import { printJson, printResult, table } from './report.ts';
import { ARCADE_GAMES, isArcade, type ArcadeOptions } from './simulate-arcade.ts';

export interface SimulateOptions extends Lineup, ArcadeOptions {
  game: ModeId | keyof typeof ARCADE_GAMES;
  config?: string;
  scenario?: string;
  map?: string;
  waves?: number;
  ticks?: number;
  runs?: number;
  record?: string;
  trace?: boolean;
  json?: boolean;
}

export async function runSimulation(options: SimulateOptions): Promise<void> {
  const variant = chooseVariant(options);
  if (isArcade(options.game)) {
    if (options.runs !== undefined) throw new UserError('The balance report is for the tower-defence games.');
    const seated = ARCADE_GAMES[options.game](variant.config, options);
    const { game } = seated;
    const stops = (): boolean =>
      game.tick >= (options.ticks ?? TICK_BUDGET) || seated.cleared() >= (options.waves ?? Infinity);
    await recording(game, seated.title, options, (runner) => playOut(game, seated.player, stops, runner));
    return printResult({ ...resultOf(game), ...seated.details() }, game.tickMs, options.json);
  }

  const mode = MODES[options.game];
  const setup = {
    rules: mode.rules(variant.config, options),
    map: chooseMap(variant, options.map ?? mode.map),
    seed: options.seed,
  };
  if (options.runs !== undefined) {
    const runs = Array.from({ length: options.runs }, (_, run) =>
      measureRun({ ...setup, seed: setup.seed + run }, options.player, options),
    );
    return printBalance(summarise(setup.rules, runs), options.json);
  }
  const game = new Defence(setup);
  const result = await recording(game, mode.title, options, (runner) =>
    simulate(game, PLAYERS[options.player](game), { ...options, runner }),
  );
  printResult(result, game.tickMs, options.json);
}

/** Plays a game, through a recorder if `--record` asks for one. */
async function recording<G extends Game, T>(
  game: G,
  title: string,
  options: SimulateOptions,
  play: (runner: GameRunner<G>) => T,
): Promise<T> {
  if (options.record === undefined) return play(game);
  // Whoever takes it over keeps records apart from those of real games.
  const record = { game: options.game, map: '', variant: '', mods: 'simulated' };
  const recorder = new Recorder(game, {
    id: `simulation ${options.seed}`,
    title: `${title} · simulated`,
    record,
    rewound: false,
    background: null,
  });
  const result = play(recorder);
  await writeWhole(options.record, RECORDING_FORMAT.encode(recorder.recording()));
  return result;
}

function printBalance(report: BalanceReport, json = false): void {
  if (json) return printJson(report);
  const round = (value: number): number => Math.round(value * 10) / 10;
  const waves = report.waves.map(({ runs, lives, money, health }, index) => [
    index + 1,
    runs,
    round(lives.mean),
    Math.round(money.mean),
    Math.round(health.mean),
  ]);
  const purchases = report.purchases.map(({ name, cost, bought, damagePerCoin }) => [
    name,
    cost,
    round(bought),
    damagePerCoin?.toPrecision(3) ?? '-',
  ]);
  console.log(table([['wave', 'runs', 'lives', 'money', 'enemy health'], ...waves]));
  console.log(`\n${table([['purchase', 'cost', 'bought a run', 'damage per coin a wave'], ...purchases])}\n`);
  console.log(findingsOf(report).join('\n'));
}

/** The game would fall back to the defaults for a broken file, but a script must not get their figures by mistake. */
function stopOnErrors(problems: Problem[]): void {
  for (const problem of problems) console.error(formatProblem(problem));
  if (hasErrors(problems)) throw new UserError('Nothing was simulated, because of the errors above.');
}

function chooseVariant({ config, scenario }: SimulateOptions): Variant {
  checkConfigFolder(config);
  const folder = config ?? join(playerFolder(), 'config');
  const { variants, problems } = loadCatalogue(installation.config, statOf(folder) ? folder : null);
  const id = scenario === undefined ? STANDARD_VARIANT : scenarioId(scenario);
  const isOfAnotherScenario = ({ file }: Problem): boolean => {
    const owner = new RegExp(`^[\\\\/]?${SCENARIOS_FOLDER}[\\\\/]([^\\\\/]+)`, 'i').exec(
      file.slice(join(folder).length),
    )?.[1];
    return owner !== undefined && scenarioId(owner) !== id;
  };
  stopOnErrors(problems.filter((problem) => !isOfAnotherScenario(problem)));
  const variant = variants.find((candidate) => candidate.id === id || candidate.name.toLowerCase() === id);
  if (!variant)
    throw new UserError(
      `There is no scenario "${scenario}"; choose ${listOf(variants.slice(1).map((other) => other.id))}.`,
    );
  return variant;
}

function chooseMap({ maps }: Variant, wanted: string): GameMap {
  const known = maps.find(({ id }) => id === wanted.toLowerCase());
  if (known) return known.map;
  if (!statOf(wanted)?.isFile())
    throw new UserError(
      `There is no map "${wanted}"; give a .map file or one of ${listOf(maps.map(({ id }) => id))}.${nearPathHint(wanted)}`,
    );
  const reader = shippedReader(installation.config);
  const entry = readMapAt(reader, wanted);
  stopOnErrors(reader.problems);
  if (!entry) throw new UserError(`${wanted} cannot be read.`);
  return entry.map;
}
