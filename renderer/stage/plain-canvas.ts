import Phaser from 'phaser';
import { blankCanvas, type Context } from '../theme/canvas.ts';
import { css, PALETTE } from '../theme/palette.ts';

/** Quads drawn without a GPU. `corners` are as `Quads` keeps them. */

type Frame = Phaser.Textures.Frame;

/** A 2D canvas cannot tint as it draws, so each frame is tinted once for each of the few colours that it is asked in. */
const tinted = new WeakMap<Frame, Map<number, HTMLCanvasElement>>();

export function fillQuad(context: Context, corners: Float32Array, rgb: number): void {
  context.resetTransform();
  context.fillStyle = css(rgb);
  context.beginPath();
  for (let at = 0; at < corners.length; at += 2) context.lineTo(corners[at] ?? 0, corners[at + 1] ?? 0);
  context.fill();
}

export function drawQuad(context: Context, corners: Float32Array, frame: Frame, tint: number): void {
  const [x = 0, y = 0, belowX = 0, belowY = 0, , , besideX = 0, besideY = 0] = corners;
  context.setTransform(besideX - x, besideY - y, belowX - x, belowY - y, x, y);
  context.imageSmoothingEnabled = frame.source.scaleMode === Phaser.ScaleModes.LINEAR;
  if (tint === PALETTE.white) drawCut(context, frame);
  else context.drawImage(tintedCopy(frame, tint), 0, 0, 1, 1);
}

/** Into the unit square. */
function drawCut(context: Context, { source, cutX, cutY, cutWidth, cutHeight }: Frame): void {
  context.drawImage(source.image as CanvasImageSource, cutX, cutY, cutWidth, cutHeight, 0, 0, 1, 1);
}

function tintedCopy(frame: Frame, tint: number): HTMLCanvasElement {
  const copies = tinted.get(frame) ?? new Map<number, HTMLCanvasElement>();
  const known = copies.get(tint);
  if (known) return known;
  const context = blankCanvas(frame.cutWidth, frame.cutHeight);
  context.scale(frame.cutWidth, frame.cutHeight);
  context.fillStyle = css(tint);
  context.fillRect(0, 0, 1, 1);
  // Multiplying leaves the fill where the picture is clear, so that is then cut away.
  for (const operation of ['multiply', 'destination-in'] as const) {
    context.globalCompositeOperation = operation;
    drawCut(context, frame);
  }
  tinted.set(frame, copies.set(tint, context.canvas));
  return context.canvas;
}
