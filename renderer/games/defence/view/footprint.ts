import type { GameMap, Point } from '../../../../core/formats/map-file.ts';
import { OFF_FIELD_MARGIN } from '../../../../core/formats/map-file.ts';
import type { Leg } from '../../../../core/games/defence/route.ts';

const SQUARES_PER_CELL = 6;
const MARGIN = OFF_FIELD_MARGIN + 1;

/** Points of a map, kept one to each small square. Asking what is near takes the same time however long the road is. */
export class Footprint {
  private readonly columns: number;
  /** For each square, x and y, or NaN. */
  private readonly points: Float32Array;

  constructor({ width, height }: GameMap) {
    this.columns = (width + 2 * MARGIN) * SQUARES_PER_CELL;
    this.points = new Float32Array(2 * this.columns * (height + 2 * MARGIN) * SQUARES_PER_CELL).fill(NaN);
  }

  add({ x, y, dx = 0, dy = 0, length = 0 }: Point & Partial<Leg>): void {
    const steps = Math.max(1, Math.ceil(length * SQUARES_PER_CELL));
    for (let step = 0; step <= steps; step++) {
      const pointX = x + (dx * step) / steps;
      const pointY = y + (dy * step) / steps;
      const index = 2 * (squareOf(pointY) * this.columns + squareOf(pointX));
      this.points[index] = pointX;
      this.points[index + 1] = pointY;
    }
  }

  isWithin(radius: number, { x, y }: Point): boolean {
    const { points, columns } = this;
    for (let row = squareOf(y - radius); row <= squareOf(y + radius); row++)
      for (let column = squareOf(x - radius); column <= squareOf(x + radius); column++) {
        const index = 2 * (row * columns + column);
        if (((points[index] ?? NaN) - x) ** 2 + ((points[index + 1] ?? NaN) - y) ** 2 < radius ** 2) return true;
      }
    return false;
  }
}

function squareOf(coordinate: number): number {
  return Math.floor((coordinate + MARGIN) * SQUARES_PER_CELL);
}
