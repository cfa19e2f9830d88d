import type Phaser from 'phaser';
import { Packer } from './atlas.ts';
import { fillGlow, traceStar, type Context } from './canvas.ts';

const SIZE = 128;
const GLYPH_SIZE = 64;
const GLYPHS = '0123456789+-.kMBT×!';
const PAGE_SIZE = 1024;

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

export type Mark = keyof typeof DRAWINGS;

export interface Marks {
  pictures: Record<Mark, Phaser.Textures.Frame>;
  /** A bar at each of its levels, from empty to full. */
  gauges: Phaser.Textures.Frame[];
  /** With each glyph's width, as a share of its square. */
  glyphs: Map<string, { frame: Phaser.Textures.Frame; width: number }>;
}

export function createMarks(textures: Phaser.Textures.TextureManager): Marks {
  const packer = new Packer(textures, 'smooth', PAGE_SIZE);
  const add = (size: number, scale: number, draw: (context: Context) => void): Phaser.Textures.Frame =>
    packer.add(size, (context, x, y) => {
      context.save();
      context.setTransform(scale, 0, 0, scale, x + size / 2, y + size / 2);
      Object.assign(context, { fillStyle: '#fff', strokeStyle: '#fff', lineJoin: 'round' });
      draw(context);
      context.restore();
    });

  const pictures = Object.fromEntries(
    Object.entries(DRAWINGS).map(([name, draw]) => [name, add(SIZE, SIZE / 2, draw)]),
  );
  const glyphs: Marks['glyphs'] = new Map();
  for (const glyph of GLYPHS) {
    let width = 0;
    const frame = add(GLYPH_SIZE, 1, (context) => {
      Object.assign(context, {
        font: `800 ${GLYPH_SIZE * 0.8}px "Exo 2 Variable"`,
        textAlign: 'center',
        textBaseline: 'middle',
      });
      Object.assign(context, { strokeStyle: '#0a0f1a', lineWidth: GLYPH_SIZE / 7 });
      context.strokeText(glyph, 0, 0);
      context.fillText(glyph, 0, 0);
      width = (context.measureText(glyph).width + context.lineWidth / 2) / GLYPH_SIZE;
    });
    glyphs.set(glyph, { frame, width });
  }
  // Light on the left and dark on the right: each level is a window that slides across it.
  const { texture, cutX, cutY } = add(SIZE, SIZE / 2, (context) => {
    context.fillRect(-1, -1, 1, 2);
    context.fillStyle = '#1c1c1ccc';
    context.fillRect(0, -1, 1, 2);
  });
  const gauges = Array.from(
    { length: SIZE / 2 + 1 },
    (_, level) =>
      texture.add(`gauge ${level}`, 0, cutX + SIZE / 2 - level, cutY + SIZE / 2, SIZE / 2, 1) as Phaser.Textures.Frame,
  );
  packer.upload();
  return { pictures: pictures as Marks['pictures'], gauges, glyphs };
}
