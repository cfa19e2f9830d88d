import * as v from 'valibot';
import { LIMITS } from '../../../formats/limits.ts';
import { MAX_MULTIPLIER } from '../../../formats/wave-file.ts';
import { creepCount } from '../../../formats/waves.ts';
import { between, list, wholeBetween } from '../../../play/schema.ts';
import { amount, creepKindIndex, fullHealth } from '../ranges.ts';

const seconds = between(0, LIMITS.seconds);

export const BatchSchema = v.object({
  delay: seconds,
  interval: seconds,
  type: creepKindIndex,
  health: fullHealth,
  reward: amount,
  speed: between(LIMITS.minSpeed, LIMITS.maxSpeed),
  count: wholeBetween(1, LIMITS.creeps),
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
