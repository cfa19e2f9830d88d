import Phaser from 'phaser';
import type { Point } from '../../core/formats/map-file.ts';
import { SparkEmitter } from './spark-emitter.ts';
import { SpriteBatch } from './sprite-batch.ts';

/** One board on the stage: a Phaser camera, and the layers that only it sees. World units are the game's cells. */
export class Viewport {
  readonly camera: Phaser.Cameras.Scene2D.Camera;
  readonly under: Phaser.GameObjects.Graphics;
  readonly floor: SpriteBatch;
  readonly bars: SpriteBatch;
  readonly over: Phaser.GameObjects.Graphics;
  readonly air: SpriteBatch;
  readonly sparks: SparkEmitter;
  readonly labels: SpriteBatch;

  constructor(
    private readonly scene: Phaser.Scene,
    sparkFrame: Phaser.Textures.Frame,
  ) {
    this.camera = scene.cameras.add().setVisible(false);
    this.under = new Phaser.GameObjects.Graphics(scene);
    this.floor = new SpriteBatch(scene);
    this.bars = new SpriteBatch(scene);
    this.over = new Phaser.GameObjects.Graphics(scene);
    this.air = new SpriteBatch(scene);
    this.sparks = new SparkEmitter(scene, sparkFrame);
    this.labels = new SpriteBatch(scene);
    // Without a limit, a zigzag beam's corners grow long spikes.
    for (const graphics of [this.under, this.over]) graphics.defaultMiterLimit = 2;
    for (const layer of this.layers) {
      // The filter lists the cameras that skip an object.
      layer.cameraFilter = ~this.camera.id;
      scene.add.existing(layer);
    }
  }

  /** From the bottom up. */
  private get layers(): Phaser.GameObjects.GameObject[] {
    return [this.under, this.floor, this.bars, this.over, this.air, this.sparks.particles, this.labels];
  }

  /** Empties the layers, and hides them until the next `show`. Sparks live on. */
  clear(): void {
    for (const layer of [this.under, this.floor, this.bars, this.over, this.air, this.labels]) layer.clear();
    this.camera.setVisible(false);
  }

  /**
   * Lines the world up with a page element. The camera covers the whole canvas, so that effects can spill over the edge,
   * unless the page cuts the element off: then it covers what shows.
   */
  show(element: Element, cellsWide: number, topLeft: Point): void {
    const { canvas } = this.scene.game;
    const [stage, board] = [canvas.getBoundingClientRect(), element.getBoundingClientRect()];
    if (stage.width === 0 || board.width === 0) return;
    const view = element.closest('.zoomed')?.getBoundingClientRect() ?? stage;
    const [cell, density] = [board.width / cellsWide, canvas.width / stage.width];
    const [x, y] = [Math.round((view.x - stage.x) * density), Math.round((view.y - stage.y) * density)];
    this.camera
      .setVisible(true)
      .setViewport(x, y, Math.round(view.width * density), Math.round(view.height * density))
      .setZoom(cell * density);
    this.camera.centerOn(
      topLeft.x + (stage.x + x / density - board.x) / cell + this.camera.displayWidth / 2,
      topLeft.y + (stage.y + y / density - board.y) / cell + this.camera.displayHeight / 2,
    );
  }

  destroy(): void {
    for (const layer of this.layers) layer.destroy();
    this.scene.cameras.remove(this.camera);
  }
}
