import Phaser from 'phaser';
import type { Point } from '../../core/formats/map-file.ts';
import type { Animation } from '../../core/formats/theme/keys.ts';
import { loopFrame } from '../../core/formats/theme/playback.ts';
import type { Looks } from '../../core/formats/theme/theme.ts';
import { Atlas } from '../theme/atlas.ts';
import { createMarks, type Mark, type Marks } from '../theme/marks.ts';
import { PALETTE } from '../theme/palette.ts';
import type { Skin } from '../theme/skin.ts';
import { STROKE_UNIT, traceStroke, type Curve, type Pen } from '../theme/strokes.ts';
import { SpritePool } from './sprite-pool.ts';

export interface SpriteStyle {
  angle?: number;
  mirrored?: boolean;
  alpha?: number;
  /** Multiplies the picture's colours. */
  tint?: number;
  /** Brightens them instead. */
  flash?: number;
}

/** Shapes go under all the sprites of the floor, or over them; the `air` sprites come last. */
export type ShapeLayer = 'under' | 'over';
export type SpriteLayer = 'floor' | 'air';

/**
 * Draws one frame with Phaser, in a game's own units. Views keep no Phaser objects: each frame they say what is where.
 * So a change of theme, a loaded save or a lost GPU context needs nothing rebuilt.
 */
export class Painter {
  private readonly shapes: Record<ShapeLayer, Phaser.GameObjects.Graphics>;
  private readonly sprites: Record<SpriteLayer, SpritePool>;
  private readonly marks: Marks;
  private atlas: Atlas;
  private origin = { x: 0, y: 0 };
  /** Canvas pixels to a unit. */
  scale = 1;

  constructor(
    private readonly scene: Phaser.Scene,
    skin: Skin,
  ) {
    // Phaser draws in the order of creation.
    const [under, floor, over, air] = [
      scene.add.graphics(),
      new SpritePool(scene),
      scene.add.graphics(),
      new SpritePool(scene),
    ];
    this.shapes = { under, over };
    this.sprites = { floor, air };
    this.marks = createMarks(scene.textures);
    this.atlas = new Atlas(scene.textures, skin);
  }

  get looks(): Looks {
    return this.atlas.skin.looks;
  }

  frame(skin: Skin, draw: () => void): void {
    if (skin !== this.atlas.skin) {
      this.atlas.destroy();
      this.atlas = new Atlas(this.scene.textures, skin);
    }
    for (const shapes of Object.values(this.shapes)) shapes.clear();
    try {
      draw();
    } finally {
      for (const pool of Object.values(this.sprites)) pool.finish();
    }
  }

  /** From here on, draws over a page element that is `unitsWide` units across, with `camera` at its top left. */
  over(element: Element, unitsWide: number, camera: Point = { x: 0, y: 0 }): void {
    const { canvas } = this.scene.game;
    const [whole, part] = [canvas.getBoundingClientRect(), element.getBoundingClientRect()];
    const density = canvas.width / whole.width;
    this.scale = (part.width * density) / unitsWide;
    this.origin = {
      x: (part.left - whole.left) * density - camera.x * this.scale,
      y: (part.top - whole.top) * density - camera.y * this.scale,
    };
  }

  sprite(
    layer: SpriteLayer,
    animation: Animation,
    index: number,
    at: Point,
    size: number,
    style: SpriteStyle = {},
  ): void {
    const frame = this.atlas.frame(animation, index);
    if (frame) this.place(layer, frame, at.x, at.y, size, style);
  }

  /** An animation that has been playing for `age` ticks. A theme may have left it empty. */
  playing(
    layer: SpriteLayer,
    animation: Animation | null,
    age: number,
    at: Point,
    size: number,
    style: SpriteStyle = {},
  ): void {
    if (animation) this.sprite(layer, animation, loopFrame(animation.ticks, age), at, size, style);
  }

  mark(layer: SpriteLayer, mark: Mark, at: Point, size: number, style: SpriteStyle): void {
    this.place(layer, this.marks.pictures[mark], at.x, at.y, size, style);
  }

  /** Digits and signs, centred on a point. */
  figure(text: string, at: Point, size: number, style: SpriteStyle): void {
    const glyphs = text.split('').flatMap((glyph) => this.marks.glyphs.get(glyph) ?? []);
    let x = at.x - (glyphs.reduce((sum, { width }) => sum + width, 0) * size) / 2;
    for (const { frame, width } of glyphs) {
      this.place('air', frame, x + (width * size) / 2, at.y, size, style);
      x += width * size;
    }
  }

  rectangle(layer: ShapeLayer, x: number, y: number, width: number, height: number, rgb: number, alpha = 1): void {
    const { origin, scale } = this;
    this.shapes[layer]
      .fillStyle(rgb, alpha)
      .fillRect(origin.x + x * scale, origin.y + y * scale, width * scale, height * scale);
  }

  disc(layer: ShapeLayer, at: Point, radius: number, rgb: number, alpha: number): void {
    const { x, y } = this.toCanvas(at);
    this.shapes[layer].fillStyle(rgb, alpha).fillCircle(x, y, radius * this.scale);
  }

  line(layer: ShapeLayer, points: readonly Point[], width: number, rgb: number, alpha: number): void {
    const shapes = this.shapes[layer].lineStyle(Math.max(1, width * this.scale), rgb, alpha).beginPath();
    points.forEach((point, index) => {
      const { x, y } = this.toCanvas(point);
      if (index === 0) shapes.moveTo(x, y);
      else shapes.lineTo(x, y);
    });
    shapes.strokePath();
  }

  /** A theme's strokes, along a curve. */
  stroke(pens: readonly Pen[], curve: Curve, seed: number, alpha = 1): void {
    for (const { stroke, rgb, alpha: own } of pens) {
      for (const points of traceStroke(stroke, curve, seed))
        this.line('over', points, stroke.thickness * STROKE_UNIT, rgb, own * alpha);
    }
  }

  private toCanvas({ x, y }: Point): Point {
    return { x: this.origin.x + x * this.scale, y: this.origin.y + y * this.scale };
  }

  private place(
    layer: SpriteLayer,
    frame: Phaser.Textures.Frame,
    x: number,
    y: number,
    size: number,
    style: SpriteStyle,
  ): void {
    const { origin, scale } = this;
    this.sprites[layer]
      .next(frame)
      .setPosition(origin.x + x * scale, origin.y + y * scale)
      .setScale((size * scale) / frame.width)
      .setRotation(style.angle ?? 0)
      .setFlipX(style.mirrored ?? false)
      .setAlpha(style.alpha ?? 1)
      .setTint(style.flash ?? style.tint ?? PALETTE.white)
      .setTintMode(style.flash === undefined ? Phaser.TintModes.MULTIPLY : Phaser.TintModes.ADD);
  }
}
