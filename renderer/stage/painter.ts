import type Phaser from 'phaser';
import type { Point } from '../../core/formats/map-file.ts';
import type { Animation } from '../../core/formats/theme/keys.ts';
import type { ThemeSections } from '../../core/formats/theme/theme.ts';
import type { AnimationClip } from '../theme/animation-clip.ts';
import { PALETTE } from '../theme/palette.ts';
import type { Skin } from '../theme/skin.ts';
import { STROKE_UNIT, traceStroke, type Curve, type Pen } from '../theme/strokes.ts';
import { Atlas } from './atlas.ts';
import { createBuiltInFrames, type BuiltInFrames, type BuiltInSprite } from './built-in-sprites.ts';
import { GLYPH_OVERLAP, GlyphCache } from './glyph-cache.ts';
import { packColour } from './pack-colour.ts';
import { Viewport } from './viewport.ts';

type Frame = Phaser.Textures.Frame;

/** From the bottom up, the layers are `under`, `floor`, bars, `over`, `air`, sparks and text. */
export type ShapeLayer = 'under' | 'over';
export type SpriteLayer = 'floor' | 'air';

export interface SpriteStyle {
  angle?: number;
  mirrored?: boolean;
  /** Its height as a share of its width, before it is turned. */
  aspect?: number;
  alpha?: number;
  /** Multiplies the picture's colours. */
  tint?: number;
  /** Is added to them, in place of any tint. */
  flash?: number;
}

/** `x` and `y` are its centre; `share` is how much of it is filled. */
export interface Bar extends Point {
  width: number;
  height: number;
  share: number;
  rgb: number;
  alpha: number;
}

const BAR = { border: 0.018, borderAlpha: 0.8, minPixels: 2 };

/**
 * All that a view draws with. Positions and sizes are in cells. Views keep no Phaser objects and draw everything anew
 * in each frame, so a change of theme, a loaded save or a lost GPU context leaves them nothing to rebuild.
 */
export class Painter {
  readonly builtIn: BuiltInFrames;
  private readonly glyphs: GlyphCache;
  private readonly viewports = new Map<Element, Viewport>();
  private current: Viewport | undefined;
  private atlas: Atlas;
  /** The size of a canvas pixel, in cells. */
  private pixel = 1;

  constructor(
    private readonly scene: Phaser.Scene,
    skin: Skin,
  ) {
    scene.cameras.main.setVisible(false);
    this.builtIn = createBuiltInFrames(scene.textures);
    this.glyphs = new GlyphCache(scene);
    this.atlas = new Atlas(scene.textures, skin);
    this.packAtlas();
  }

  get sections(): ThemeSections {
    return this.atlas.skin.sections;
  }

  private get viewport(): Viewport {
    if (!this.current) throw new Error('Something was drawn before a viewport was set.');
    return this.current;
  }

  /** Starts an empty frame. */
  clear(skin: Skin): void {
    const isNewSkin = skin !== this.atlas.skin;
    this.current = undefined;
    for (const [element, viewport] of this.viewports) {
      viewport.clear();
      // A viewport's batches would keep the old theme's textures in memory.
      if (element.isConnected && !isNewSkin) continue;
      viewport.destroy();
      this.viewports.delete(element);
    }
    this.glyphs.prune();
    if (isNewSkin) this.atlas = new Atlas(this.scene.textures, skin, this.atlas);
    this.packAtlas();
  }

  /** From here on, draws over a page element that is `cellsWide` across and shows the world from `topLeft`. */
  setViewport(element: Element, cellsWide: number, topLeft: Point = { x: 0, y: 0 }): void {
    this.current = this.viewports.get(element) ?? new Viewport(this.scene, this.builtIn.sprites.spark);
    this.viewports.set(element, this.current);
    this.current.show(element, cellsWide, topLeft);
    this.pixel = 1 / this.current.camera.zoom;
  }

  /** One frame of a theme's animation. */
  sprite(
    layer: SpriteLayer,
    animation: Animation,
    index: number,
    at: Point,
    size: number,
    style: SpriteStyle = {},
  ): void {
    this.addSprite(layer, this.atlas.frame(animation, index), at, size, style);
  }

  /** An animation that has been playing for `age` ticks. A theme may have left it empty. */
  animation(
    layer: SpriteLayer,
    animation: Animation | null,
    age: number,
    at: Point,
    size: number,
    style: SpriteStyle = {},
  ): void {
    if (animation) this.addSprite(layer, this.clipOf(animation).at(age), at, size, style);
  }

  builtInSprite(layer: SpriteLayer, name: BuiltInSprite, at: Point, size: number, style: SpriteStyle): void {
    this.addSprite(layer, this.builtIn.sprites[name], at, size, style);
  }

  /** A soft line of light that is brightest at `to`. */
  streak(from: Point, to: Point, width: number, tint: number, alpha: number): void {
    const [dx, dy] = [to.x - from.x, to.y - from.y];
    const [length, angle, colour] = [Math.hypot(dx, dy), Math.atan2(dy, dx), packColour(tint, alpha)];
    this.viewport.air.add(this.builtIn.sprites.streak, from.x + dx / 2, from.y + dy / 2, length, width, angle, colour);
  }

