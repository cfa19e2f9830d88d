import type Phaser from 'phaser';
import { fillGlow, traceStar, type Context } from '../theme/canvas.ts';
import { pack, type Square } from './texture-packer.ts';

type Frame = Phaser.Textures.Frame;

const SIZE = 128;
const GLYPH_SIZE = 64;
const GLYPHS = '0123456789+-.kMBT×!';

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

export interface Marks {
  pictures: Record<BuiltInSprite, Frame>;
  /** A bar at each of its levels, from empty to full. */
  gauges: Frame[];
  /** With each glyph's width, as a share of its square. */
  glyphs: Map<string, { frame: Frame; width: number }>;
}

/** A square that is drawn from its middle, in units of `scale` pixels. */
function centred(size: number, scale: number, draw: (context: Context) => void): Square {
  return {
    size,
    draw(context, x, y) {
      context.save();
      context.setTransform(scale, 0, 0, scale, x + size / 2, y + size / 2);
      Object.assign(context, { fillStyle: '#fff', strokeStyle: '#fff', lineJoin: 'round' });
      draw(context);
      context.restore();
    },
  };
}

/** Returns the glyph's width, as a share of its square. */
function drawGlyph(context: Context, glyph: string): number {
  Object.assign(context, {
    font: `800 ${GLYPH_SIZE * 0.8}px "Exo 2 Variable"`,
    textAlign: 'center',
    textBaseline: 'middle',
    strokeStyle: '#0a0f1a',
    lineWidth: GLYPH_SIZE / 7,
  });
  context.strokeText(glyph, 0, 0);
  context.fillText(glyph, 0, 0);
  return (context.measureText(glyph).width + context.lineWidth / 2) / GLYPH_SIZE;
}

/** Light on the left and dark on the right: each level of a gauge is a window that slides across it. */
function drawGauge(context: Context): void {
  context.fillRect(-1, -1, 1, 2);
  context.fillStyle = '#1c1c1ccc';
  context.fillRect(0, -1, 1, 2);
}

export function createMarks(textures: Phaser.Textures.TextureManager): Marks {
  const widths = new Map<string, number>();
  const pictures = Object.entries(DRAWINGS).map(([name, draw]) => ({ name, ...centred(SIZE, SIZE / 2, draw) }));
  const glyphs = GLYPHS.split('').map((glyph) => ({
    glyph,
    ...centred(GLYPH_SIZE, 1, (context) => widths.set(glyph, drawGlyph(context, glyph))),
  }));
  const gauge = centred(SIZE, SIZE / 2, drawGauge);

  const frames = pack<Square>(textures, 'smooth', [...pictures, ...glyphs, gauge]);
  const frameOf = (square: Square): Frame => frames.get(square) as Frame;
  const { texture, cutX, cutY } = frameOf(gauge);
  const levelOf = (level: number): Frame =>
    texture.add(`gauge ${level}`, 0, cutX + SIZE / 2 - level, cutY + SIZE / 2, SIZE / 2, 1) as Frame;
  return {
    pictures: Object.fromEntries(pictures.map((each) => [each.name, frameOf(each)])) as Marks['pictures'],
    gauges: Array.from({ length: SIZE / 2 + 1 }, (_, level) => levelOf(level)),
    glyphs: new Map(glyphs.map((each) => [each.glyph, { frame: frameOf(each), width: widths.get(each.glyph) ?? 0 }])),
  };
}
