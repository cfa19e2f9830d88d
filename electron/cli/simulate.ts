import { findingsOf } from '../../core/games/defence/balance/findings.ts';
import { measureRun } from '../../core/games/defence/balance/measure.ts';
import { planRuns } from '../../core/games/defence/balance/plan.ts';
import { summarise, type BalanceReport } from '../../core/games/defence/balance/report.ts';
import { DEFENCE_GAME } from '../../core/games/defence/definition.ts';
import type { Level } from '../../core/games/defence/rules/choices.ts';
import type { DefenceSetup } from '../../core/games/defence/setup.ts';
import { definitionFor } from '../../core/games/index.ts';
import { variantAt } from '../../core/mods/difficulty.ts';
import type { PlayerName } from '../../core/play/definition.ts';
import { FIRST_SEAT, type Game } from '../../core/play/game.ts';
import { Recorder } from '../../core/play/recorder.ts';
import type { About } from '../../core/play/recording.ts';
import { resultOf } from '../../core/play/result.ts';
import { simulate } from '../../core/play/simulate.ts';
import { UserError } from '../../core/user-error.ts';
import { writeAtomically } from '../store/files.ts';
import { RECORDING_FORMAT } from '../store/formats.ts';
import { chooseConfig, chooseMap } from './choose-config.ts';
import { chooseMission, type MissionOptions } from './choose-mission.ts';
import { printJson, printResult, table } from './report.ts';

/** The options that every game takes. Those that a game adds are passed on to it. */
export interface SimulateOptions extends Record<string, unknown> {
  game: string;
  player: PlayerName;
  seed: number;
  config?: string;
  scenario?: string;
  mod?: string;
  mission?: string;
  difficulty: Level;
  waves?: number;
  ticks?: number;
  runs?: number;
  record?: string;
  trace?: boolean;
  json?: boolean;
}

/** What the options come to. */
interface Planned {
  mode: string;
  setup: Game['setup'];
  title: string;
  mod?: About['mod'];
}

function plan(options: SimulateOptions): Planned {
  const { game: mode, seed, difficulty, mission } = options;
  const chosen = chooseConfig(options);
  const { variants, variant } = chosen;
  const mod = variant === variants[0] ? undefined : { id: variant.id, key: variant.mod.key };
  const isDefence = Object.hasOwn(DEFENCE_GAME.modes, mode);
  if (isDefence && mod && mission !== undefined) {
    const { name, mission: played, ...game } = chooseMission(chosen, options as SimulateOptions & MissionOptions);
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

export async function runSimulation(options: SimulateOptions): Promise<void> {
  const { player, waves, ticks } = options;
  const wanted = plan(options);
  if (options.runs !== undefined) {
    if (!Object.hasOwn(DEFENCE_GAME.modes, wanted.mode))
      throw new UserError('The balance report is for the tower-defence games.');
    const setup = wanted.setup as DefenceSetup;
    const planned = planRuns(setup, options.runs).filter(({ only }) => only === null || player === 'auto');
    const runs = planned.map((run) => measureRun(run, { player, waves, ticks }));
    return printBalance(summarise(setup.rules, runs), options.json);
  }

  const definition = definitionFor(wanted.mode);
  const game = definition.create(wanted.setup);
  const recorder = options.record === undefined ? undefined : new Recorder(game, aboutSimulation(wanted, options.seed));
  const reporter = definition.reporter(FIRST_SEAT, options.trace);
  const onEvent = (event: unknown): void => reporter.onEvent?.(game, event);
  simulate(definition, game, { player, waves, ticks, runner: recorder, onEvent });
  if (recorder && options.record) await writeAtomically(options.record, RECORDING_FORMAT.encode(recorder.recording()));
  printResult({ ...resultOf(game), ...reporter.details(game) }, game.tickMs, options.json);
}

function aboutSimulation({ mode, title, mod }: Planned, seed: number): About {
  return {
    id: `simulation ${seed}`,
    title: `${title} · simulated`,
    // Whoever takes it over keeps records apart from those of real games.
    record: { game: mode, map: '', variant: '', mods: 'simulated' },
    rewound: false,
    background: null,
    ...(mod && { mod }),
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
