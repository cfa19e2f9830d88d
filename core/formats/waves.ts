import { LIMITS } from './limits.ts';

/** Identical creeps, one after another. Times are seconds; speed is cells a second. */
export interface Batch {
  /** Before the first creep, counted from the previous batch's last one. */
  delay: number;
  interval: number;
  /** An index into the game's creeps, of which the first 16 are CREEP1 to CREEP16. */
  type: number;
  health: number;
  reward: number;
  speed: number;
  count: number;
  /** On a map without a road of this name, it is as if none were named. */
  road?: string;
}

/** A batch as its file has it: the creep may be named by id, and a null takes the creep's own figure. */
export interface WrittenBatch extends Omit<Batch, 'type' | 'health' | 'reward' | 'speed'> {
  type: number | string;
  health: number | null;
  reward: number | null;
  speed: number | null;
  /** In the copy that a `repeat` makes of a batch without a health: how the creep's own is to grow. */
  growth?: Repeat;
}

export interface Wave<B = Batch> {
  batches: B[];
}

export interface Repeat {
  healthFactor: number;
  healthAdd: number;
  countFactor: number;
  countAdd: number;
}

export interface WavePlan<B = Batch> {
  waves: Wave<B>[];
  /** How the last wave grows each time it is played again; null when the game ends with it. */
  repeat: Repeat | null;
}

const INT32_MAX = 0x7fffffff;

/** The next play of a repeating wave. Growth compounds on the rounded values. */
export function repeated<B extends WrittenBatch>(wave: Wave<B>, repeat: Repeat): Wave<B> {
  let room = LIMITS.creeps - wave.batches.length;
  const batches = wave.batches.map((batch) => {
    const count = grow(batch.count, repeat.countFactor, repeat.countAdd, 1 + room);
    room -= count - 1;
    return {
      ...batch,
      count,
      ...(batch.health === null ? { growth: repeat } : { health: grownHealth(batch.health, repeat) }),
    };
  });
  return { batches };
}

export function grownHealth(health: number, { healthFactor, healthAdd }: Repeat): number {
  return grow(health, healthFactor, healthAdd, LIMITS.amount);
}

/** Configs were balanced against a 32-bit float product, so that is used wherever it could hold the result. */
function grow(value: number, factor: number, add: number, limit: number): number {
  const exact = value * factor;
  const product = Math.max(value, exact) > INT32_MAX ? exact : Math.fround(Math.fround(value) * Math.fround(factor));
  return Math.max(1, Math.min(limit, roundHalfToEven(product) + add));
}

function roundHalfToEven(value: number): number {
  const rounded = Math.round(value);
  return rounded - value === 0.5 && rounded % 2 !== 0 ? rounded - 1 : rounded;
}

export function creepCount(wave: Wave<WrittenBatch>): number {
  return wave.batches.reduce((sum, batch) => sum + batch.count, 0);
}

export function totalHealth(wave: Wave): number {
  return wave.batches.reduce((sum, batch) => sum + batch.count * batch.health, 0);
}
