import { elementAt } from '../../../element-at.ts';
import type { Batch } from '../../../formats/waves.ts';
import { Defence, type DefenceSetup } from '../defence.ts';
import type { DefenceEvent } from '../messages.ts';
import { PLAYERS } from '../player/players.ts';
import { threatsIn } from '../player/threat.ts';
import { simulate, type Simulation, type SimulationOptions } from '../simulate.ts';
import { Ledger, type Account } from './ledger.ts';

/** One simulated game, as the first board saw it. */
export interface MeasuredRun extends Simulation {
  /** The health that came on to the board in each wave. */
  health: number[];
  accounts: Record<string, Account>;
}

export function measureRun(
  setup: DefenceSetup,
  player: keyof typeof PLAYERS,
  { waves, ticks }: SimulationOptions = {},
): MeasuredRun {
  const game = new Defence(setup);
  const field = elementAt(game.fields, 0);
  const ledger = new Ledger(field);
  const health: number[] = [];
  let arrivals = new Map<string, Batch & { first: number }>();

  const closeWave = (): void => {
    if (arrivals.size > 0) ledger.closeWave(threatsIn([{ batches: [...arrivals.values()] }], setup.rules));
    arrivals = new Map();
  };
  const onEvent = (event: DefenceEvent): void => {
    if (event.board !== field.index) return;
    if (event.type === 'waveCleared') closeWave();
    const tower =
      event.type === 'upgraded' || event.type === 'actionStarted' ? field.towers.get(event.tower) : undefined;
    if (tower) ledger.notePurchases(tower);
    if (event.type !== 'spawned') return;

    health[game.state.wave - 1] = (health[game.state.wave - 1] ?? 0) + event.health;
    const key = `${event.kind} ${event.health} ${event.speed}`;
    const { count, first } = arrivals.get(key) ?? { count: 0, first: event.time };
    const interval = (event.time - first) / Math.max(1, count);
    arrivals.set(key, {
      type: event.kind,
      health: event.health,
      speed: event.speed,
      reward: 0,
      delay: 0,
      interval,
      count: count + 1,
      first,
    });
  };
  const result = simulate(game, PLAYERS[player](game), { waves, ticks, onEvent });
  closeWave();
  return { ...result, health, accounts: ledger.accounts };
}
