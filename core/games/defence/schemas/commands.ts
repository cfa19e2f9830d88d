import * as v from 'valibot';
import { LIMITS } from '../../../formats/limits.ts';
import { between, count, flag } from '../../../play/schema.ts';
import { BatchSchema, creepKindIndex, strategy } from './setup.ts';

const board = count;
const coordinate = between(0, LIMITS.mapSide);

/** Only a command that was carried out is stored. */
export const CommandSchema = v.variant('type', [
  v.object({ type: v.literal('build'), board, kind: count, x: coordinate, y: coordinate }),
  v.object({ type: v.literal('upgrade'), board, tower: count, line: count }),
  v.object({ type: v.literal('sell'), board, tower: count }),
  v.object({ type: v.literal('aim'), board, tower: count, strategy, lock: flag }),
  v.object({ type: v.literal('startWave'), board }),
  v.object({ type: v.literal('continueEndless'), board }),
  v.object({ type: v.literal('send'), board, kind: creepKindIndex, wave: flag }),
  v.object({ type: v.literal('spawn'), board, batch: BatchSchema }),
  v.object({ type: v.literal('clearCreeps'), board }),
]);
