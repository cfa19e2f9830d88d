import type { Wave } from '../../../formats/waves.ts';
import type { Seat } from '../seat.ts';
import { normalised, threatsIn, type Threat } from './threat.ts';

/** What the computer player expects of the coming waves, as a person who has played the config before would. */
export interface Forecast {
  /** Of the first wave that it covers. */
  index: number;
  /** Of that wave alone. */
  next: Threat[];
  threats: Threat[];
  /** How many waves an income has to pay for itself in. */
  paydays: number;
}

const WAVES_FORESEEN = 8;
/** Each wave matters this share as much as the one before it. */
const DISCOUNT = 0.9;
const MOST_PAYDAYS = 8;

export function forecastFor({ board, money, index: owner }: Seat, index: number): Forecast {
  const { rules, state, towers } = board;
  const written = rules.waves.waves.slice(index, index + WAVES_FORESEEN);
  const waves = written.length > 0 || !state.nextWave ? written : [state.nextWave];
  const wealth = towers.reduce((sum, tower) => sum + (tower.owner === owner ? tower.paid : 0), Math.max(1, money));
  let [growth, weight] = [1, 1];
  const byWave = waves.map((wave) => {
    const threats = threatsIn([wave], board).map((threat) => ({ ...threat, growth, weight: threat.weight * weight }));
    growth += rewardOf(wave) / wealth;
    weight *= DISCOUNT;
    return threats;
  });
  const wavesAfter = written.length > 0 ? rules.waves.waves.length - index - 1 : Infinity;
  const paydays = Math.min(MOST_PAYDAYS, wavesAfter);
  return { index, next: byWave[0] ?? [], threats: normalised(byWave.flat()), paydays };
}

function rewardOf({ batches }: Wave): number {
  return batches.reduce((sum, { count, reward }) => sum + count * reward, 0);
}
