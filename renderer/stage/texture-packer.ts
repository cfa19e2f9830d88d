import Phaser from 'phaser';
import { blankCanvas, type Context } from '../theme/canvas.ts';

type Frame = Phaser.Textures.Frame;

/** Page sizes are powers of two, which mipmaps need. Mipmaps bleed into neighbouring frames, hence the wider margin. */
const STYLES = { smooth: { pageSize: 2048, margin: 6 }, pixels: { pageSize: 512, margin: 1 } };
export type PackingStyle = keyof typeof STYLES;

/** A square picture, which draws itself with its top left at a point. */
export interface Square {
  size: number;
  draw(context: Context, x: number, y: number): void;
}

interface Page<T> {
  places: { square: T; x: number; y: number }[];
  bottom: number;
}

let pagesMade = 0;

/** One texture, with the frame of each square that is on it. */
export interface PackedPage<T> {
  frames: [square: T, frame: Frame][];
  pixels: number;
}

/** Draws squares into as few textures as will hold them. Each is made, and sent to the GPU, when it is asked for. */
export function* pack<T extends Square>(
  textures: Phaser.Textures.TextureManager,
  style: PackingStyle,
  squares: readonly T[],
): Generator<PackedPage<T>> {
  for (const { places, bottom } of layOut(style, squares)) {
    const [width, height] = [STYLES[style].pageSize, 2 ** Math.ceil(Math.log2(bottom))];
    const context = blankCanvas(width, height);
    context.imageSmoothingQuality = 'high';
    for (const { square, x, y } of places) square.draw(context, x, y);
    const texture = textureOf(textures, `page ${++pagesMade}`, context);
    if (style === 'pixels') texture.setFilter(Phaser.Textures.FilterMode.NEAREST);
    yield {
      frames: places.map(({ square, x, y }) => [
        square,
        texture.add(`${x},${y}`, 0, x, y, square.size, square.size) as Frame,
      ]),
      pixels: width * height,
    };
  }
}

/** Not `addCanvas`, which reads all the pixels back and keeps that copy too. */
function textureOf(
  textures: Phaser.Textures.TextureManager,
  key: string,
  { canvas }: Context,
): Phaser.Textures.Texture {
  const texture = textures.create(key, canvas, canvas.width, canvas.height) as Phaser.Textures.Texture;
  texture.add('__BASE', 0, 0, 0, canvas.width, canvas.height);
  return texture;
}

/** Row by row, the largest first. */
function layOut<T extends Square>(style: PackingStyle, squares: readonly T[]): Page<T>[] {
  const { pageSize, margin } = STYLES[style];
  const pages: Page<T>[] = [];
  let [x, y] = [0, 0];
  for (const square of squares.toSorted((a, b) => b.size - a.size)) {
    const room = square.size + 2 * margin;
    let page = pages.at(-1);
    if (page && x + room > pageSize) [x, y] = [0, page.bottom];
    if (!page || y + room > pageSize) {
      pages.push((page = { places: [], bottom: 0 }));
      [x, y] = [0, 0];
    }
    page.places.push({ square, x: x + margin, y: y + margin });
    page.bottom = Math.max(page.bottom, y + room);
    x += room;
  }
  return pages;
}
