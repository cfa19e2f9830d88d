import type { Batch } from '../../formats/waves.ts';
import type { Board } from './board.ts';
import type { DefenceRefusal } from './refusals.ts';
import { addStream } from './spawning.ts';

export function spawnBatch(board: Board, batch: Batch): DefenceRefusal | null {
  if (!board.rules.sandbox) return { code: 'notInThisMode' };
  if (!board.rules.creeps[batch.type]) return { code: 'noSuchCreep' };
  addStream(board, [batch]);
  return null;
}

export function clearCreeps(board: Board): DefenceRefusal | null {
  if (!board.rules.sandbox) return { code: 'notInThisMode' };
  for (const creep of board.creeps.all()) board.creeps.remove(creep);
  board.streams = [];
  board.broods = [];
  return null;
}
