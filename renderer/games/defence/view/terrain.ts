import type { GameMap, Point, Tint } from '../../../../core/formats/map-file.ts';
import { hashOf } from '../../../../core/play/hash.ts';
import { nextFraction, seededRandom } from '../../../../core/play/random.ts';
import { fillGlow, traceStar, type Context } from '../../../theme/canvas.ts';

/** A map's tint picks the hue and saturation of its ground. */
const TONES: Record<Tint, [hue: number, saturation: number]> = {
  OFF: [218, 36],
  GRAY: [220, 10],
  WHITE: [205, 22],
  BLUE: [208, 44],
  RED: [352, 26],
  YELLOW: [36, 26],
  MAGENTA: [266, 32],
  CYAN: [198, 44],
  GREEN: [158, 30],
};

export type Shade = (lightness: number, alpha?: number, hueShift?: number) => string;

export function shadeOf(tint: Tint): Shade {
  const [hue, saturation] = TONES[tint];
  return (lightness, alpha = 1, hueShift = 0) => `hsl(${hue + hueShift} ${saturation}% ${lightness}% / ${alpha})`;
}

/** Scatter grows with the map only so far, which keeps the largest maps quick to draw. */
const MAX_SCATTERED_CELLS = 900;

/** Open ground: broad patches of light, flagstones, cracks and tufts. The same size and tint always give the same ground. */
export function drawTerrain(context: Context, { width, height, tint }: GameMap, shade: Shade): void {
  const random = seededRandom(parseInt(hashOf([width, height, tint]).slice(0, 8), 16));
  const roll = (max = 1): number => nextFraction(random) * max;
  const scatter = (perCell: number, draw: (at: Point) => void): void => {
    for (let count = Math.min(width * height, MAX_SCATTERED_CELLS) * perCell; count > 0; count--)
      draw({ x: roll(width), y: roll(height) });
  };

  context.fillStyle = shade(12);
  context.fillRect(0, 0, width, height);
  scatter(0.14, ({ x, y }) => {
    const [lightness, hue] = [7 + roll(16), roll(50) - 25];
    fillGlow(context, x, y, 1.6 + roll(2.4), shade(lightness, 0.5, hue), shade(lightness, 0, hue));
  });
  scatter(0.55, ({ x, y }) => {
    context.fillStyle = shade(roll() < 0.5 ? 40 : 2, 0.035 + roll(0.035));
    context.beginPath();
    context.roundRect(Math.floor(x) + 0.04, Math.floor(y) + 0.04, 0.92, 0.92, 0.1);
    context.fill();
  });

  context.lineCap = 'round';
  context.lineWidth = 0.02;
  scatter(0.2, (at) => {
    context.strokeStyle = shade(4, 0.5);
    context.beginPath();
    for (let [x, y, angle, joints] = [at.x, at.y, roll(6), 4]; joints > 0; joints--, angle += roll(1.6) - 0.8) {
      context.lineTo((x += Math.cos(angle) * 0.16), (y += Math.sin(angle) * 0.16));
    }
    context.stroke();
  });
  scatter(0.45, ({ x, y }) => {
    context.strokeStyle = shade(26 + roll(10), 0.55, -30);
    context.beginPath();
    for (const lean of [-0.06, 0, 0.06]) {
      context.moveTo(x + lean / 2, y);
      context.lineTo(x + lean * 1.4, y - 0.06 - roll(0.07));
    }
    context.stroke();
  });
  scatter(0.7, ({ x, y }) => {
    context.fillStyle = shade(20 + roll(12), 0.6);
    traceStar(context, x, y, 5, 0.02 + roll(0.035), undefined, roll(6));
    context.fill();
  });
}

/** A heap of faceted boulders that fills a blocked cell. */
export function drawRocks(context: Context, cell: Point, shade: Shade): void {
  const random = seededRandom(cell.x, cell.y);
  const roll = (max = 1): number => nextFraction(random) * max;
  fillGlow(context, cell.x + 0.55, cell.y + 0.6, 0.68, shade(2, 0.8), shade(2, 0));
  const turn = roll(6);
  for (const [index, size] of [0.19, 0.23, 0.33].entries()) {
    const [angle, away] = [turn + index * 2.1, 0.48 - size];
    const [x, y, spin] = [cell.x + 0.5 + Math.cos(angle) * away, cell.y + 0.5 + Math.sin(angle) * away, roll(6)];
    const facets = [
      [0, 1, 19],
      [0.035, 0.8, 27],
      [0.075, 0.48, 36],
    ] as const;
    for (const [lift, scale, lightness] of facets) {
      traceStar(context, x - lift * size * 2, y - lift * size * 3, 7, size * scale, size * scale * 0.9, spin);
      context.fillStyle = shade(lightness);
      context.fill();
      Object.assign(context, { strokeStyle: shade(5), lineWidth: 0.025 });
      if (lift === 0) context.stroke();
    }
  }
}
