import Phaser from 'phaser';
import { css, PALETTE } from '../theme/palette.ts';

/** The font size and the outline's width, as shares of the height asked for. */
const FONT = { size: 0.8, outline: 1 / 7 };
/** How far neighbouring glyphs overlap, as a share of the height: they share half of their outlines. */
export const GLYPH_OVERLAP = FONT.outline / 2;
/** Beyond this many glyphs, those that are not on screen are destroyed. */
const MAX_CACHED = 128;

/** One Phaser Text for each character. A Text for each number would upload a texture whenever a total changed. */
export class GlyphCache {
  private readonly glyphs = new Map<string, Phaser.GameObjects.Text>();
  private readonly used = new Set<string>();

  constructor(private readonly scene: Phaser.Scene) {}

  /** `height` is in canvas pixels. */
  frame(character: string, height: number, rgb: number): Phaser.Textures.Frame {
    const key = `${height} ${rgb} ${character}`;
    let rendered = this.glyphs.get(key);
    if (!rendered) this.glyphs.set(key, (rendered = this.render(character, height, rgb)));
    this.used.add(key);
    return rendered.frame;
  }

  /** Call between frames. */
  prune(): void {
    for (const [key, glyph] of this.glyphs) {
      if (this.glyphs.size <= MAX_CACHED) break;
      if (this.used.has(key)) continue;
      glyph.destroy();
      this.glyphs.delete(key);
    }
    this.used.clear();
  }

  private render(character: string, height: number, rgb: number): Phaser.GameObjects.Text {
    return new Phaser.GameObjects.Text(this.scene, 0, 0, character, {
      fontFamily: '"Exo 2 Variable"',
      fontStyle: '800',
      fontSize: height * FONT.size,
      color: css(rgb),
      stroke: css(PALETTE.black),
      strokeThickness: height * FONT.outline,
    });
  }
}
