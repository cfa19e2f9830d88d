import { creepKindOf, type Board } from './board.ts';
import type { Creep } from './creep.ts';
import { isInRange } from './nearby.ts';
import { effectiveStats } from './parts/auras.ts';

/** Whether towers can aim at a creep. Blasts, pulses and stray shots hit a hidden one all the same. */
export function isVisible(board: Board, creep: Creep): boolean {
  return (
    !creepKindOf(board, creep).hidden ||
    board.detectors.some((tower) =>
      isInRange(board, effectiveStats(board, tower).range, creep.squaredDistanceTo(tower)),
    )
  );
}
