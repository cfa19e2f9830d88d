import type { Defence } from '../games/defence/defence.ts';
import { scramble } from '../play/random.ts';

/** The server and its clients compare checksums once in this many ticks. */
export const CHECKSUM_TICKS = 20;

const float = new Float64Array(1);
const words = new Uint32Array(float.buffer);

function mix(numbers: readonly number[]): number {
  let hash = 0;
  for (const number of numbers) {
    // Adding zero turns -0 into 0, as the JSON of a snapshot does.
    float[0] = number + 0;
    hash = scramble(scramble(hash ^ (words[0] ?? 0)) + (words[1] ?? 0));
  }
  return hash;
}

/** The order of a crowd's rows may differ between two equal games, so its creeps are summed. */
function sumOf<T>(items: readonly T[], figures: (item: T) => number[]): number {
  return items.reduce((sum, item) => (sum + mix(figures(item))) >>> 0, 0);
}

/**
 * A cheap hash of the figures that decide a game. It copies nothing, unlike `stateHash`. A difference in any other figure
 * soon shows in one of these, and the whole state is compared when the match ends.
 */
export function checksumOf({ state }: Defence): number {
  const seats = state.seats.map(({ money, income, sendWait, cooldowns, tally }) =>
    mix([money, income, sendWait, ...cooldowns, tally.kills, tally.earned, tally.spent]),
  );
  const boards = state.boards.map(({ lives, creeps, towers, shots, missiles, lobs, streams }) =>
    mix([
      lives,
      sumOf(creeps.all(), ({ id, health, progress, speed }) => [id, health, progress, speed]),
      sumOf(towers, ({ id, owner, x, y, levels, stats, reloadLeft }) => [
        id,
        owner,
        x,
        y,
        ...levels,
        stats.damage,
        reloadLeft,
      ]),
      ...[shots, missiles, lobs, streams].map(({ length }) => length),
    ]),
  );
  return mix([state.tick, state.random.counter, state.nextId, state.wave, ...seats, ...boards]);
}
