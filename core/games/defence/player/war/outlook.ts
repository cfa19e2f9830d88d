import type { Random } from '../../../../play/random.ts';
import type { Skill, War } from '../../rules/rules.ts';
import type { Seat } from '../../seat.ts';
import type { Offer } from './offers.ts';
import type { Scout } from './scout.ts';

/** All that a computer player of Tower Wars decides with. */
export interface Outlook {
  war: War;
  seat: Seat;
  skill: Skill;
  random: Random;
  offers: readonly Offer[];
  /** For its own board. */
  scout: Scout;
  /** For each seat's board. */
  scouts: readonly Scout[];
}

/** The income that a seat had for this round. What it has added since is paid only in the next. */
export function lastIncome({ tally, income }: Seat): number {
  return tally.waves.at(-1)?.income ?? income;
}
