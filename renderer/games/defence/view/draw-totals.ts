import { clamp } from '../../../../core/play/bodies.ts';
import { easeOut } from '../../../stage/effects.ts';
import { compact } from '../../../ui/format.ts';
import type { BoardContext } from './context.ts';
import { FADE_TICKS, GATHER_TICKS, type RunningTotals } from './running-totals.ts';

export function drawTotals(
  { painter, board: { map }, reducedMotion }: BoardContext,
  { totals }: RunningTotals,
  { sign, tint, size }: { sign: string; tint: number; size: number },
): void {
  for (const { at, amount, age, quiet } of totals) {
    const fading = Math.max(0, quiet - GATHER_TICKS) / FADE_TICKS;
    const rise = reducedMotion ? 1 : 0.4 + 0.6 * easeOut(Math.min(1, age / GATHER_TICKS)) + 1.2 * fading;
    // An exit may lie beyond the edge.
    const place = {
      x: clamp(at.x, size, map.width - size),
      y: clamp(at.y - size * rise, size / 2, map.height - size / 2),
    };
    painter.text(`${sign}${compact(amount)}`, place, size, tint, Math.min(1, 1.5 * (1 - fading)));
  }
}
