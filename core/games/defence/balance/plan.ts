import { FIRST_SEAT } from '../../../play/game.ts';
import { ATTACKS } from '../parts/attacks.ts';
import type { DefenceSetup } from '../setup.ts';
import { withOnly } from '../trial.ts';

/** Each tower is played alone on this many of the seeds. */
const SINGLE_TOWER_SEEDS = 3;

/** One game of a balance report. */
export interface PlannedRun {
  setup: DefenceSetup;
  /** The kind of tower that is played alone; null where all are on offer. */
  only: number | null;
}

/** A game for each seed from the setup's own on, and then a few with each tower that can attack, alone. */
export function planRuns(setup: DefenceSetup, seeds: number): PlannedRun[] {
  const { towers, seats } = setup.rules;
  const over = (count: number, base: DefenceSetup, only: number | null): PlannedRun[] =>
    Array.from({ length: count }, (_, run) => ({ setup: { ...base, seed: (setup.seed + run) >>> 0 }, only }));
  const shop = seats[FIRST_SEAT]?.shop ?? [...towers.keys()];
  const alone = towers.flatMap(({ id, stats }, kind) =>
    shop.length > 1 && shop.includes(kind) && ATTACKS[stats.attack].launch
      ? over(Math.min(seeds, SINGLE_TOWER_SEEDS), withOnly(setup, [id]), kind)
      : [],
  );
  return [...over(seeds, setup, null), ...alone];
}
