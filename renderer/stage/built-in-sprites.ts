import type Phaser from 'phaser';
import { fillGlow, traceStar, type Context } from '../theme/canvas.ts';
import { pack, type Square } from './texture-packer.ts';

type Frame = Phaser.Textures.Frame;

const SIZE = 128;
const HALF = SIZE / 2;

/** The game's own small pictures, white so that they can be tinted. Each is drawn in a square from -1 to 1. */
const DRAWINGS = {
  glow(context: Context): void {
    fillGlow(context, 0, 0, 1, '#fff', '#fff0');
  },
  ring(context: Context): void {
    context.lineWidth = 0.07;
    context.beginPath();
    context.arc(0, 0, 0.94, 0, 2 * Math.PI);
    context.stroke();
  },
  spark(context: Context): void {
    traceStar(context, 0, 0, 8, 1, 0.28);
    context.fill();
  },
  shield(context: Context): void {
    traceStar(context, 0, 0, 6, 0.94);
    context.lineWidth = 0.07;
    context.stroke();
    context.globalAlpha = 0.16;
    context.fill();
  },
  frost(context: Context): void {
    traceStar(context, 0, 0, 24, 0.98, 0.66);
    context.globalAlpha = 0.55;
    context.fill();
  },
};

export type BuiltInSprite = keyof typeof DRAWINGS;

export interface BuiltInFrames {
  sprites: Record<BuiltInSprite, Frame>;
  /** A bar at each of its levels, from empty to full. */
  barLevels: Frame[];
  /** One white pixel. */
  solid: Frame;
}

function squareOf(draw: (context: Context) => void): Square {
  return {
    size: SIZE,
    draw(context, x, y) {
      context.save();
      context.setTransform(HALF, 0, 0, HALF, x + HALF, y + HALF);
      Object.assign(context, { fillStyle: '#fff', strokeStyle: '#fff', lineJoin: 'round' });
      draw(context);
      context.restore();
    },
  };
}

/** Light on the left and dark on the right. Each level is a half-width slice of it, so a bar is one sprite. */
function drawBar(context: Context): void {
  context.fillRect(-1, -1, 1, 2);
  context.fillStyle = '#1c1c1ccc';
  context.fillRect(0, -1, 1, 2);
}

export function createBuiltInFrames(textures: Phaser.Textures.TextureManager): BuiltInFrames {
  const sprites = Object.entries(DRAWINGS).map(([name, draw]) => ({ name, ...squareOf(draw) }));
  const bar = squareOf(drawBar);
  const frames = pack<Square>(textures, 'smooth', [...sprites, bar]);
  const { texture, cutX, cutY } = frames.get(bar) as Frame;
  const slice = (name: string, from: number, width: number): Frame =>
    texture.add(name, 0, cutX + from, cutY + HALF, width, 1) as Frame;
  return {
    sprites: Object.fromEntries(sprites.map((each) => [each.name, frames.get(each)])) as BuiltInFrames['sprites'],
    barLevels: Array.from({ length: HALF + 1 }, (_, level) => slice(`bar ${level}`, HALF - level, HALF)),
    solid: slice('solid', HALF / 2, 1),
  };
}