  clipOf(animation: Animation): AnimationClip {
    return this.atlas.clip(animation);
  }

  /** The fast path to the floor layer, for sprites that come in thousands. `colour` is from `packColour`. */
  crowdSprite(
    frame: Frame | undefined,
    at: Point,
    size: number,
    angle: number,
    colour: number,
    additive = false,
  ): void {
    if (frame) this.viewport.floor.add(frame, at.x, at.y, size, size, angle, colour, additive);
  }

  /** A health or progress bar. Without its border it is one sprite rather than two. */
  bar({ x, y, width, height, share, rgb, alpha }: Bar, hasBorder = true): void {
    const { bars } = this.viewport;
    const { barLevels, solid } = this.builtIn;
    const thickness = Math.max(height, BAR.minPixels * this.pixel);
    if (hasBorder) {
      const colour = packColour(PALETTE.black, BAR.borderAlpha * alpha);
      bars.add(solid, x, y, width + 2 * BAR.border, thickness + 2 * BAR.border, 0, colour);
    }
    const level = barLevels[Math.ceil(share * (barLevels.length - 1))];
    if (level) bars.add(level, x, y, width, thickness, 0, packColour(rgb, alpha));
  }

  /** Outlined text, centred on a point. Each height and colour is rendered once, so animate only place and alpha. */
  text(text: string, at: Point, height: number, rgb: number, alpha: number): void {
    const { pixel } = this;
    const frames = Array.from(text, (character) => this.glyphs.frame(character, Math.ceil(height / pixel), rgb));
    const colour = packColour(PALETTE.white, alpha);
    const advanceOf = (frame: Frame): number => frame.width * pixel - GLYPH_OVERLAP * height;
    let left = at.x - frames.reduce((width, frame) => width + advanceOf(frame), 0) / 2;
    for (const frame of frames) {
      const advance = advanceOf(frame);
      this.viewport.labels.add(frame, left + advance / 2, at.y, frame.width * pixel, frame.height * pixel, 0, colour);
      left += advance;
    }
  }

  rectangle(layer: ShapeLayer, x: number, y: number, width: number, height: number, rgb: number, alpha = 1): void {
    this.viewport[layer].fillStyle(rgb, alpha).fillRect(x, y, width, height);
  }

  circle(layer: ShapeLayer, at: Point, radius: number, rgb: number, alpha: number): void {
    this.viewport[layer].fillStyle(rgb, alpha).fillCircle(at.x, at.y, radius);
  }

  circleOutline(layer: ShapeLayer, at: Point, radius: number, width: number, rgb: number, alpha: number): void {
    this.viewport[layer].lineStyle(Math.max(width, this.pixel), rgb, alpha).strokeCircle(at.x, at.y, radius);
  }

  line(layer: ShapeLayer, points: readonly Point[], width: number, rgb: number, alpha: number): void {
    const graphics = this.beginPath(layer, width, rgb, alpha);
    points.forEach(({ x, y }, index) => (index === 0 ? graphics.moveTo(x, y) : graphics.lineTo(x, y)));
    graphics.strokePath();
  }

  /** A theme's solid, dashed, zigzag or wobbling strokes, along a curve. */
  stroke(pens: readonly Pen[], curve: Curve, seed: number, alpha = 1, layer: ShapeLayer = 'over'): void {
    for (const { stroke, rgb, alpha: penAlpha } of pens) {
      const graphics = this.beginPath(layer, stroke.thickness * STROKE_UNIT, rgb, penAlpha * alpha);
      traceStroke(graphics, stroke, curve, seed);
      graphics.strokePath();
    }
  }

  /** Unlike the rest, sparks outlive the frame: emit them once. */
  emitSparks(at: Point, tint: number, count: number, radius: number): void {
    this.viewport.sparks.burst(at, tint, count, radius);
  }

  advanceSparks(ticks: number): void {
    this.viewport.sparks.advance(ticks);
  }

  private packAtlas(): void {
    this.atlas.packMore();
    // For whatever drives or times the page from outside.
    this.scene.game.canvas.toggleAttribute('data-packing', !this.atlas.isComplete);
  }

  private beginPath(layer: ShapeLayer, width: number, rgb: number, alpha: number): Phaser.GameObjects.Graphics {
    return this.viewport[layer].lineStyle(Math.max(width, this.pixel), rgb, alpha).beginPath();
  }

  private addSprite(layer: SpriteLayer, frame: Frame | undefined, at: Point, size: number, style: SpriteStyle): void {
    if (!frame) return;
    const { angle = 0, mirrored = false, aspect = 1, alpha = 1, tint = PALETTE.white, flash } = style;
    const colour = packColour(flash ?? tint, alpha);
    this.viewport[layer].add(
      frame,
      at.x,
      at.y,
      mirrored ? -size : size,
      size * aspect,
      angle,
      colour,
      flash !== undefined,
    );
  }
}
