import Phaser from 'phaser';
import type { Point } from '../../core/formats/map-file.ts';
import type { Animation } from '../../core/formats/theme/keys.ts';
import type { ThemeSections } from '../../core/formats/theme/theme.ts';
import { Atlas } from './atlas.ts';
import { createMarks, type BuiltInSprite, type Marks } from './built-in-sprites.ts';
import { PALETTE } from '../theme/palette.ts';
import type { AnimationClip } from '../theme/animation-clip.ts';
import type { Skin } from '../theme/skin.ts';
import { STROKE_UNIT, traceStroke, type Curve, type Pen } from '../theme/strokes.ts';
import { Ink } from './ink.ts';
import { packColour, Quads, QuadSheet } from './sprite-batch.ts';

export interface SpriteStyle {
  angle?: number;
  mirrored?: boolean;
  alpha?: number;
  /** Multiplies the picture's colours. */
  tint?: number;
  /** Brightens them instead. */
  flash?: number;
}

/** `x` and `y` are its middle; `share` is how much of it is filled. */
export interface Bar extends Point {
  width: number;
  height: number;
  share: number;
  rgb: number;
  alpha: number;
}

const BAR = { rim: 0.018, rimAlpha: 0.8, leastPixels: 2 };
const { ADD, MULTIPLY } = Phaser.TintModes;

type Frame = Phaser.Textures.Frame;

/** Shapes go under all the sprites of the floor, or over them; the `air` sprites come last. */
export type ShapeLayer = 'under' | 'over';
export type SpriteLayer = 'floor' | 'air';

/**
 * Draws one frame with Phaser, in a game's own units. Views keep no Phaser objects: each frame they say what is where.
 * So a change of theme, a loaded save or a lost GPU context needs nothing rebuilt.
 */
export class Painter {
  /** From the bottom up. */
  private readonly layers = { under: new Quads(), floor: new Quads(), over: new Quads(), air: new Quads() };
  private readonly ink: Ink;
  readonly marks: Marks;
  private atlas: Atlas;
  /** The last angle drawn at. A crowd on a straight road shares one. */
  private readonly turn = { angle: 0, cos: 1, sin: 0 };
  private origin = { x: 0, y: 0 };
  /** Canvas pixels to a unit. */
  scale = 1;

  constructor(
    private readonly scene: Phaser.Scene,
    skin: Skin,
  ) {
    this.ink = new Ink(scene.textures);
    scene.add.existing(new QuadSheet(scene, Object.values(this.layers), this.ink.texture));
    this.marks = createMarks(scene.textures);
    this.atlas = new Atlas(scene.textures, skin);
  }

  get sections(): ThemeSections {
    return this.atlas.skin.sections;
  }

  /** Starts an empty frame. */
  clear(skin: Skin): void {
    for (const layer of Object.values(this.layers)) layer.count = 0;
    if (skin === this.atlas.skin) return;
    for (const layer of Object.values(this.layers)) layer.forget();
    this.atlas.destroy();
    this.atlas = new Atlas(this.scene.textures, skin);
  }

  /** From here on, draws over a page element that is `unitsWide` units across, with `camera` at its top left. */
  setViewport(element: Element, unitsWide: number, camera: Point = { x: 0, y: 0 }): void {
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
    this.place(layer, this.atlas.frame(animation, index), at, size, style);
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
    if (animation) this.place(layer, this.clipOf(animation).at(age), at, size, style);
  }

  clipOf(animation: Animation): AnimationClip {
    return this.atlas.clip(animation);
  }

  /** The short way to draw on the floor, for things that come in thousands. `colour` is from `packColour`. */
  crowdSprite(
    frame: Frame | undefined,
    at: Point,
    size: number,
    angle: number,
    colour: number,
    brightens = false,
  ): void {
    if (frame) this.quad(this.layers.floor, frame, at, size, angle, 1, colour, brightens);
  }

