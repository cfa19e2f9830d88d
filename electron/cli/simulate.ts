import { findingsOf } from '../../core/games/defence/balance/findings.ts';
import { measureRun } from '../../core/games/defence/balance/measure.ts';
import { planRuns } from '../../core/games/defence/balance/plan.ts';
import { summarise, type BalanceReport } from '../../core/games/defence/balance/report.ts';
import { DEFENCE_GAME } from '../../core/games/defence/definition.ts';
import type { DefenceSetup } from '../../core/games/defence/setup.ts';
import { definitionFor } from '../../core/games/index.ts';
import type { PlayerName } from '../../core/play/definition.ts';
import { FIRST_SEAT } from '../../core/play/game.ts';
import { Recorder } from '../../core/play/recorder.ts';
import type { About } from '../../core/play/recording.ts';
import { resultOf } from '../../core/play/result.ts';
import { simulate } from '../../core/play/simulate.ts';
import { UserError } from '../../core/user-error.ts';
import { writeAtomically } from '../store/files.ts';
import { RECORDING_FORMAT } from '../store/formats.ts';
import { planGame, type GameOptions, type PlannedGame } from './plan-game.ts';
import { printJson, printResult, table } from './report.ts';

export interface SimulateOptions extends GameOptions {
  player: PlayerName;
  waves?: number;
  ticks?: number;
  runs?: number;
  record?: string;
  trace?: boolean;
  json?: boolean;
}

export async function runSimulation(options: SimulateOptions): Promise<void> {
  const { player, waves, ticks } = options;
  const wanted = planGame(options);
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

function aboutSimulation({ mode, title, mod }: PlannedGame, seed: number): About {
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
