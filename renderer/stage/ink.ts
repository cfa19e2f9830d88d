import type Phaser from 'phaser';
import type { Point } from '../../core/formats/map-file.ts';
import { blankCanvas } from '../theme/canvas.ts';
import { textureOf } from './texture-packer.ts';
import type { Quads } from './sprite-batch.ts';

/** A wider line than this, in pixels, has edges that are a little softer. */
const WIDEST = 40;
/** At a sharp corner, a line's edge reaches no further than this many half widths. */
const LONGEST_MITRE = 2;
const DISC_WEDGES = 48;

/**
 * Plain shapes as quads, in canvas pixels. Its texture has a row for each width of line, clear at both ends, so that
 * filtering smooths a line's edges without multisampling.
 */
export class Ink {
  readonly texture: Phaser.Textures.Texture;
  readonly solid: Phaser.Textures.Frame;
  private readonly lines: Phaser.Textures.Frame[];

  constructor(textures: Phaser.Textures.TextureManager) {
    // Neither side is a power of two, so there are no mipmaps to blur one row into the next.
    const [width, height] = [WIDEST + 2, WIDEST];
    const context = blankCanvas(width, height);
    context.fillStyle = '#fff';
    for (let row = 0; row < WIDEST; row++) context.fillRect(1, row, row + 1, 1);
    this.texture = textureOf(textures, 'ink', context);
    const swatch = (name: string, row: number, from: number, to: number): Phaser.Textures.Frame => {
      const v = 1 - (row + 0.5) / height;
      const frame = this.texture.add(name, 0, 0, row, 1, 1) as Phaser.Textures.Frame;
      return frame.setUVs(1, 1, (from + 0.5) / width, v, (to + 0.5) / width, v);
    };
    this.solid = swatch('solid', WIDEST - 2, WIDEST / 2, WIDEST / 2);
    this.lines = Array.from({ length: WIDEST }, (_, row) => swatch(`line ${row}`, row, 0, row + 2));
  }

  disc(quads: Quads, { x, y }: Point, radius: number, colour: number): void {
    const rim = (share: number): number[] => {
      const angle = (2 * Math.PI * share) / DISC_WEDGES;
      return [x + radius * Math.cos(angle), y + radius * Math.sin(angle)];
    };
    for (let wedge = 0; wedge < DISC_WEDGES; wedge++) {
      const at = quads.add(this.solid, colour);
      quads.corners.set([x, y, ...rim(wedge), ...rim(wedge + 0.5), ...rim(wedge + 1)], at);
    }
  }

  /** Neighbouring pieces share an edge, so a line that can be seen through is no darker at its corners. */
  line(quads: Quads, points: readonly Point[], width: number, colour: number): void {
    const frame = this.lines[Math.min(WIDEST, Math.round(width)) - 1] ?? this.solid;
    // Half a pixel more on each side, for the edge to fade in.
    const half = (width + 1) / 2;
    let from = points[0];
    let behind = sideAt(points, 0);
    for (let index = 1, to = points[1]; from && to; from = to, to = points[++index]) {
      const ahead = sideAt(points, index);
      const at = quads.add(frame, colour);
      const { corners } = quads;
      corners[at] = from.x + behind.x * half;
      corners[at + 1] = from.y + behind.y * half;
      corners[at + 2] = to.x + ahead.x * half;
      corners[at + 3] = to.y + ahead.y * half;
      corners[at + 4] = to.x - ahead.x * half;
      corners[at + 5] = to.y - ahead.y * half;
      corners[at + 6] = from.x - behind.x * half;
      corners[at + 7] = from.y - behind.y * half;
      behind = ahead;
    }
  }
}

/** From a point of a line to its edge, for a half width of 1. */
function sideAt(points: readonly Point[], index: number): Point {
  const here = points[index] ?? { x: 0, y: 0 };
  const before = direction(points[Math.max(0, index - 1)] ?? here, here);
  const after = direction(here, points[Math.min(points.length - 1, index + 1)] ?? here);
  const x = before.x + after.x;
  const y = before.y + after.y;
  const length = Math.sqrt(x * x + y * y);
  if (length === 0) return { x: -before.y, y: before.x };
  const isEnd = (before.x === 0 && before.y === 0) || (after.x === 0 && after.y === 0);
  const scale = (isEnd ? 1 : Math.min(LONGEST_MITRE, 2 / length)) / length;
  return { x: -y * scale, y: x * scale };
}

function direction(from: Point, to: Point): Point {
  const x = to.x - from.x;
  const y = to.y - from.y;
  const length = Math.sqrt(x * x + y * y) || 1;
  return { x: x / length, y: y / length };
}