  builtInSprite(layer: SpriteLayer, mark: BuiltInSprite, at: Point, size: number, style: SpriteStyle): void {
    this.place(layer, this.marks.pictures[mark], at, size, style);
  }

  /** Digits and signs, centred on a point. */
  text(text: string, at: Point, size: number, style: SpriteStyle): void {
    const glyphs = text.split('').flatMap((glyph) => this.marks.glyphs.get(glyph) ?? []);
    let x = at.x - (glyphs.reduce((sum, { width }) => sum + width, 0) * size) / 2;
    for (const { frame, width } of glyphs) {
      this.place('air', frame, { x: x + (width * size) / 2, y: at.y }, size, style);
      x += width * size;
    }
  }

  rectangle(layer: ShapeLayer, x: number, y: number, width: number, height: number, rgb: number, alpha = 1): void {
    const { origin, scale } = this;
    const quads = this.layers[layer];
    const halfWidth = (width * scale) / 2;
    const halfHeight = (height * scale) / 2;
    const at = quads.add(this.ink.solid, packColour(rgb, alpha));
    quads.span(at, origin.x + x * scale + halfWidth, origin.y + y * scale + halfHeight, halfWidth, 0, 0, halfHeight);
  }

  /** A gauge, over the floor. Without its rim it is one quad rather than two. */
  bar({ x, y, width, height, share, rgb, alpha }: Bar, rimmed = true): void {
    const { origin, scale } = this;
    const { gauges } = this.marks;
    const { over } = this.layers;
    const middleX = origin.x + x * scale;
    const middleY = origin.y + y * scale;
    const halfWidth = (width * scale) / 2;
    const halfHeight = (height * scale > BAR.leastPixels ? height * scale : BAR.leastPixels) / 2;
    if (rimmed) {
      const rim = over.add(this.ink.solid, packColour(PALETTE.black, BAR.rimAlpha * alpha));
      over.span(rim, middleX, middleY, halfWidth + BAR.rim * scale, 0, 0, halfHeight + BAR.rim * scale);
    }
    const gauge = gauges[Math.ceil(share * (gauges.length - 1))];
    if (gauge) over.span(over.add(gauge, packColour(rgb, alpha)), middleX, middleY, halfWidth, 0, 0, halfHeight);
  }

  circle(layer: ShapeLayer, at: Point, radius: number, rgb: number, alpha: number): void {
    this.ink.disc(this.layers[layer], this.toCanvas(at), radius * this.scale, packColour(rgb, alpha));
  }

  line(layer: ShapeLayer, points: readonly Point[], width: number, rgb: number, alpha: number): void {
    const onCanvas = points.map((point) => this.toCanvas(point));
    this.ink.line(this.layers[layer], onCanvas, Math.max(1, width * this.scale), packColour(rgb, alpha));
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

  private place(layer: SpriteLayer, frame: Frame | undefined, at: Point, size: number, style: SpriteStyle): void {
    const { angle = 0, mirrored = false, alpha = 1, tint = PALETTE.white, flash } = style;
    const colour = packColour(flash ?? tint, alpha);
    if (frame) this.quad(this.layers[layer], frame, at, size, angle, mirrored ? -1 : 1, colour, flash !== undefined);
  }

  /** `way` is -1 for a mirror image. */
  private quad(
    quads: Quads,
    frame: Frame,
    at: Point,
    size: number,
    angle: number,
    way: number,
    colour: number,
    brightens: boolean,
  ): void {
    const { origin, scale, turn } = this;
    if (angle !== turn.angle) {
      turn.angle = angle;
      turn.cos = Math.cos(angle);
      turn.sin = Math.sin(angle);
    }
    const cos = (size * scale * turn.cos) / 2;
    const sin = (size * scale * turn.sin) / 2;
    const index = quads.add(frame, colour, brightens ? ADD : MULTIPLY);
    quads.span(index, origin.x + at.x * scale, origin.y + at.y * scale, way * cos, way * sin, -sin, cos);
  }
}
