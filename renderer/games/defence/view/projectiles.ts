import { towerLook } from '../../../../core/formats/theme/looks.ts';
import type { Point } from '../../../../core/formats/map-file.ts';
import type { TowerLook } from '../../../../core/formats/theme/keys.ts';
import { blastRadius } from '../../../../core/games/defence/parts/areas.ts';
import type { Lob, Projectile } from '../../../../core/games/defence/state.ts';
import { detail } from '../../../stage/detail.ts';
import { lighten, PALETTE } from '../../../theme/palette.ts';
import { pensOf, straight } from '../../../theme/strokes.ts';
import { PROJECTILE_SIZE, type BoardContext } from './context.ts';
import { glowOf } from './pens.ts';

const TRACER_LENGTH = 0.42;
/** Beyond this many, more shots add nothing that the eye could follow. */
const MAX_DRAWN = { min: 200, max: 1500 };

/** A shell rises by a share of the distance that it flies, up to so many cells. Its trail is a share of its flight. */
const ARC = { rise: 0.45, highest: 1.8, trail: 0.22 };

/** A spell has no tower to lob from, so its shell falls from this far away, in cells. */
const FALL = { x: -1.6, y: -4 };

const sizeOf = ({ projectileSize }: TowerLook): number => PROJECTILE_SIZE * (projectileSize ?? 1);

/** Draws the theme's projectile, or else a short tracer in its shot strokes. */
export function drawProjectile(
  { painter, time }: BoardContext,
  look: TowerLook,
  at: Point,
  angle: number,
  seed: number,
): void {
  const [x, y] = [Math.cos(angle), Math.sin(angle)];
  if (look.projectileAni) {
    if (look.flash !== false)
      painter.builtInSprite('air', 'glow', { x: at.x - x * 0.18, y: at.y - y * 0.18 }, 0.4, {
        tint: PALETTE.money,
        alpha: 0.45,
      });
    return painter.animation('air', look.projectileAni, time, at, sizeOf(look), { angle });
  }
  painter.stroke(
    pensOf(look, 'shot'),
    straight(at, { x: at.x - x * TRACER_LENGTH, y: at.y - y * TRACER_LENGTH }),
    seed,
  );
}

/** A shell arcs above its shadow, and grows as it rises. A ring marks where it will land. */
function drawLob({ painter, time, blend, isThumbnail }: BoardContext, lob: Lob): void {
  const { x, y, dx, dy, flightTime, flightLeft, payload } = lob;
  const look = towerLook(painter.sections, payload.look);
  const tint = glowOf(look, 'splash');
  const top = Math.min(ARC.highest, ARC.rise * Math.hypot(dx, dy) * flightTime);
  const heightAt = (share: number): number => 4 * share * (1 - share);
  const pointAt = (share: number, rise: number): Point => {
    const ticks = flightLeft - flightTime * (1 - share);
    return { x: x + dx * ticks, y: y + dy * ticks - rise * heightAt(share) };
  };
  const landing = pointAt(1, 0);
  const inAir = (share: number): Point =>
    payload.tower === null
      ? { x: landing.x + FALL.x * (1 - share), y: landing.y + FALL.y * (1 - share) }
      : pointAt(share, top);
  const flown = (flightTime - flightLeft + blend) / flightTime;
  const [at, behind] = [inAir(flown), inAir(Math.max(0, flown - ARC.trail / 2))];
  const scale = 1 + 0.55 * heightAt(flown);

  if (!isThumbnail) {
    const mark = 2 * Math.min(0.45, blastRadius(payload.area) || 0.25);
    painter.builtInSprite('floor', 'dashedRing', landing, mark * (1.4 - 0.4 * flown), {
      tint,
      alpha: 0.8 * flown ** 2,
    });
    painter.builtInSprite('floor', 'glow', pointAt(flown, 0), 0.5, { tint: 0, alpha: 0.9 });
    painter.streak(inAir(Math.max(0, flown - ARC.trail)), behind, 0.1, tint, 0.35);
    painter.streak(behind, at, 0.22, tint, 0.8);
  }
  const angle = Math.atan2(at.y - behind.y, at.x - behind.x);
  if (look.projectileAni)
    return painter.animation('air', look.projectileAni, time, at, sizeOf(look) * scale, { angle });
  painter.builtInSprite('air', 'ball', at, 0.22 * scale, { tint });
  painter.builtInSprite('air', 'glow', { x: at.x - 0.02, y: at.y - 0.03 }, 0.18 * scale, { tint: lighten(tint, 0.9) });
}

export function drawProjectiles(context: BoardContext): void {
  const { painter, board, blend } = context;
  const draw = ({ id, payload, x, y, dx, dy }: Projectile): void => {
    const at = { x: x - dx * (1 - blend), y: y - dy * (1 - blend) };
    drawProjectile(context, towerLook(painter.sections, payload.look), at, Math.atan2(dy, dx), id);
  };
  board.shots.slice(0, detail.limit(MAX_DRAWN)).forEach(draw);
  board.missiles.slice(0, detail.limit(MAX_DRAWN)).forEach(draw);
  for (const lob of board.lobs.slice(0, detail.limit(MAX_DRAWN))) drawLob(context, lob);
}
