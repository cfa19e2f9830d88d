import type { Board } from './board.ts';
import { strike } from './damage.ts';
import { effectiveStats } from './parts/auras.ts';
import { lengthOf } from './route.ts';
import type { Missile } from './state.ts';
import { chooseTarget } from './targeting.ts';

export function flyMissiles(board: Board): void {
  if (board.missiles.length > 0) board.missiles = board.missiles.filter((missile) => fly(board, missile));
}

/** Returns whether the missile is still in the air. */
function fly(board: Board, missile: Missile): boolean {
  const { payload } = missile;
  const silo = payload.tower === null ? undefined : board.towersById.get(payload.tower);
  // A missile goes with its tower. One of a spell has none, and so finds no second target.
  if (!silo && payload.tower !== null) return false;

  let target = board.creeps.get(missile.target);
  if (target?.isUnderground) target = undefined;
  if (missile.arrived) {
    strike(board, payload, target, target?.position ?? missile, { x: missile.dx, y: missile.dy });
    return false;
  }
  target ??= silo && chooseTarget(board, silo, { ...effectiveStats(board, silo), hits: payload.hits });
  if (!target) return false;

  missile.target = target.id;
  const { x, y } = target.position;
  const distance = lengthOf(x - missile.x, y - missile.y);
  // It never overshoots, so however fast it has become, it arrives rather than circles.
  const share = distance === 0 ? 0 : Math.min(1, missile.speed / distance);
  missile.dx = (x - missile.x) * share;
  missile.dy = (y - missile.y) * share;
  missile.x += missile.dx;
  missile.y += missile.dy;
  missile.arrived = distance - missile.speed <= missile.fuseDistance;
  missile.speed += missile.acceleration;
  return true;
}
