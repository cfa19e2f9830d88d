import type { Point } from '../../../../core/formats/map-file.ts';
import { pointOn, type Leg, type Route } from '../../../../core/games/defence/route.ts';
import { css, PALETTE } from '../../../theme/palette.ts';
import { spotAt, waver, type Spot } from '../../../theme/scatter.ts';
import { inkOf, type TerrainBrush } from '../../../theme/terrain-brush.ts';
import type { Footprint } from './footprint.ts';
import { bent, distance, linesOf, pathOf, stepsAlong, wavering, type Line } from './road-shape.ts';

const WIDTH = 0.76;
const ROADSIDE = { spacing: 0.27, offset: 0.46, clearance: 0.41, scales: [0.8, 1.3] } as const;
const ARROW_SPACING = 2;
/** Roads that are longer than this in all, in cells, are drawn plainly, to be quick. */
const LONGEST_ORNATE = 3000;

const lineOf = ({ x, y, dx, dy }: Leg): Line => [
  { x, y },
  { x: x + dx, y: y + dy },
];

/** All at once, layer by layer, so that no edge of one road shows across another. Gives the places of what lines them. */
export function drawRoads(brush: TerrainBrush, routes: readonly Route[], roads: Footprint): Spot[] {
  const { edgeColor, rimColor, vergeColor } = brush.look;
  const legs = routes.flatMap((route) => route.legs);
  const lines = routes.flatMap(linesOf);
  const open = legs.filter((leg) => !leg.underground);
  drawCourses(brush, legs);
  const surface = brush.pattern('road');
  if (!brush.isDetailed || open.reduce((sum, leg) => sum + (leg.dash ? 1 : leg.length), 0) > LONGEST_ORNATE) {
    const path = pathOf(lines);
    brush.stroke(path, inkOf(edgeColor), WIDTH + 0.1);
    brush.stroke(path, surface, WIDTH);
    return [];
  }

  // Creeps walk through each corner, so a bend is the sharp corner with a curve that fills its inside.
  const curves = lines.map(bent);
  const path = pathOf([...lines.map((line) => wavering(line, 0)), ...curves.map((line) => wavering(line, 2))]);
  for (const verge of [0.62, 0.48, 0.36, 0.26, 0.18]) brush.stroke(path, inkOf(vergeColor, 0.26), WIDTH + verge);
  brush.stroke(path, inkOf(rimColor), WIDTH + 0.11, 0.012);
  brush.stroke(path, inkOf(edgeColor), WIDTH + 0.05);
  brush.stroke(path, surface, WIDTH);
  brush.stroke(path, inkOf(edgeColor, 0.36), WIDTH);
  brush.stroke(path, surface, WIDTH - 0.09, 0.03);
  brush.stroke(pathOf(curves.map((line) => wavering(line, 4))), css(PALETTE.white, 0.08), WIDTH / 2, 0.02);
  brush.stroke(arrowsOf(lines, open), inkOf(edgeColor, 0.3), 0.045);
  return roadsideOf(curves, roads);
}

/** Dots show where creeps go that leave the road: under a low ridge, or through the air. */
function drawCourses(brush: TerrainBrush, legs: readonly Leg[]): void {
  const { context, look } = brush;
  const tunnels = pathOf(legs.filter((leg) => leg.underground).map(lineOf));
  const dashes = pathOf(legs.filter((leg) => leg.dash && !leg.underground).map(lineOf));
  brush.stroke(tunnels, inkOf(look.edgeColor, 0.2), 0.6, 0.05);
  brush.stroke(tunnels, css(PALETTE.white, 0.14), 0.5, -0.03);
  context.setLineDash([0.1, 0.2334]);
  brush.stroke(tunnels, inkOf(look.rimColor, 0.7), 0.07, 0.025);
  brush.stroke(tunnels, inkOf(look.edgeColor, 0.75), 0.07);
  context.setLineDash([0.01, 0.24]);
  brush.stroke(dashes, inkOf(look.edgeColor, 0.8), 0.12, 0.01);
  brush.stroke(dashes, css(PALETTE.money), 0.075);
  context.setLineDash([]);
}

/** Chevrons show the way; a ring marks a place where creeps pause. */
function arrowsOf(lines: readonly Line[], legs: readonly Leg[]): Path2D {
  const steps = thinned(
    lines.flatMap((line) =>
      stepsAlong(line, ARROW_SPACING).filter((step) => line.every((corner) => distance(corner, step) > WIDTH / 2)),
    ),
    ARROW_SPACING * 0.6,
  );
  const path = pathOf(
    steps.map(({ x, y, dx, dy }) => [
      { x: x - 0.06 * dx - 0.11 * dy, y: y - 0.06 * dy + 0.11 * dx },
      { x: x + 0.06 * dx, y: y + 0.06 * dy },
      { x: x - 0.06 * dx + 0.11 * dy, y: y - 0.06 * dy - 0.11 * dx },
    ]),
  );
  for (const { x, y } of legs.filter((leg) => leg.length === 0)) {
    path.moveTo(x + 0.24, y);
    path.arc(x, y, 0.24, 0, 2 * Math.PI);
  }
  return path;
}

/** Leaves out each point that is near an earlier one, as happens where roads share a stretch. */
function thinned<T extends Point>(points: readonly T[], gap: number): T[] {
  const kept = new Map<number, T>();
  const keyOf = (x: number, y: number): number => Math.floor(y / (gap / 1.5)) * 10_000 + Math.floor(x / (gap / 1.5));
  const shifts = [-2, -1, 0, 1, 2];
  for (const point of points) {
    const key = keyOf(point.x, point.y);
    const isNear = (other: T | undefined): boolean =>
      other !== undefined && Math.hypot(other.x - point.x, other.y - point.y) < gap;
    if (!shifts.some((row) => shifts.some((column) => isNear(kept.get(key + row * 10_000 + column)))))
      kept.set(key, point);
  }
  return [...kept.values()];
}

/** In clumps along both edges, but not where another road runs. */
function roadsideOf(lines: readonly Line[], roads: Footprint): Spot[] {
  const { spacing, offset, clearance, scales } = ROADSIDE;
  const points = lines
    .flatMap((line) => stepsAlong(line, spacing))
    .flatMap(({ x, y, dx, dy }) =>
      [-1, 1].map((side) => {
        const away = side * (offset + 0.04 * waver(x * 5, y * 5, side));
        return { x: x - dy * away, y: y + dx * away };
      }),
    )
    .filter((point) => waver(point.x, point.y, 7) > -0.2 && !roads.isWithin(clearance, point));
  return thinned(points, spacing * 0.7).map((point) => spotAt(point, 30, ...scales));
}

/** Each with the direction that leads into its tunnel. */
export function mouthsOf(routes: readonly Route[]): (Point & { heading: number })[] {
  return routes.flatMap(({ legs }) => {
    const moves = legs.filter((leg) => leg.length > 0);
    return moves.flatMap((leg, index) => {
      const [before, after] = [moves[index - 1], moves[index + 1]];
      if (!leg.underground) return [];
      return [
        ...(before?.underground === false ? [{ x: leg.x, y: leg.y, heading: Math.atan2(before.dy, before.dx) }] : []),
        ...(after?.underground === false
          ? [{ ...pointOn(leg, leg.to), heading: Math.atan2(-after.dy, -after.dx) }]
          : []),
      ];
    });
  });
}
