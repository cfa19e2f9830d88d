import { elementAt } from '../../../element-at.ts';
import type { Batch } from '../../../formats/waves.ts';
import { FIRST_SEAT } from '../../../play/game.ts';
import { resultOf, type Result } from '../../../play/result.ts';
import { simulate, type SimulationOptions } from '../../../play/simulate.ts';
import { Defence } from '../defence.ts';
import { DEFENCE_GAME } from '../definition.ts';
import type { DefenceEvent } from '../events.ts';
import { threatsIn } from '../player/threat.ts';
import type { WaveResult } from '../state.ts';
import { Ledger, type Account } from './ledger.ts';
import type { PlannedRun } from './plan.ts';

/** One simulated game, as the first seat saw it. */
export interface MeasuredRun extends Result {
  only: PlannedRun['only'];
  wavesCleared: number;
  waves: WaveResult[];
  /** The health that came on to the board in each wave. */
  health: number[];
  accounts: Record<string, Account>;
}

export function measureRun(
  { setup, only }: PlannedRun,
  { player, waves, ticks }: SimulationOptions<Defence> = {},
): MeasuredRun {
  const game = new Defence(setup);
  const { board, tally } = elementAt(game.seats, FIRST_SEAT);
  const ledger = new Ledger(board);
  const health: number[] = [];
  let arrivals = new Map<string, Batch & { first: number }>();

  const closeWave = (): void => {
    if (arrivals.size > 0) ledger.closeWave(threatsIn([{ batches: [...arrivals.values()] }], board));
    arrivals = new Map();
  };
  const onEvent = (event: DefenceEvent): void => {
    if (event.board !== board.index) return;
    if (event.type === 'waveCleared') closeWave();
    const tower =
      event.type === 'upgraded' || event.type === 'actionStarted' ? board.towersById.get(event.tower) : undefined;
    if (tower) ledger.notePurchases(tower);
    if (event.type !== 'spawned') return;

    health[game.state.wave - 1] = (health[game.state.wave - 1] ?? 0) + event.health;
    const key = `${event.kind} ${event.road} ${event.health} ${event.speed}`;
    const { count, first } = arrivals.get(key) ?? { count: 0, first: event.time };
    const interval = (event.time - first) / Math.max(1, count);
    arrivals.set(key, {
      type: event.kind,
      road: elementAt(board.roads, event.road).name,
      health: event.health,
      speed: event.speed,
      reward: 0,
      delay: 0,
      interval,
      count: count + 1,
      first,
    });
  };
  simulate(DEFENCE_GAME, game, { player, waves, ticks, onEvent });
  closeWave();
  return {
    ...resultOf(game),
    only,
    wavesCleared: game.stagesCleared,
    waves: tally.waves,
    health,
    accounts: ledger.accounts,
  };
}
