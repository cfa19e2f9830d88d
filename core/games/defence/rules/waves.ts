import * as v from 'valibot';
import { elementAt } from '../../../element-at.ts';
import { entryId } from '../../../formats/ini-entries.ts';
import { LIMITS } from '../../../formats/limits.ts';
import { MAX_MULTIPLIER } from '../../../formats/wave-file.ts';
import { creepCount, grownHealth, type Batch, type WavePlan, type WrittenBatch } from '../../../formats/waves.ts';
import { between, list, stored, wholeBetween } from '../../../play/schema.ts';
import { amount, creepKindIndex, fullHealth } from '../ranges.ts';
import type { CreepKind } from '../units/kinds.ts';

const seconds = between(0, LIMITS.seconds);

export const BatchSchema = v.object({
  delay: seconds,
  interval: seconds,
  type: creepKindIndex,
  health: fullHealth,
  reward: amount,
  speed: between(LIMITS.minSpeed, LIMITS.maxSpeed),
  count: wholeBetween(1, LIMITS.creeps),
  road: v.optional(stored(entryId)),
});

export const WaveSchema = v.object({
  batches: v.pipe(
    list(BatchSchema, 1),
    v.check((batches) => creepCount({ batches }) <= LIMITS.creeps, `batches of at most ${LIMITS.creeps} creeps in all`),
  ),
});

const factor = between(-MAX_MULTIPLIER, MAX_MULTIPLIER);
const addend = wholeBetween(-LIMITS.amount, LIMITS.amount);

export const WavePlanSchema = v.object({
  waves: v.array(WaveSchema),
  repeat: v.nullable(v.object({ healthFactor: factor, healthAdd: addend, countFactor: factor, countAdd: addend })),
});

export function scaled(value: number, factor: number, least: number): number {
  return Math.min(LIMITS.amount, Math.max(least, Math.round(value * factor)));
}

/** Fills in what a file left to the creeps, and multiplies all health. */
export function resolveWaves(
  { waves, repeat }: WavePlan<WrittenBatch>,
  creeps: readonly CreepKind[],
  healthFactor: number,
): WavePlan {
  const resolve = (batch: WrittenBatch): Batch => {
    const { delay, interval, count, road, growth } = batch;
    const type = typeof batch.type === 'number' ? batch.type : creeps.findIndex(({ id }) => id === batch.type);
    const own = elementAt(creeps, type);
    const health = scaled(batch.health ?? (growth ? grownHealth(own.health, growth) : own.health), healthFactor, 1);
    const resolved = {
      delay,
      interval,
      type,
      health,
      reward: batch.reward ?? own.reward,
      speed: batch.speed ?? own.speed,
      count,
    };
    return road === undefined ? resolved : { ...resolved, road };
  };
  return { waves: waves.map(({ batches }) => ({ batches: batches.map(resolve) })), repeat };
}
