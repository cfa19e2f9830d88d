import Phaser from 'phaser';
import { tintedFrame } from './canvas-tint.ts';

type Frame = Phaser.Textures.Frame;

const { ADD, MULTIPLY } = Phaser.TintModes;
const INITIAL_CAPACITY = 256;
/** Numbers stored for each sprite: x, y, width, height and angle. */
const STRIDE = 5;
const RENDER_OPTIONS = { multiTexturing: true, smoothPixelArt: false };

/** Angles are rounded to this many steps in a circle, since looking a sine up is much quicker than working it out. */
const ANGLE_STEPS = 4096;
const STEPS_PER_RADIAN = ANGLE_STEPS / (2 * Math.PI);
const SINES = Float32Array.from({ length: ANGLE_STEPS }, (_, step) => Math.sin(step / STEPS_PER_RADIAN));

const corners = new Float32Array(8);
const cornerTints = new Uint32Array(8);

/** One game object that draws thousands of sprites, for a fraction of the cost of an Image each. It is refilled every frame. */
export class SpriteBatch extends Phaser.GameObjects.GameObject {
  readonly blendMode = Phaser.BlendModes.NORMAL;
  private transforms = new Float64Array(INITIAL_CAPACITY * STRIDE);
  /** For each sprite, its packed colour and then its tint mode. */
  private tints = new Uint32Array(INITIAL_CAPACITY * 2);
  private readonly frames: Frame[] = [];
  private count = 0;
  /** Phaser's canvas renderer draws only game objects, so this one is moved to each sprite in turn. */
  private readonly image: Phaser.GameObjects.Image;

  constructor(scene: Phaser.Scene) {
    super(scene, 'SpriteBatch');
    this.image = new Phaser.GameObjects.Image(scene, 0, 0, '__DEFAULT');
  }

  clear(): void {
    this.count = 0;
  }

  /** `x` and `y` are the centre. A negative width mirrors. An `additive` colour brightens rather than multiplies. */
  add(
    frame: Frame,
    x: number,
    y: number,
    width: number,
    height: number,
    angle: number,
    colour: number,
    additive = false,
  ): void {
    const index = this.count++;
    if (2 * index === this.tints.length) this.grow();
    const { transforms, tints } = this;
    const at = index * STRIDE;
    this.frames[index] = frame;
    transforms[at] = x;
    transforms[at + 1] = y;
    transforms[at + 2] = width;
    transforms[at + 3] = height;
    transforms[at + 4] = angle;
    tints[2 * index] = colour;
    tints[2 * index + 1] = (additive ? ADD : MULTIPLY) << 24;
  }

  /** Phaser calls this without a `this`. */
  renderWebGL(
    renderer: Phaser.Renderer.WebGL.WebGLRenderer,
    { transforms, tints, frames, count }: SpriteBatch,
    context: Phaser.Renderer.WebGL.DrawingContext,
  ): void {
    const batcher = renderer.renderNodes.getNode(
      'BatchHandlerQuad',
    ) as Phaser.Renderer.WebGL.RenderNodes.BatchHandlerQuad;
    // The camera may scroll, zoom and shake, but not rotate.
    const { a: zoom, e: left, f: top } = (context.camera as Phaser.Cameras.Scene2D.Camera).getViewMatrix();
    for (let index = 0, at = 0; index < count; index++, at += STRIDE) {
      const step = Math.round((transforms[at + 4] ?? 0) * STEPS_PER_RADIAN);
      const sin = ((SINES[step & (ANGLE_STEPS - 1)] ?? 0) * zoom) / 2;
      const cos = ((SINES[(step + ANGLE_STEPS / 4) & (ANGLE_STEPS - 1)] ?? 0) * zoom) / 2;
      const x = left + (transforms[at] ?? 0) * zoom;
      const y = top + (transforms[at + 1] ?? 0) * zoom;
      const width = transforms[at + 2] ?? 0;
      const height = transforms[at + 3] ?? 0;
      // Top left, bottom left, bottom right, top right.
      corners[0] = x - width * cos + height * sin;
      corners[1] = y - width * sin - height * cos;
      corners[2] = x - width * cos - height * sin;
      corners[3] = y - width * sin + height * cos;
      corners[4] = x + width * cos - height * sin;
      corners[5] = y + width * sin + height * cos;
      corners[6] = x + width * cos + height * sin;
      corners[7] = y + width * sin - height * cos;
      cornerTints[0] = cornerTints[1] = cornerTints[2] = cornerTints[3] = tints[2 * index] ?? 0;
      cornerTints[4] = cornerTints[5] = cornerTints[6] = cornerTints[7] = tints[2 * index + 1] ?? 0;
      const frame = frames[index] as Frame;
      const { glTexture } = frame.source;
      if (glTexture) batcher.batchQuad(context, glTexture, corners, frame, cornerTints, RENDER_OPTIONS);
    }
  }

  /** Additive colours are left out: they fade, and each shade would need a tinted copy. */
  renderCanvas(
    renderer: Phaser.Renderer.Canvas.CanvasRenderer,
    _batch: SpriteBatch,
    camera: Phaser.Cameras.Scene2D.Camera,
  ): void {
    const { transforms, tints, frames, count } = this;
    for (let index = 0, at = 0; index < count; index++, at += STRIDE) {
      const colour = tints[2 * index] ?? 0;
      const plain = frames[index] as Frame;
      const frame = tints[2 * index + 1] === MULTIPLY << 24 ? tintedFrame(plain, colour & 0xffffff) : plain;
      this.image
        .setPosition(transforms[at], transforms[at + 1])
        .setDisplayOrigin(frame.width / 2, frame.height / 2)
        .setScale((transforms[at + 2] ?? 0) / frame.width, (transforms[at + 3] ?? 0) / frame.height)
        .setRotation(transforms[at + 4])
        .setAlpha((colour >>> 24) / 255);
      renderer.batchSprite(this.image, frame, camera);
    }
  }

  private grow(): void {
    const { transforms, tints } = this;
    this.transforms = new Float64Array(2 * transforms.length);
    this.tints = new Uint32Array(2 * tints.length);
    this.transforms.set(transforms);
    this.tints.set(tints);
  }
}
