import type { GameMap, Point } from '../../../../core/formats/map-file.ts';
import { pointOn, type Leg, type Route } from '../../../../core/games/defence/route.ts';
import { clamp } from '../../../../core/play/bodies.ts';
import { fillGlow, traceStar, type Context } from '../../../theme/canvas.ts';
import { css, PALETTE } from '../../../theme/palette.ts';
import type { Shade } from './terrain.ts';

/** From the widest layer to the narrowest: width in cells, lightness, opacity. */
const LAYERS = [
  [0.98, 3, 0.25],
  [0.86, 3, 0.5],
  [0.76, 38, 1],
  [0.7, 15, 1],
  [0.62, 22, 1],
  [0.42, 24.5, 1],
] as const;
const ARROW_SPACING = 1;
/** To each side of the way in, in radians. */
const MOUTH_ARC = 1.75;

function trace(context: Context, legs: readonly Leg[]): void {
  context.beginPath();
  for (const { x, y, dx, dy } of legs) {
    context.moveTo(x, y);
    context.lineTo(x + dx, y + dy);
  }
}

/** All at once, layer by layer, so that no edge of one road shows across another. */
export function drawRoads(context: Context, routes: readonly Route[], shade: Shade): void {
  Object.assign(context, { lineCap: 'round', lineJoin: 'round' });
  const all = routes.flatMap(({ legs }) => legs);
  drawTunnels(
    context,
    all.filter((leg) => leg.underground),
    shade,
  );
  const open = all.filter((leg) => !leg.underground);
  const dashes = open.filter((leg) => leg.dash);
  // A dash leaves only a landing pad at each end, since the cells between can be built on.
  const pads = dashes.flatMap((leg) => [
    { ...leg, dx: 1e-3, dy: 0 },
    { ...leg, x: leg.x + leg.dx, y: leg.y + leg.dy, dx: 1e-3, dy: 0 },
  ]);
  trace(context, dashes);
  context.setLineDash([0.02, 0.2]);
  Object.assign(context, { strokeStyle: css(PALETTE.money, 0.55), lineWidth: 0.07 });
  context.stroke();
  context.setLineDash([]);

  const walks = open.filter((leg) => !leg.dash);
  trace(context, [...walks, ...pads]);
  for (const [width, lightness, alpha] of LAYERS) {
    Object.assign(context, { strokeStyle: shade(lightness, alpha, 12), lineWidth: width });
    context.stroke();
  }

  Object.assign(context, { strokeStyle: shade(60, 0.28, 12), lineWidth: 0.04 });
  context.beginPath();
  for (const leg of walks) traceArrows(context, leg);
  context.stroke();

  for (const { legs } of routes)
    legs.forEach((leg, index) => {
      const heading = Math.atan2(leg.dy, leg.dx);
      if (leg.underground && legs[index - 1]?.underground === false) drawMouth(context, leg, heading, shade);
      if (leg.underground && legs[index + 1]?.underground === false)
        drawMouth(context, pointOn(leg, leg.to), heading + Math.PI, shade);
    });
}

/** A low ridge with a dotted line along it. */
function drawTunnels(context: Context, legs: readonly Leg[], shade: Shade): void {
  trace(context, legs);
  Object.assign(context, { strokeStyle: shade(3, 0.3), lineWidth: 0.6 });
  context.stroke();
  context.setLineDash([0.12, 0.2]);
  Object.assign(context, { strokeStyle: shade(55, 0.45, 12), lineWidth: 0.05 });
  context.stroke();
  context.setLineDash([]);
}

/** A stone arch round a dark opening. `heading` points into the tunnel. */
function drawMouth(context: Context, { x, y }: Point, heading: number, shade: Shade): void {
  const arch = (radius: number, fillStyle: string): void => {
    context.beginPath();
    context.arc(x, y, radius, heading - MOUTH_ARC, heading + MOUTH_ARC);
    context.closePath();
    Object.assign(context, { fillStyle, strokeStyle: shade(4), lineWidth: 0.03 });
    context.fill();
    context.stroke();
  };
  arch(0.56, shade(44));
  arch(0.38, css(PALETTE.black));
}

/** Tells an entry from the others, as the wave preview does. */
export function drawRoadName(context: Context, name: string, at: Point, { width, height }: GameMap): void {
  // Browsers lay out no text at a size of a fraction of a pixel.
  const scale = 100;
  context.save();
  context.scale(1 / scale, 1 / scale);
  Object.assign(context, {
    font: `600 ${0.32 * scale}px "Exo 2 Variable"`,
    textAlign: 'center',
    textBaseline: 'middle',
  });
  const half = context.measureText(name).width / 2 + 0.1 * scale;
  const x = clamp(at.x * scale, half, width * scale - half);
  const y = clamp(at.y + (at.y < 1.2 ? 0.8 : -0.8), 0.25, height - 0.25) * scale;
  Object.assign(context, { strokeStyle: css(PALETTE.black), lineWidth: 0.1 * scale, fillStyle: css(PALETTE.white) });
  context.strokeText(name, x, y);
  context.fillText(name, x, y);
  context.restore();
}

/** Chevrons show the way; a ring marks a place where creeps pause. */
function traceArrows(context: Context, leg: Leg): void {
  if (leg.length === 0) {
    context.moveTo(leg.x + 0.2, leg.y);
    return context.arc(leg.x, leg.y, 0.2, 0, 2 * Math.PI);
  }
  const count = Math.round(leg.length / ARROW_SPACING);
  const [x, y] = [(leg.dx / leg.length) * 0.06, (leg.dy / leg.length) * 0.06];
  for (let index = 0; index < count; index++) {
    const at = pointOn(leg, leg.from + ((leg.to - leg.from) * (index + 0.5)) / count);
    context.moveTo(at.x - x - y * 1.8, at.y - y + x * 1.8);
    context.lineTo(at.x + x, at.y + y);
    context.lineTo(at.x - x + y * 1.8, at.y - y - x * 1.8);
  }
}

/** Where the creeps come from: a toothed pit with a red glow. */
export function drawEntry(context: Context, { x, y }: Point): void {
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

/** What they must not reach: the redoubt, a star fort round a bright core. */
export function drawExit(context: Context, { x, y }: Point): void {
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
