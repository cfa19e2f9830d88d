import type { Point } from '../../../../core/formats/map-file.ts';
import type { TowerLook } from '../../../../core/formats/theme/keys.ts';
import { reachOf } from '../../../../core/games/defence/nearby.ts';
import { effectiveStats } from '../../../../core/games/defence/parts/auras.ts';
import type { Tower } from '../../../../core/games/defence/state.ts';
import type { BuiltInSprite } from '../../../stage/built-in-sprites.ts';
import { PALETTE } from '../../../theme/palette.ts';
import { ring, type Pen } from '../../../theme/strokes.ts';
import { offset, type BoardContext } from './context.ts';
import { chargeOf } from './hit-effects.ts';
import { glowOf } from './pens.ts';

const AURA_TICKS = 50;
const SWEEP_PER_TICK = 0.06;
const BADGE = { size: 0.28, x: 0.33, y: -0.33, pitch: 0.25 };
const CHARGE = { radius: 0.5, steps: 24 };
const DETECTION_PEN: Pen = {
  stroke: { kind: 'dashed', thickness: 0.6, dashLength: 2, spaceLength: 5 },
  rgb: PALETTE.magic,
  alpha: 0.5,
};

/** The ground that a tower's aura or detection covers, and the glow under a tower that stands in an aura. */
export function drawUnderTower(
  { painter, board, idleTime, isThumbnail, reducedMotion }: BoardContext,
  tower: Tower,
): void {
  if (isThumbnail || tower.busy?.action.kind === 'build') return;
  const { aura, range, detects } = tower.stats;
  if (board.boosted.has(tower))
    painter.builtInSprite('floor', 'wave', tower, 1.15, { tint: PALETTE.money, alpha: 0.4 });
  if (aura.length > 0) {
    const spread = (idleTime / AURA_TICKS) % 1;
    painter.circleOutline('under', tower, range, 0.02, PALETTE.money, 0.3);
    if (!reducedMotion)
      painter.circleOutline('under', tower, range * spread, 0.07, PALETTE.money, 0.25 * Math.sin(spread * Math.PI));
  }
  if (!detects) return;
  const reach = reachOf(board, effectiveStats(board, tower).range);
  painter.stroke([DETECTION_PEN], ring(tower, reach), 0, 1, 'under');
  for (let trail = 0; trail < 6 && !reducedMotion; trail++) {
    const tip = offset(tower, tower.id + idleTime * SWEEP_PER_TICK - (trail * 0.05) / reach, reach);
    painter.line('under', [tower, tip], 0.05, PALETTE.magic, 0.22 / (1 + trail));
  }
}

/** Its charge, and a badge for each thing that it does or gets besides its attack.*/
export function drawOverTower({ painter, board, isThumbnail }: BoardContext, tower: Tower, look: TowerLook): void {
  if (isThumbnail) return;
  const charge = chargeOf(tower);
  if (charge > 0) {
    const arc = Array.from({ length: CHARGE.steps + 1 }, (_, step): Point =>
      offset(tower, 2 * Math.PI * ((charge * step) / CHARGE.steps - 0.25), CHARGE.radius),
    );
    painter.line('over', arc, 0.11, PALETTE.black, 0.7);
    painter.line('over', arc, 0.06, glowOf(look, 'shot'), 1);
  }

  let y = tower.y + BADGE.y;
  const badge = (sprite: BuiltInSprite, tint: number, angle = 0): void => {
    painter.builtInSprite('floor', sprite, { x: tower.x + BADGE.x, y }, BADGE.size, { tint, angle });
    y += BADGE.pitch;
  };
  const { aura, detects, income } = tower.stats;
  if (aura.length > 0) badge('burst', PALETTE.money);
  if (detects) badge('eye', PALETTE.magic);
  if (income > 0) badge('coin', PALETTE.money);
  if (board.boosted.has(tower)) badge('chevrons', PALETTE.money, -Math.PI / 2);
}
