import type { Wave } from '../../../formats/waves.ts';
import type { Player } from '../../../play/game.ts';
import { seededRandom } from '../../../play/random.ts';
import type { Board, DefenceState } from '../board.ts';
import type { DefenceCommand } from '../commands.ts';
import type { Seat } from '../seat.ts';
import { Builder } from './builder.ts';
import { threatsIn } from './threat.ts';

const THINK_EVERY_TICKS = 20;
const MOST_PURCHASES_AT_ONCE = 30;
/** How many waves it prepares for, as a person who has played the config before would. */
const WAVES_FORESEEN = 3;
/** It saves up for the best purchase unless one that it can afford is at least this share as good. */
const GOOD_ENOUGH = 0.8;
/** Below this strength it cannot wait, and buys whatever helps most. */
const SAFE_STRENGTH = 1.5;
/** A place is worth this share of all that it has spent, which steers it from filling the field with cheap towers. */
const OVERHEAD = 0.004;
const PLAYER_STREAM = 1;

/** Builds nothing, and starts each wave as soon as it may. */
export function idlePlayer(state: DefenceState): Player<DefenceCommand> {
  return () => (state.waveRunning ? [] : [{ type: 'startWave' }]);
}

/** Buys whatever adds the most damage for its price against the coming waves, and then starts them. */
export function wavePlayer(seat: Seat, seed: number): Player<DefenceCommand> {
  const { board } = seat;
  const { state, rules } = board;
  const builder = new Builder(seat, seededRandom(seed, PLAYER_STREAM + seat.index));
  let savingFor = 0;

  return function* () {
    if (state.waveRunning && (state.tick % THINK_EVERY_TICKS !== 0 || seat.money < savingFor)) return;
    const waves = comingWaves(board);
    const threats = threatsIn(waves, rules);
    for (let bought = 0; bought < MOST_PURCHASES_AT_ONCE; bought++) {
      const purchases = builder.purchases(threats, seat.tally.spent * OVERHEAD);
      const [best] = purchases;
      const affordable = purchases.find(({ cost }) => cost <= seat.money);
      savingFor = best?.cost ?? Infinity;
      if (!best || !affordable) break;
      const isUrgent = !state.waveRunning && builder.strength(threatsIn(waves.slice(0, 1), rules)) < SAFE_STRENGTH;
      if (affordable.merit < best.merit * GOOD_ENOUGH && !isUrgent) break;
      yield affordable.command;
    }
    if (!state.waveRunning && board.towers.every((tower) => !tower.busy)) yield { type: 'startWave' };
  };
}

function comingWaves({ state, rules }: Board): Wave[] {
  const from = state.waveRunning ? state.wave - 1 : state.wave;
  const written = rules.waves.waves.slice(from, from + WAVES_FORESEEN);
  return written.length > 0 || !state.nextWave ? written : [state.nextWave];
}
