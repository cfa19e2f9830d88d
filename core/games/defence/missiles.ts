import { towerKindOf, type Board } from './board.ts';
import { strike } from './damage.ts';
import { lengthOf } from './route.ts';
import type { Missile } from './state.ts';
import { chooseTarget } from './targeting.ts';

export function flyMissiles(board: Board): void {
  if (board.missiles.length > 0) board.missiles = board.missiles.filter((missile) => fly(board, missile));
}

/** Returns whether the missile is still in the air. */
function fly(board: Board, missile: Missile): boolean {
  const silo = board.towersById.get(missile.payload.tower);
  const { weapon } = towerKindOf(board, missile.payload);
  if (!silo || weapon.kind !== 'missile') return false;

  let target = board.creeps.get(missile.target);
  if (missile.arrived) {
    strike(board, missile.payload, target, target ?? missile);
    return false;
  }
  target ??= chooseTarget(board, silo);
  if (!target) return false;

  missile.target = target.id;
  const { x, y } = board.route.pointAt(target.progress);
  const distance = lengthOf(x - missile.x, y - missile.y);
  // It never overshoots, so however fast it has become, it arrives rather than circles.
  const share = distance === 0 ? 0 : Math.min(1, missile.speed / distance);
  missile.dx = (x - missile.x) * share;
  missile.dy = (y - missile.y) * share;
  missile.x += missile.dx;
  missile.y += missile.dy;
  missile.arrived = distance - missile.speed <= weapon.fuseDistance;
  missile.speed += weapon.acceleration;
  return true;
}
