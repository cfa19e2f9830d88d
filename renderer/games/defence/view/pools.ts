import type { GameMap, Point } from '../../../../core/formats/map-file.ts';
import { cellCentre } from '../../../../core/games/defence/route.ts';
import { spotAt, waver, type Spot } from '../../../theme/scatter.ts';
import { inkOf, type TerrainBrush } from '../../../theme/terrain-brush.ts';
import { chanceAt } from '../../../theme/terrain.ts';
import { keyOf, neighboursOf, SIDES } from './blocked-cells.ts';
import { bent, stepsAlong, type Line } from './road-shape.ts';

const WAVER = 0.07;

/** A pool at the map's edge goes on beyond it. */
function withBeyond(cells: readonly Point[], { width, height }: GameMap): Point[] {
  const outwards = (value: number, size: number): number[] =>
    value === 0 ? [0, -1] : value === size - 1 ? [value, size] : [value];
  return cells.flatMap((cell) =>
    outwards(cell.x, width).flatMap((x) => outwards(cell.y, height).map((y) => ({ x, y }))),
  );
}

/** Closed lines round some cells, and round the islands among them. */
function shoresOf(cells: readonly Point[]): Line[] {
  const isWet = new Set(cells.map(keyOf));
  // Each edge is known by its cell and the side that it is on, and leads clockwise to the next.
  const seen = new Set<string>();
  const step = (cell: Point, side: number): Point => neighboursOf(cell)[side % 4] ?? cell;
  return cells.flatMap((first) =>
    SIDES.flatMap((_, firstSide) => {
      const corners: Line = [];
      let [cell, side] = [first, firstSide];
      while (!isWet.has(keyOf(step(cell, side))) && !seen.has(`${keyOf(cell)} ${side}`)) {
        seen.add(`${keyOf(cell)} ${side}`);
        const ahead = step(cell, side + 1);
        const across = step(ahead, side);
        corners.push({ x: (cell.x + across.x + 1) / 2, y: (cell.y + across.y + 1) / 2 });
        if (!isWet.has(keyOf(ahead))) side = (side + 1) % 4;
        else [cell, side] = isWet.has(keyOf(across)) ? [across, (side + 3) % 4] : [ahead, side];
      }
      if (corners.length === 0) return [];
      const curve = bent([...corners.slice(-1), ...corners, ...corners.slice(0, 1)]).slice(1, -1);
      const points = stepsAlong([...curve, ...curve.slice(0, 1)], 0.1);
      return [points.map(({ x, y }) => ({ x: x + WAVER * waver(x, y, 11), y: y + WAVER * waver(x, y, 12) }))];
    }),
  );
}

/** Gives the places of what lines them. */
export function drawPools(brush: TerrainBrush, cells: readonly Point[], map: GameMap): Spot[] {
  if (cells.length === 0) return [];
  const { context, look } = brush;
  const shores = shoresOf(withBeyond(cells, map));
  const path = new Path2D();
  for (const shore of shores) {
    const [first] = shore;
    // Closing each line of a path takes ever longer, so they end where they began instead.
    if (first) path.moveTo(first.x, first.y);
    for (const { x, y } of [...shore, ...shore.slice(0, 1)]) path.lineTo(x, y);
  }
  if (!brush.isDetailed) {
    context.fillStyle = brush.pattern('pool');
    context.fill(path);
    return [];
  }
  for (const width of [0.56, 0.4]) brush.stroke(path, inkOf(look.bankColor, 0.3), width);
  brush.stroke(path, inkOf(look.bankColor), 0.24);
  context.save();
  context.clip(path);
  context.fillStyle = brush.pattern('pool');
  context.fill(path);
  for (const width of [0.56, 0.36]) brush.stroke(path, inkOf(look.shoreColor, 0.2), width, 0.05);
  brush.stroke(path, inkOf(look.shoreColor, 0.85), 0.16, 0.05);
  brush.stroke(path, inkOf(look.edgeColor, 0.85), 0.09, 0.05);
  context.restore();
  brush.stroke(path, inkOf(look.edgeColor), 0.03);
  for (const cell of cells) {
    const { x, y } = cellCentre(cell);
    const at = { x: x + 0.14 * waver(x, y, 13), y: y + 0.14 * waver(x, y, 14) };
    if (chanceAt(cell.x, cell.y, 40) < 0.55) brush.stamp('floating', spotAt(at, 40, 0.8, 1.1));
  }
  return shores
    .flatMap((shore) => stepsAlong(shore, 0.28))
    .filter(({ x, y }) => waver(x, y, 15) > 0.05)
    .map(({ x, y, dx, dy }) => spotAt({ x: x + dy * 0.05, y: y - dx * 0.05 }, 50, 0.8, 1.2));
}
