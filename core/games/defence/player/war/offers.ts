import type { Rules, War } from '../../rules/rules.ts';
import type { CreepKind } from '../../units/kinds.ts';

/** What can be sent in a round is limited by time, so creeps that need more waves than this to use up a budget are passed over. */
const MOST_WAVES_AT_ONCE = 2;

/** A creep that can be sent. */
export interface Offer {
  kind: number;
  creep: CreepKind;
}

/** The creeps that are on sale, the cheapest first. */
export function offersIn({ creeps }: Rules): Offer[] {
  return creeps
    .map((creep, kind) => ({ kind, creep }))
    .filter(({ creep }) => creep.price > 0)
    .sort((a, b) => a.creep.price - b.creep.price);
}

/** Those that a budget could well be spent on. If all are too cheap, the dearest. */
export function offersFor(budget: number, offers: readonly Offer[], { waveSize }: War): Offer[] {
  const affordable = offers.filter(({ creep }) => creep.price <= budget);
  const fitting = affordable.filter(({ creep }) => creep.price * waveSize * MOST_WAVES_AT_ONCE >= budget);
  return fitting.length > 0 ? fitting : affordable.slice(-1);
}

/** The income that each coin spent on it adds. */
export function returnOn({ creep }: Offer): number {
  return creep.income / creep.price;
}
