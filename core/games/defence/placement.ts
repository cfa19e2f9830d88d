import type { Point } from '../../formats/map-file.ts';
import type { Board } from './board.ts';
import { ROUNDING_GUARD } from './quantities.ts';
import type { DefenceRefusal } from './refusals.ts';
import { cellCentre, distanceToLeg, lengthOf, Route, type Leg } from './route.ts';

/** From a tower's centre, in cells. On a grid these leave exactly the free cells. */
export const TOWER_RADIUS = 0.5;
const ROAD_CLEARANCE = 0.65;

type Ground = Pick<Board, 'rules' | 'map' | 'routes'>;

/** Where a tower would stand for a pointer at this point. */
export function snap({ rules, map }: Ground, { x, y }: Point): Point {
  if (rules.placement === 'grid') return cellCentre({ x: Math.floor(x), y: Math.floor(y) });
  // A pointer on the field but close to its edge means "against the edge".
  const fit = (value: number, size: number): number =>
    value < 0 || value > size ? value : Math.max(TOWER_RADIUS, Math.min(size - TOWER_RADIUS, value));
  return { x: fit(x, map.width), y: fit(y, map.height) };
}

/** Why nothing can ever be built at a point, or null. */
export function groundRefusal({ map, routes }: Ground, { x, y }: Point): DefenceRefusal | null {
  const isInside =
    x >= TOWER_RADIUS && y >= TOWER_RADIUS && x <= map.width - TOWER_RADIUS && y <= map.height - TOWER_RADIUS;
  if (!isInside) return { code: 'outsideField' };

  let nearest = Infinity;
  for (const route of routes)
    route.forLegsNear(x, y, ROAD_CLEARANCE, (leg) => {
      const toEnds = Math.min(lengthOf(leg.x - x, leg.y - y), lengthOf(leg.x + leg.dx - x, leg.y + leg.dy - y));
      nearest = Math.min(
        nearest,
        leg.underground ? distanceToMouths(route, leg, x, y) : leg.dash ? toEnds : distanceToLeg(leg, x, y),
      );
    });
  if (nearest < ROAD_CLEARANCE - ROUNDING_GUARD) return { code: 'nearRoad' };

  const blocks = (cell: Point): boolean =>
    Math.abs(cell.x + 0.5 - x) < ROAD_CLEARANCE && Math.abs(cell.y + 0.5 - y) < ROAD_CLEARANCE;
  return map.blocked.some(blocks) ? { code: 'blockedGround' } : null;
}

/** From those ends of an underground leg that open on to the surface, or are an entry or an exit. */
function distanceToMouths(route: Route, { from, to }: Leg, x: number, y: number): number {
  const mouths = [from, to].filter((end) => end === route.end || !route.isUnderground(end));
  return Math.sqrt(Math.min(...mouths.map((end) => route.squaredDistance(end, x, y))));
}

export function isCrowded(towers: readonly Point[], at: Point): boolean {
  const spacing = 2 * TOWER_RADIUS;
  return towers.some(
    ({ x, y }) => (x - at.x) * (x - at.x) + (y - at.y) * (y - at.y) < spacing * spacing - ROUNDING_GUARD,
  );
}

export function placementRefusal(board: Board, at: Point): DefenceRefusal | null {
  return groundRefusal(board, at) ?? (isCrowded(board.towers, at) ? { code: 'nearTower' } : null);
}
