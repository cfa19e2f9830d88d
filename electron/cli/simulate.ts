import { join } from 'node:path';
import { STANDARD_VARIANT, type Variant } from '../../core/content.ts';
import type { GameMap } from '../../core/formats/map-file.ts';
import { formatProblem, hasErrors, type Problem } from '../../core/formats/problems.ts';
import { listOf } from '../../core/formats/text.ts';
import { findingsOf } from '../../core/games/defence/balance/findings.ts';
import { measureRun } from '../../core/games/defence/balance/measure.ts';
import { planRuns } from '../../core/games/defence/balance/plan.ts';
import { summarise, type BalanceReport } from '../../core/games/defence/balance/report.ts';
import { DEFENCE_GAME } from '../../core/games/defence/definition.ts';
import { definitionFor } from '../../core/games/index.ts';
import type { GameDefinition, PlayerName } from '../../core/play/definition.ts';
import { FIRST_SEAT } from '../../core/play/game.ts';
import { Recorder } from '../../core/play/recorder.ts';
import type { About } from '../../core/play/recording.ts';
import { resultOf } from '../../core/play/result.ts';
import { simulate } from '../../core/play/simulate.ts';
import { UserError } from '../../core/user-error.ts';
import { loadCatalogue, scenarioId, shippedReader } from '../content/catalogue.ts';
import { SCENARIOS_FOLDER } from '../content/config-layer.ts';
import { checkConfigFolder, nearPathHint, statOf } from '../content/folder.ts';
import { writeAtomically } from '../store/files.ts';
import { RECORDING_FORMAT } from '../store/formats.ts';
import { playerFolder } from '../store/paths.ts';
import { readMapAt } from './check.ts';
import { installation } from './installation.ts';
import { printJson, printResult, table } from './report.ts';

/** The options that every game takes. Those that a game adds are passed on to it. */
export interface SimulateOptions extends Record<string, unknown> {
  game: string;
  player: PlayerName;
  seed: number;
  config?: string;
  scenario?: string;
  waves?: number;
  ticks?: number;
  runs?: number;
  record?: string;
  trace?: boolean;
  json?: boolean;
}

export async function runSimulation(options: SimulateOptions): Promise<void> {
  const { game: mode, seed, player, waves, ticks } = options;
  const variant = chooseVariant(options);
  const request = { mode, config: variant.config, seed, options, findMap: (name: string) => chooseMap(variant, name) };
  if (options.runs !== undefined) {
    if (!Object.hasOwn(DEFENCE_GAME.modes, mode))
      throw new UserError('The balance report is for the tower-defence games.');
    const setup = DEFENCE_GAME.setupFor(request as Parameters<typeof DEFENCE_GAME.setupFor>[0]);
    const planned = planRuns(setup, options.runs).filter(({ only }) => only === null || player === 'auto');
    const runs = planned.map((run) => measureRun(run, { player, waves, ticks }));
    return printBalance(summarise(setup.rules, runs), options.json);
  }

  const definition = definitionFor(mode);
  const game = definition.create(definition.setupFor(request));
  const recorder = options.record === undefined ? undefined : new Recorder(game, aboutSimulation(definition, options));
  const reporter = definition.reporter(FIRST_SEAT, options.trace);
  const onEvent = (event: unknown): void => reporter.onEvent?.(game, event);
  simulate(definition, game, { player, waves, ticks, runner: recorder, onEvent });
  if (recorder && options.record) await writeAtomically(options.record, RECORDING_FORMAT.encode(recorder.recording()));
  printResult({ ...resultOf(game), ...reporter.details(game) }, game.tickMs, options.json);
}

function aboutSimulation({ modes }: GameDefinition, { game, seed }: SimulateOptions): About {
  return {
    id: `simulation ${seed}`,
    title: `${modes[game]?.title} · simulated`,
    // Whoever takes it over keeps records apart from those of real games.
    record: { game, map: '', variant: '', mods: 'simulated' },
    rewound: false,
    background: null,
  };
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
  const alone = report.singleTowers.map(({ name, won, runs, wavesCleared }) => [
    name,
    `${won} of ${runs}`,
    round(wavesCleared),
  ]);
  if (alone.length > 0) console.log(`${table([['alone', 'won', 'waves cleared'], ...alone])}\n`);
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
