import type { GameMap, Point } from '../../../../core/formats/map-file.ts';
import { roadsOf, type Road } from '../../../../core/formats/roads.ts';
import { cellCentre } from '../../../../core/games/defence/route.ts';
import { clamp } from '../../../../core/play/bodies.ts';
import { fillGlow, traceStar, type Context } from '../../../theme/canvas.ts';
import { css, PALETTE } from '../../../theme/palette.ts';

/** How far from the sides, the top and the bottom of the map a picture's middle stays, so that it shows whole. */
const ROOM = { entry: { side: 0.58, top: 0.64, bottom: 0.55 }, fort: { side: 0.72, top: 0.92, bottom: 0.68 } };

const SIGN = { board: '#f3dfae', edge: '#4a2a12' };

export interface RoadEnd extends Point {
  /** Of the roads that share it. */
  names: string[];
}

function endsOf(map: GameMap, pointOf: (road: Road) => Point | undefined): RoadEnd[] {
  const ends = new Map<string, RoadEnd>();
  for (const road of roadsOf(map)) {
    const point = pointOf(road);
    const key = `${point?.x},${point?.y}`;
    if (point) ends.set(key, { ...cellCentre(point), names: [...(ends.get(key)?.names ?? []), road.name] });
  }
  return [...ends.values()];
}

export function entriesOf(map: GameMap): RoadEnd[] {
  return endsOf(map, ({ path }) => path[0]);
}

export function exitsOf(map: GameMap): RoadEnd[] {
  return endsOf(map, ({ path }) => (path.length > 1 ? path.at(-1) : undefined));
}

/** Where the picture of an entry or a fort stands, for a road that may end beyond the map. */
export function placeOf(what: keyof typeof ROOM, { x, y }: Point, { width, height }: GameMap): Point {
  const { side, top, bottom } = ROOM[what];
  return { x: clamp(x, side, width - side), y: clamp(y, top, height - bottom) };
}

/** Tells an entry from the others, as the wave preview does. */
export function drawRoadName(context: Context, name: string, at: Point, { width, height }: GameMap): void {
  // Browsers lay out no text at a size of a fraction of a pixel.
  const scale = 100;
  context.save();
  context.scale(1 / scale, 1 / scale);
  Object.assign(context, {
    font: `800 ${0.28 * scale}px "Exo 2 Variable"`,
    textAlign: 'center',
    textBaseline: 'middle',
  });
  const half = context.measureText(name).width / 2 + 0.1 * scale;
  const x = clamp(at.x * scale, half, width * scale - half);
  const y = clamp(at.y + (at.y < 1.2 ? 0.8 : -0.8), 0.25, height - 0.25) * scale;
  Object.assign(context, { strokeStyle: SIGN.edge, lineWidth: 0.04 * scale, fillStyle: SIGN.board });
  context.beginPath();
  context.roundRect(x - half, y - 0.21 * scale, 2 * half, 0.42 * scale, 0.08 * scale);
  context.fill();
  context.stroke();
  context.fillStyle = SIGN.edge;
  context.fillText(name, x, y);
  context.restore();
}

/** On a picture that shows its own road, the entry is a toothed pit with a red glow. */
export function markEntry(context: Context, { x, y }: Point): void {
  fillGlow(context, x, y, 1.2, css(PALETTE.danger, 0.4), css(PALETTE.danger, 0));
  traceStar(context, x, y, 18, 0.5, 0.39, 0.2);
  Object.assign(context, { fillStyle: '#3a1220', strokeStyle: css(PALETTE.danger), lineWidth: 0.035 });
  context.fill();
  context.stroke();
  traceStar(context, x, y, 18, 0.24, 0.33, 0.2);
  context.fillStyle = css(PALETTE.black);
  context.fill();
  fillGlow(context, x, y, 0.24, css(PALETTE.danger, 0.9), css(PALETTE.danger, 0));
}

/** And the exit is a star fort round a bright core. */
export function markExit(context: Context, { x, y }: Point): void {
  fillGlow(context, x, y, 1.3, css(PALETTE.accent, 0.36), css(PALETTE.accent, 0));
  const walls = [
    [0.56, 0.37, '#c3d2ea'],
    [0.45, 0.29, '#22344f'],
  ] as const;
  for (const [tip, notch, fillStyle] of walls) {
    traceStar(context, x, y, 10, tip, notch, -Math.PI / 2);
    Object.assign(context, { fillStyle, strokeStyle: css(PALETTE.black), lineWidth: 0.03 });
    context.fill();
    context.stroke();
  }
  fillGlow(context, x, y, 0.36, css(PALETTE.accent), css(PALETTE.accent, 0));
  traceStar(context, x, y, 5, 0.13, undefined, Math.PI / 2);
  context.fillStyle = '#e6fffb';
  context.fill();
}
