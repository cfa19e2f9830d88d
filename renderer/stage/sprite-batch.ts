import Phaser from 'phaser';
import { PALETTE } from '../theme/palette.ts';
import { drawQuad, fillQuad } from './plain-canvas.ts';

type Frame = Phaser.Textures.Frame;

const { MULTIPLY } = Phaser.TintModes;
const FIRST_CAPACITY = 256;
/** Top left, bottom left, bottom right and top right, each as x and y. */
const CORNER_NUMBERS = 8;
const RENDER_OPTIONS = { multiTexturing: true, smoothPixelArt: false };

/** Red, green and blue, with the opacity in the top byte. */
export function packColour(rgb: number, alpha: number): number {
  return ((alpha >= 1 ? 255 : alpha > 0 ? alpha * 255 : 0) << 24) | rgb;
}

/** The four-cornered pictures of one frame of one layer, in drawing order. */
export class Quads {
  corners = new Float32Array(FIRST_CAPACITY * CORNER_NUMBERS);
  /** For each quad, its colour and then how that is applied. */
  tints = new Uint32Array(FIRST_CAPACITY * 2);
  readonly frames: Frame[] = [];
  count = 0;

  /** Returns where in `corners` the caller is to write the quad's. */
  add(frame: Frame, colour: number, mode: Phaser.TintModes = MULTIPLY): number {
    const index = this.count++;
    if (2 * index === this.tints.length) this.grow();
    this.frames[index] = frame;
    this.tints[2 * index] = colour;
    this.tints[2 * index + 1] = mode << 24;
    return index * CORNER_NUMBERS;
  }

  /** A parallelogram round a point, by the ways from there to the middle of its right and its bottom side. */
  span(at: number, x: number, y: number, rightX: number, rightY: number, downX: number, downY: number): void {
    const { corners } = this;
    corners[at] = x - rightX - downX;
    corners[at + 1] = y - rightY - downY;
    corners[at + 2] = x - rightX + downX;
    corners[at + 3] = y - rightY + downY;
    corners[at + 4] = x + rightX + downX;
    corners[at + 5] = y + rightY + downY;
    corners[at + 6] = x + rightX - downX;
    corners[at + 7] = y + rightY - downY;
  }

  /** Lets go of the frames, so that a theme that is no longer in use can be freed. */
  forget(): void {
    this.frames.length = this.count = 0;
  }

  private grow(): void {
    const { corners, tints } = this;
    this.corners = new Float32Array(2 * corners.length);
    this.tints = new Uint32Array(2 * tints.length);
    this.corners.set(corners);
    this.tints.set(tints);
  }
}

/**
 * The one object in Phaser's scene. It hands quads straight to the batcher, which costs a fraction of an Image each,
 * and keeps sprites, bars and beams in one batch.
 */
export class QuadSheet extends Phaser.GameObjects.GameObject {
  readonly blendMode = Phaser.BlendModes.NORMAL;

  /** The frames of `ink` are plain shapes rather than pictures. */
  constructor(
    scene: Phaser.Scene,
    private readonly layers: readonly Quads[],
    private readonly ink: Phaser.Textures.Texture,
  ) {
    super(scene, 'QuadSheet');
  }

  /** Phaser calls this without a `this`. */
  renderWebGL(
    renderer: Phaser.Renderer.WebGL.WebGLRenderer,
    sheet: QuadSheet,
    context: Phaser.Renderer.WebGL.DrawingContext,
  ): void {
    const batcher = renderer.renderNodes.getNode(
      'BatchHandlerQuad',
    ) as Phaser.Renderer.WebGL.RenderNodes.BatchHandlerQuad;
    for (const layer of sheet.layers) submit(layer, batcher, context);
  }

  /** Without a GPU, nothing flashes. */
  renderCanvas({ currentContext: context }: Phaser.Renderer.Canvas.CanvasRenderer): void {
    context.save();
    for (const { corners, tints, frames, count } of this.layers) {
      for (let index = 0; index < count; index++) {
        const [frame, colour] = [frames[index] as Frame, tints[2 * index] ?? 0];
        const quad = corners.subarray(index * CORNER_NUMBERS, (index + 1) * CORNER_NUMBERS);
        context.globalAlpha = (colour >>> 24) / 255;
        const rgb = tints[2 * index + 1] === MULTIPLY << 24 ? colour & 0xffffff : PALETTE.white;
        if (frame.texture === this.ink) fillQuad(context, quad, rgb);
        else drawQuad(context, quad, frame, rgb);
      }
    }
    context.restore();
  }
}

const oneQuad = new Float32Array(CORNER_NUMBERS);
const oneTint = new Uint32Array(8);

function submit(
  { corners, tints, frames, count }: Quads,
  batcher: Phaser.Renderer.WebGL.RenderNodes.BatchHandlerQuad,
  context: Phaser.Renderer.WebGL.DrawingContext,
): void {
  for (let index = 0; index < count; index++) {
    const frame = frames[index] as Frame;
    const { glTexture } = frame.source;
    for (let at = 0; at < CORNER_NUMBERS; at++) oneQuad[at] = corners[index * CORNER_NUMBERS + at] ?? 0;
    oneTint[0] = oneTint[1] = oneTint[2] = oneTint[3] = tints[2 * index] ?? 0;
    oneTint[4] = oneTint[5] = oneTint[6] = oneTint[7] = tints[2 * index + 1] ?? 0;
    if (glTexture) batcher.batchQuad(context, glTexture, oneQuad, frame, oneTint, RENDER_OPTIONS);
  }
}
