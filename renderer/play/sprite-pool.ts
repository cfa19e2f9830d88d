import type Phaser from 'phaser';

/** Hands out images in drawing order, and reuses them from frame to frame. */
export class SpritePool {
  private readonly layer: Phaser.GameObjects.Layer;
  private readonly images: Phaser.GameObjects.Image[] = [];
  private used = 0;
  private shown = 0;

  constructor(private readonly scene: Phaser.Scene) {
    this.layer = scene.add.layer();
  }

  next(frame: Phaser.Textures.Frame): Phaser.GameObjects.Image {
    let image = this.images[this.used++];
    if (!image) {
      image = this.scene.make.image({ key: frame.texture, frame: frame.name }, false);
      this.images.push(image);
      this.layer.add(image);
    } else if (image.frame !== frame) {
      image.setFrame(frame);
    }
    return image.setVisible(true);
  }

  /** Hides the images that this frame had no use for. */
  finish(): void {
    for (let index = this.used; index < this.shown; index++) this.images[index]?.setVisible(false);
    this.shown = this.used;
    this.used = 0;
  }
}
