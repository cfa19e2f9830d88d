/** A stream of random numbers whose whole state is one 32-bit counter, so it snapshots with the game. */
export interface Random {
  counter: number;
}

const GOLDEN_STEP = 0x9e3779b9;
const RANGE = 0x1_0000_0000;

/** Spreads every input bit over the whole word. */
export function scramble(word: number): number {
  let mixed = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  mixed = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
  return (mixed ^ (mixed >>> 16)) >>> 0;
}

/** Streams with the same seed and different `stream` numbers are unrelated. */
export function seededRandom(seed: number, stream = 0): Random {
  return { counter: scramble(scramble(seed) + stream) };
}

/** From 0 up to, but never, 1. */
export function nextFraction(random: Random): number {
  random.counter = (random.counter + GOLDEN_STEP) >>> 0;
  return scramble(random.counter) / RANGE;
}

export function pickFrom<T>(random: Random, items: readonly T[]): T | undefined {
  return items.length === 0 ? undefined : items[Math.floor(nextFraction(random) * items.length)];
}
