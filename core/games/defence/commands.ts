import * as v from 'valibot';
import { LIMITS } from '../../formats/limits.ts';
import { between, count, flag } from '../../play/schema.ts';
import { creepKindIndex, strategy } from './ranges.ts';
import { BatchSchema } from './rules/waves.ts';

const coordinate = between(-LIMITS.distance, LIMITS.distance);

/** All that a player, human or computer, can do. */
export const CommandSchema = v.variant('type', [
  v.object({ type: v.literal('build'), kind: count, x: coordinate, y: coordinate }),
  v.object({ type: v.literal('upgrade'), tower: count, line: count }),
  v.object({ type: v.literal('sell'), tower: count }),
  v.object({ type: v.literal('aim'), tower: count, strategy, lock: flag }),
  v.object({ type: v.literal('undo') }),
  v.object({ type: v.literal('cast'), spell: count, x: coordinate, y: coordinate }),
  v.object({ type: v.literal('startWave') }),
  v.object({ type: v.literal('continueEndless') }),
  v.object({ type: v.literal('send'), kind: creepKindIndex, wave: flag }),
  v.object({ type: v.literal('spawn'), batch: BatchSchema }),
  v.object({ type: v.literal('clearCreeps') }),
]);

export type DefenceCommand = v.InferOutput<typeof CommandSchema>;
