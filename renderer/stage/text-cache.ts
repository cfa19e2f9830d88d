import Phaser from 'phaser';
import { css, PALETTE } from '../theme/palette.ts';

/** The font size and the outline's width, as shares of the height asked for. */
const FONT = { size: 0.8, outline: 1 / 7 };
/** Beyond this many texts, those that are not on screen are destroyed. */
const MAX_CACHED = 64;

/** A Phaser Text has a texture of its own, so equal labels, such as a wave's rewards, share one. */
export class TextCache {
  private readonly texts = new Map<string, Phaser.GameObjects.Text>();
  private readonly used = new Set<string>();

  constructor(private readonly scene: Phaser.Scene) {}

  /** `height` is in canvas pixels. */
  frame(text: string, height: number, rgb: number): Phaser.Textures.Frame {
    const key = `${height} ${rgb} ${text}`;
    let rendered = this.texts.get(key);
    if (!rendered) this.texts.set(key, (rendered = this.render(text, height, rgb)));
    this.used.add(key);
    return rendered.frame;
  }

  /** Call between frames. */
  prune(): void {
    for (const [key, text] of this.texts) {
      if (this.texts.size <= MAX_CACHED) break;
      if (this.used.has(key)) continue;
      text.destroy();
      this.texts.delete(key);
    }
    this.used.clear();
  }

  private render(text: string, height: number, rgb: number): Phaser.GameObjects.Text {
    return new Phaser.GameObjects.Text(this.scene, 0, 0, text, {
      fontFamily: '"Exo 2 Variable"',
      fontStyle: '800',
      fontSize: height * FONT.size,
      color: css(rgb),
      stroke: css(PALETTE.black),
      strokeThickness: height * FONT.outline,
      letterSpacing: (height * FONT.outline) / 2,
    });
  }
}
