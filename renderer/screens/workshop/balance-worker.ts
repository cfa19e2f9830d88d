import { measureRun } from '../../../core/games/defence/balance/measure.ts';
import type { PlannedRun } from '../../../core/games/defence/balance/plan.ts';

export interface BalanceJob extends PlannedRun {
  waves: number | undefined;
}

addEventListener('message', ({ data: { waves, ...run } }: MessageEvent<BalanceJob>) =>
  postMessage(measureRun(run, { waves })),
);
