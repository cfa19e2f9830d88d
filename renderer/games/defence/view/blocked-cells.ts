import type { GameMap, Point } from '../../../../core/formats/map-file.ts';

export const SIDES = [
  { x: 1, y: 0 },
  { x: 0, y: 1 },
  { x: -1, y: 0 },
  { x: 0, y: -1 },
] as const;
/** More cells than this in a row, with no middle, are a wall rather than a pool. */
const LARGEST_THIN_POOL = 4;

export const keyOf = ({ x, y }: Point): string => `${x},${y}`;

export function neighboursOf({ x, y }: Point): Point[] {
  return SIDES.map((side) => ({ x: x + side.x, y: y + side.y }));
}

function groupsOf(cells: readonly Point[]): Point[][] {
  const left = new Set(cells.map(keyOf));
  return cells.flatMap((first) => {
    if (!left.delete(keyOf(first))) return [];
    const group = [first];
    for (const cell of group) group.push(...neighboursOf(cell).filter((next) => left.delete(keyOf(next))));
    return [group];
  });
}

function isBroad(group: readonly Point[]): boolean {
  const keys = new Set(group.map(keyOf));
  const squares = group.filter(({ x, y }) =>
    [
      { x: x + 1, y },
      { x, y: y + 1 },
      { x: x + 1, y: y + 1 },
    ].every((cell) => keys.has(keyOf(cell))),
  );
  return squares.length > 1;
}

/** Joined cells are pools, but for walls and every other pair. Something stands on each of the rest. */
export function sortBlocked({ blocked }: Pick<GameMap, 'blocked'>): { pools: Point[]; obstacles: Point[] } {
  const groups = groupsOf(blocked).sort((a, b) => b.length - a.length);
  let pairs = 0;
  const isPool = groups.map((group) =>
    group.length <= 2 ? group.length === 2 && pairs++ % 2 === 0 : group.length <= LARGEST_THIN_POOL || isBroad(group),
  );
  return {
    pools: groups.filter((_, index) => isPool[index]).flat(),
    obstacles: groups.filter((_, index) => !isPool[index]).flat(),
  };
}
