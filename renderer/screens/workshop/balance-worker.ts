import { measureRun } from '../../../core/games/defence/balance/measure.ts';
import type { DefenceSetup } from '../../../core/games/defence/setup.ts';

export interface BalanceJob {
  setup: DefenceSetup;
  waves: number | undefined;
}

addEventListener('message', ({ data: { setup, waves } }: MessageEvent<BalanceJob>) =>
  postMessage(measureRun(setup, { waves })),
);
