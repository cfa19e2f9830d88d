import type { Point } from '../../core/formats/map-file.ts';
import type { Animation } from '../../core/formats/theme/keys.ts';
import type { Colour } from '../../core/formats/theme/style-values.ts';
import { cellsAcross, type TerrainLook, type TerrainPicture } from '../../core/formats/theme/terrain-keys.ts';
import { blankCanvas, type Context } from './canvas.ts';
import { css, paintOf } from './palette.ts';
import type { Spot } from './scatter.ts';
import { isPixelArt, type Skin } from './skin.ts';
import { variantOf } from './terrain.ts';

const CLEAR = 'transparent';
/** In pixels to a cell. */
const SMALLEST_DETAILED = 11;

/** A theme's colour for a canvas, at a share of its opacity. */
export function inkOf(colour: Colour | null, share = 1): string {
  if (!colour) return CLEAR;
  const { rgb, alpha } = paintOf(colour);
  return css(rgb, alpha * share);
}

/** Draws one terrain's pictures on a canvas whose unit is the cell. */
export class TerrainBrush {
  /** False where small things would only be noise, and slow to draw by the thousand. */
  readonly isDetailed: boolean;
  private readonly pixelsPerCell: number;
  private readonly frames = new Map<string, HTMLCanvasElement>();

  constructor(
    readonly context: Context,
    private readonly skin: Skin,
    readonly look: TerrainLook,
  ) {
    this.pixelsPerCell = context.getTransform().a;
    this.isDetailed = this.pixelsPerCell >= SMALLEST_DETAILED;
    Object.assign(context, { lineCap: 'round', lineJoin: 'round' });
  }

  stamp(key: TerrainPicture, spot: Point & Partial<Spot>, angle = 0): void {
    const { context } = this;
    const { x, y, variant = 0, scale = 1, mirrored = false } = spot;
    const animation = this.look[key];
    const frame = animation && this.frame(key, animation, variantOf(animation, variant));
    if (!frame) return;
    const size = cellsAcross(key) * scale;
    context.save();
    context.imageSmoothingEnabled = !isPixelArt(animation);
    context.translate(x, y);
    context.rotate(angle);
    context.scale(mirrored ? -size : size, size);
    context.drawImage(frame, -0.5, -0.5, 1, 1);
    context.restore();
  }

  pattern(key: 'ground' | 'road' | 'pool'): CanvasPattern | string {
    const animation = this.look[key];
    const frame = animation && this.frame(key, animation, 0);
    const pattern = frame && this.context.createPattern(frame, 'repeat');
    if (!pattern) return CLEAR;
    pattern.setTransform(new DOMMatrix().scale(cellsAcross(key) / frame.width));
    return pattern;
  }

  /** `drop` moves the line down, which lights one side of what it outlines and shades the other. */
  stroke(path: Path2D, strokeStyle: CanvasPattern | string, lineWidth: number, drop = 0): void {
    if (strokeStyle === CLEAR) return;
    const { context } = this;
    context.save();
    context.translate(drop / 2, drop);
    Object.assign(context, { strokeStyle, lineWidth });
    context.stroke(path);
    context.restore();
  }

  /** A frame is cut out and shrunk once, since doing that well for each of thousands of stamps is slow. */
  private frame(key: TerrainPicture, animation: Animation, index: number): HTMLCanvasElement | undefined {
    const known = this.frames.get(`${key} ${index}`);
    const image = this.skin.images.get(animation.asset);
    if (known || !image) return known;
    const { frameSize } = animation;
    const wanted = Math.ceil(cellsAcross(key) * this.pixelsPerCell);
    const size = isPixelArt(animation) ? wanted : Math.min(frameSize, wanted);
    const context = blankCanvas(size, size);
    Object.assign(context, { imageSmoothingEnabled: !isPixelArt(animation), imageSmoothingQuality: 'high' });
    context.drawImage(image, index * frameSize, 0, frameSize, frameSize, 0, 0, size, size);
    this.frames.set(`${key} ${index}`, context.canvas);
    return context.canvas;
  }
}
