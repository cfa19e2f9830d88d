import Phaser from 'phaser';
import type { Animation } from '../../core/formats/theme/keys.ts';
import { assetsOf } from '../../core/formats/theme/theme.ts';
import { blankCanvas, type Context } from './canvas.ts';
import { Reel } from './reel.ts';
import { isPixelArt, type Skin } from './skin.ts';

/** A power of two, which mipmaps need, and a size that every GPU has. */
const PAGE_SIZE = 2048;
/** No cell is ever drawn larger than this, even on a 4K screen. */
const LARGEST_FRAME = 500;
/** Smooth frames are drawn through mipmaps, which reach further into their neighbours. */
const MARGIN = { smooth: 6, pixels: 1 };

type Frame = Phaser.Textures.Frame;

interface Page {
  context: Context;
  texture: Phaser.Textures.Texture;
  x: number;
  y: number;
  rowHeight: number;
}

let pagesMade = 0;

/** Packs square pictures into textures, row by row. */
export class Packer {
  private readonly pages: Page[] = [];

  constructor(
    private readonly textures: Phaser.Textures.TextureManager,
    private readonly style: keyof typeof MARGIN,
    private readonly pageSize = PAGE_SIZE,
  ) {}

  add(size: number, draw: (context: Context, x: number, y: number) => void): Frame {
    const margin = MARGIN[this.style];
    const room = size + 2 * margin;
    let page = this.pages.at(-1);
    if (page && page.x + room > this.pageSize) Object.assign(page, { x: 0, y: page.y + page.rowHeight, rowHeight: 0 });
    if (!page || page.y + room > this.pageSize) page = this.addPage();
    const [x, y] = [page.x + margin, page.y + margin];
    draw(page.context, x, y);
    page.x += room;
    page.rowHeight = Math.max(page.rowHeight, room);
    return page.texture.add(`${x},${y}`, 0, x, y, size, size) as Frame;
  }

  /** Sends what has been drawn to the GPU. */
  upload(): void {
    for (const { texture } of this.pages) {
      texture.source[0]?.update();
      if (this.style === 'pixels') texture.setFilter(Phaser.Textures.FilterMode.NEAREST);
    }
  }

  destroy(): void {
    for (const { texture } of this.pages) this.textures.remove(texture);
  }

  private addPage(): Page {
    const context = blankCanvas(this.pageSize, this.pageSize);
    context.imageSmoothingQuality = 'high';
    const texture = this.textures.addCanvas(`page ${++pagesMade}`, context.canvas) as Phaser.Textures.Texture;
    const page = { context, texture, x: 0, y: 0, rowHeight: 0 };
    this.pages.push(page);
    return page;
  }
}

/** A skin's frames on the GPU. Strips are cut up, so none is too wide for it and no descriptor row is ever drawn. */
export class Atlas {
  private readonly frames = new Map<string, Frame[]>();
  private readonly reels = new Map<string, Reel>();
  private readonly packers: Record<keyof typeof MARGIN, Packer>;

  constructor(
    textures: Phaser.Textures.TextureManager,
    readonly skin: Skin,
  ) {
    this.packers = { smooth: new Packer(textures, 'smooth'), pixels: new Packer(textures, 'pixels', PAGE_SIZE / 4) };
    for (const animation of assetsOf<Animation>(skin.looks, 'animation').sort((a, b) => b.frameSize - a.frameSize)) {
      const { asset, frameSize, ticks } = animation;
      const image = skin.images.get(asset);
      if (!image) continue;
      const [packer, size] = [
        this.packers[isPixelArt(animation) ? 'pixels' : 'smooth'],
        Math.min(frameSize, LARGEST_FRAME),
      ];
      const cut = (index: number): Frame =>
        packer.add(size, (context, x, y) =>
          context.drawImage(image, index * frameSize, 0, frameSize, frameSize, x, y, size, size),
        );
      this.frames.set(
        asset,
        ticks.map((_, index) => cut(index)),
      );
    }
    for (const packer of Object.values(this.packers)) packer.upload();
  }

  frame({ asset }: Animation, index: number): Frame | undefined {
    return this.frames.get(asset)?.[index];
  }

  reel({ asset, ticks }: Animation): Reel {
    let reel = this.reels.get(asset);
    if (!reel) this.reels.set(asset, (reel = new Reel(ticks, this.frames.get(asset) ?? [])));
    return reel;
  }

  destroy(): void {
    for (const packer of Object.values(this.packers)) packer.destroy();
  }
}
