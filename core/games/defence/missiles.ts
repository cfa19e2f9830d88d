import { strike } from './damage.ts';
import { towerKindOf, type Field } from './field.ts';
import { lengthOf } from './route.ts';
import type { Missile } from './state.ts';
import { chooseTarget } from './targeting.ts';

export function flyMissiles(field: Field): void {
  const { board } = field;
  if (board.missiles.length > 0) board.missiles = board.missiles.filter((missile) => fly(field, missile));
}

/** Returns whether the missile is still in the air. */
function fly(field: Field, missile: Missile): boolean {
  const silo = field.towers.get(missile.payload.tower);
  const { weapon } = towerKindOf(field, missile.payload);
  if (!silo || weapon.kind !== 'missile') return false;

  let target = field.board.creeps.get(missile.target);
  if (missile.arrived) {
    strike(field, missile.payload, target, target ?? missile);
    return false;
  }
  target ??= chooseTarget(field, silo);
  if (!target) return false;

  missile.target = target.id;
  const { x, y } = field.route.pointAt(target.progress);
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
