import Phaser from 'phaser';
import { blankCanvas } from '../theme/canvas.ts';
import { css, PALETTE } from '../theme/palette.ts';

type Frame = Phaser.Textures.Frame;

const cache = new WeakMap<Frame, Map<number, Frame>>();

/** Phaser's canvas renderer ignores tints, so it is given a tinted copy. Each colour is kept: use only a few. */
export function tintedFrame(frame: Frame, tint: number): Frame {
  if (tint === PALETTE.white) return frame;
  let copies = cache.get(frame);
  if (!copies) cache.set(frame, (copies = new Map<number, Frame>()));
  let copy = copies.get(tint);
  if (!copy) copies.set(tint, (copy = createCopy(frame, tint)));
  return copy;
}

function createCopy({ texture, source, cutX, cutY, cutWidth, cutHeight }: Frame, tint: number): Frame {
  const context = blankCanvas(cutWidth, cutHeight);
  context.fillStyle = css(tint);
  context.fillRect(0, 0, cutWidth, cutHeight);
  // Multiplying leaves the fill where the picture is transparent, so the second pass cuts that away.
  for (const operation of ['multiply', 'destination-in'] as const) {
    context.globalCompositeOperation = operation;
    context.drawImage(source.image as CanvasImageSource, cutX, cutY, cutWidth, cutHeight, 0, 0, cutWidth, cutHeight);
  }
  // The texture manager is not told of it, so it is garbage collected along with the original frame.
  const copy = new Phaser.Textures.Texture(texture.manager, 'tinted', context.canvas);
  const frame = copy.add('__BASE', 0, 0, 0, cutWidth, cutHeight) as Frame;
  frame.source.scaleMode = source.scaleMode;
  return frame;
}
