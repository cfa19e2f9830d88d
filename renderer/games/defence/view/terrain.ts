import type { GameMap, Point } from '../../../../core/formats/map-file.ts';
import { leadsSomewhere, roadsOf } from '../../../../core/formats/roads.ts';
import { cellCentre, Route } from '../../../../core/games/defence/route.ts';
import { fillGlow } from '../../../theme/canvas.ts';
import { scatter, spotAt, waver, type Spot } from '../../../theme/scatter.ts';
import { inkOf, type TerrainBrush } from '../../../theme/terrain-brush.ts';
import { sortBlocked } from './blocked-cells.ts';
import { Footprint } from './footprint.ts';
import { drawPools } from './pools.ts';
import { entriesOf, exitsOf, placeOf } from './road-ends.ts';
import { linesOf } from './road-shape.ts';
import { drawRoads, mouthsOf } from './road.ts';

const SCENERY_CLEARANCE = 0.74;
/** `outside` is how far beyond the map's edge their middles are, in cells. */
const BORDER = { spacing: 0.72, outside: 0.22, sway: 0.12, clearance: 1.02, scales: [0.85, 1.1] } as const;
const SHADE_DEPTH = 1.7;
const DAPPLED_SHADE = 0.8;
/** Successive multiples of it are spread evenly, so that a few obstacles are all different. */
const GOLDEN_RATIO = 0.618;

const nearerLast = (a: Point, b: Point): number => a.y - b.y;

export function drawOpenGround(brush: TerrainBrush, { width, height }: GameMap): void {
  const { context, look } = brush;
  context.fillStyle = brush.pattern('ground');
  context.fillRect(0, 0, width, height);
  if (brush.isDetailed)
    for (const spot of scatter('patches', { x: 0, y: 0, width, height })) brush.stamp('patches', spot);
  // Light and shade that overlay the ground deepen its colours, where paint would grey them.
  context.globalCompositeOperation = 'overlay';
  for (const { x, y, scale, mirrored } of scatter('dapples', { x: 0, y: 0, width, height })) {
    const [colour, share] = mirrored ? [look.lightColor, 1] : [look.shadeColor, DAPPLED_SHADE];
    fillGlow(context, x, y, scale, inkOf(colour, share), inkOf(colour, 0));
  }
  fillGlow(
    context,
    width * 0.36,
    height * 0.3,
    Math.max(width, height) * 0.62,
    inkOf(look.lightColor),
    inkOf(look.lightColor, 0),
  );
  context.globalCompositeOperation = 'source-over';
  for (const [x, y, dx, dy] of [
    [0, 0, SHADE_DEPTH, 0],
    [0, 0, 0, SHADE_DEPTH],
    [width, 0, -SHADE_DEPTH, 0],
    [0, height, 0, -SHADE_DEPTH],
  ] as const) {
    const gradient = context.createLinearGradient(x, y, x + dx, y + dy);
    for (const stop of [0, 0.3, 0.6, 1]) gradient.addColorStop(stop, inkOf(look.shadeColor, (1 - stop) ** 2));
    context.fillStyle = gradient;
    context.fillRect(x, y, dx || width, dy || height);
  }
}

function borderOf({ width, height }: GameMap): Spot[] {
  const { spacing, outside, sway, scales } = BORDER;
  const along = (length: number, place: (along: number, out: number) => Point): Point[] =>
    Array.from({ length: Math.ceil(length / spacing) + 1 }, (_, index) => {
      const { x, y } = place(index * spacing, 0);
      return place(index * spacing, outside + sway * waver(x, y, 20));
    });
  return [
    ...along(width, (x, out) => ({ x, y: -out })),
    ...along(width, (x, out) => ({ x, y: height + out })),
    ...along(height, (y, out) => ({ x: -out, y })),
    ...along(height, (y, out) => ({ x: width + out, y })),
  ].map((point) => spotAt(point, 60, ...scales));
}

/** Roads, pools and what stands on blocked cells. `withScenery` adds what is only for show. */
export function drawFeatures(brush: TerrainBrush, map: GameMap, withScenery: boolean): void {
  const routes = roadsOf(map)
    .filter(({ path }) => leadsSomewhere(path))
    .map((road) => new Route({ ...road, pace: map.pace }));
  const { pools, obstacles } = brush.look.pool ? sortBlocked(map) : { pools: [], obstacles: map.blocked };
  const mouths = mouthsOf(routes);
  const ends = [
    ...entriesOf(map).map((end) => placeOf('entry', end, map)),
    ...exitsOf(map).map((end) => placeOf('fort', end, map)),
  ];
  const [roads, blocked, water] = [new Footprint(map), new Footprint(map), new Footprint(map)];
  for (const leg of routes.flatMap(({ legs }) => legs)) if (!leg.underground && !leg.dash) roads.add(leg);
  for (const corner of routes.flatMap(linesOf).flat()) roads.add(corner);
  for (const point of [...map.blocked.map(cellCentre), ...ends, ...mouths]) blocked.add(point);
  for (const cell of pools) water.add(cellCentre(cell));

  const shoreside = drawPools(brush, pools, map).filter((spot) => !roads.isWithin(0.5, spot));
  const roadside = drawRoads(brush, routes, roads);
  if (brush.isDetailed) {
    for (const spot of [...shoreside, ...roadside].sort(nearerLast)) brush.stamp('roadside', spot);
    for (const spot of withScenery ? scatter('scenery', { x: 0, y: 0, ...map }) : [])
      if (!roads.isWithin(SCENERY_CLEARANCE, spot) && !blocked.isWithin(SCENERY_CLEARANCE + 0.1, spot))
        brush.stamp('scenery', spot);
  }
  for (const mouth of mouths) brush.stamp('tunnel', mouth, mouth.heading);
  for (const spot of withScenery ? borderOf(map).sort(nearerLast) : []) {
    // Beside a road or an obstacle it steps back, and where the road leaves the map it gives way.
    const back = (value: number, size: number): number => value + (value < 0 ? -0.22 : value > size ? 0.22 : 0);
    const place =
      roads.isWithin(BORDER.clearance, spot) || blocked.isWithin(BORDER.clearance, spot)
        ? { ...spot, x: back(spot.x, map.width), y: back(spot.y, map.height) }
        : spot;
    if (!roads.isWithin(0.85, place) && !water.isWithin(1.05, place)) brush.stamp('border', place);
  }
  const standing = obstacles.map((cell, index) => ({ ...cellCentre(cell), variant: (index * GOLDEN_RATIO) % 1 }));
  for (const spot of standing.sort(nearerLast)) brush.stamp('blocked', spot);
}
